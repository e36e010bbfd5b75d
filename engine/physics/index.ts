// The `retake-engine/physics` entry. It uses no DOM.

export { addBody, applyImpulse } from './bodies.ts';
export { type BodyOptions, BodyType } from './body-plan.ts';
export { sweepCamera } from './camera-arm.ts';
export { addCharacter, Character, resizeCharacter } from './character/character.ts';
export { findClearPlace } from './character/clear-place.ts';
export { Crushed } from './character/crush.ts';
export { moveCharacter } from './character/mover.ts';
export { Rider } from './character/rider.ts';
export { faceMotion, jumpCharacter, steerCharacter } from './character/steering.ts';
export { Impact } from './contacts/impacts.ts';
export { Enter, Exit } from './contacts/visits.ts';
export { type HeightfieldOptions, heightfield } from './heightfield.ts';
export { createHit, type Hit, type QueryFilter } from './hit.ts';
export { Joint, JointKind, Motor } from './joints/joint.ts';
export { type JointOptions, spawnJoint } from './joints/spawn-joint.ts';
export { castRay, castShape, overlap } from './queries.ts';
export { Body, loadPhysics, PhysicsTuning } from './rapier-world.ts';
export type { Collider, MeshShape, Shape } from './shapes.ts';
export { type PlainShape, type SpawnOptions, spawnShape } from './spawn-shape.ts';
export { staticGeometry } from './static-geometry.ts';
export { physics } from './step.ts';
export {
  addVehicle,
  driveVehicle,
  moveControls,
  type VehicleControls,
  type VehicleOptions,
  type WheelOptions,
} from './vehicles/add-vehicle.ts';
export { Vehicle, Wheel, wheelsOf } from './vehicles/vehicle.ts';
