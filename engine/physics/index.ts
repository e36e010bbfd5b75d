// The `retake-engine/physics` entry. It uses no DOM.

export { addBody, applyImpulse, type BodyOptions } from './bodies.ts';
export { sweepCamera } from './camera-arm.ts';
export { addCharacter, Character, resizeCharacter } from './character.ts';
export { moveCharacter } from './character-mover.ts';
export { faceMotion, jumpCharacter, steerCharacter } from './character-steering.ts';
export { findClearPlace } from './clear-place.ts';
export { createHit, type Hit, type QueryFilter } from './hit.ts';
export * from './joints/index.ts';
export { castRay, castShape, overlap } from './queries.ts';
export { Body, loadPhysics, PhysicsTuning } from './rapier-world.ts';
export type { Collider, Shape } from './shapes.ts';
export { type PlainShape, type SpawnOptions, spawnShape } from './spawn-shape.ts';
export { staticGeometry } from './static-geometry.ts';
export { Enter, Exit, physics } from './step.ts';
export * from './vehicles/index.ts';
