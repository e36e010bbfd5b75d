// What a snapshot holds of physics.

import type { Entity } from '../../ecs/component.ts';
import type { BodyPlan } from '../body-plan.ts';
import type { PresentPieces } from '../scenery/nearby-pieces.ts';
import type { SceneryBodies } from '../scenery/scenery.ts';

/** Offsets into an entity's row of `synced`. */
export const SYNCED = { position: 0, rotation: 3, velocity: 7, spin: 10, teleports: 13, width: 14 } as const;

/** What a snapshot refers to and does not copy. */
export interface SharedPhysics {
  readonly plans: ReadonlyMap<Entity, BodyPlan>;
  readonly scenery: SceneryBodies;
  readonly pieces: PresentPieces;
}

export interface SavedPhysics {
  readonly bytes: Uint8Array;
  readonly entities: Uint32Array;
  readonly handles: Float64Array;
  readonly synced: Float32Array;
  readonly unstepped: readonly Entity[];
  /** Behind a function, so that a keyframe's size does not count the level's meshes. */
  readonly shared: () => SharedPhysics;
}

/** Made apart from `save`, where the function would keep the whole Rapier world alive. */
export function giverOf(shared: SharedPhysics): () => SharedPhysics {
  return () => shared;
}
