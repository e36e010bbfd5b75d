// Finds the entities that a level's object has become.

import type { Entity } from '../../ecs/component.ts';
import type { WorldState } from '../../ecs/world-state.ts';
import type { LevelObject } from '../../level/object.ts';
import { Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';

/** The entities that stand where an object was placed. Ask before the first tick. */
export function entitiesAt(world: WorldState, { at }: LevelObject): Entity[] {
  const { position } = world.store(Transform);
  return Array.from(world.query(Transform)).filter((entity) => Vec3.distance(position.get(entity), at) < 0.001);
}
