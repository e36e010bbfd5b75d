// Where an entity is, and what it looks like.

import { defineComponent, type Entity } from '../../ecs/component.ts';
import { label, quat, u8, u32, vec3 } from '../../ecs/fields.ts';
import type { World } from '../../ecs/world.ts';
import type { ReadonlyVec3 } from '../../math/vector.ts';

/** An entity's place in the world, in metres. */
export const Transform = defineComponent('engine.Transform', {
  position: vec3(),
  rotation: quat(),
  scale: vec3(1, 1, 1),
  /** Counts teleports. When it changes, nothing is drawn or pushed between the old place and the new. */
  teleports: u8(),
});

/** Has an entity drawn at its `Transform`, as the model of this name. `tint` is an sRGB `0xRRGGBB`. */
export const Appearance = defineComponent('engine.Appearance', { model: label(), tint: u32(0xffffff) });

/** Puts an entity somewhere else at once, as for a respawn. */
export function teleport(world: World, entity: Entity, to: ReadonlyVec3): void {
  const { position, teleports } = world.store(Transform);
  position.set(entity, to);
  teleports[entity]++;
}
