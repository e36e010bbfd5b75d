// What a level's objects become: entities of their own, and a few bodies for all that is fixed.

import type { Entity } from '../../ecs/component.ts';
import type { World } from '../../ecs/world.ts';
import type { Random } from '../../math/random.ts';
import { addBody } from '../../physics/bodies.ts';
import { checkShape } from '../../physics/shapes.ts';
import { Appearance, Transform } from '../../sim/components/transform.ts';
import { parseColor } from '../color.ts';
import { JOINTS } from '../format/built-in.ts';
import { groupBy } from '../group-by.ts';
import type { Level } from '../level.ts';
import { everyObject, isScenery } from '../list-objects.ts';
import { LevelMistake } from '../mistake.ts';
import type { LevelObject } from '../object.ts';
import { Platform } from '../platforms.ts';
import { collidersOf, type PrefabTriangles, placedCollidersOf } from './colliders.ts';
import { spawnLevelJoint } from './spawn-joint.ts';

export function spawnEntity(world: World, { format }: Level, object: LevelObject, triangles: PrefabTriangles): Entity {
  const { prefab, at: position, rotation, scale, move } = object;
  const entity = world.spawn();

  world.add(entity, Transform, { position: [...position], rotation: [...rotation], scale: [...scale] });
  if (prefab.marker) return entity;

  if (prefab.model) world.add(entity, Appearance, { model: prefab.model, tint: parseColor(object.tint) });
  if (move) {
    world.add(entity, format.platform ?? Platform, { from: [...position], to: [...move.to], seconds: move.seconds });
  }

  const colliders = collidersOf(object, triangles);
  if (colliders.length === 0) return entity;

  addBody(world, entity, { ...object.body, colliders });
  format.onBody?.({ world, entity, object, colliders });
  return entity;
}

function spawnScenery(world: World, level: Level, triangles: PrefabTriangles): void {
  const { objects, format } = level;
  const groups = groupBy(objects.filter(isScenery), ({ body, prefab }) => JSON.stringify([body, prefab.traits]));

  for (const group of groups.values()) {
    const [object] = group;
    const colliders = group.flatMap((each) => placedCollidersOf(each, triangles));
    const entity = world.spawn();

    world.add(entity, Transform);
    try {
      addBody(world, entity, { scenery: true, ...object.body, colliders });
    } catch (error) {
      for (const each of group) blaming(level, each, () => collidersOf(each, triangles).forEach(checkShape));
      throw error;
    }
    format.onBody?.({ world, entity, object, colliders });
  }
}

/** Whatever goes wrong in `work` becomes a mistake of this object. */
function blaming<Result>(level: Level, object: LevelObject, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof LevelMistake
      ? error
      : Object.assign(level.mistake(object, (error as Error).message), { cause: error });
  }
}

export function spawnObjects(world: World, level: Level, triangles: PrefabTriangles, random: Random): void {
  const entities = new Map<LevelObject, Entity>();
  const named = new Map<string, Entity>();
  const entityOf = (name?: string): Entity => (name && named.get(name.normalize())) || 0;

  for (const object of everyObject(level)) {
    const isEntity = object.prefab.marker ? object.prefab.spawn : !isScenery(object);
    if (!isEntity) continue;

    const entity = blaming(level, object, () => spawnEntity(world, level, object, triangles));
    entities.set(object, entity);
    const name = object.name.normalize();
    if (!named.has(name)) named.set(name, entity);
  }
  spawnScenery(world, level, triangles);

  for (const object of level.objectsOf(...JOINTS))
    blaming(level, object, () => spawnLevelJoint(world, object, entityOf));
  for (const [object, entity] of entities) {
    const { prefab, values } = object;
    blaming(level, object, () => prefab.spawn?.({ world, entity, object, values, random, entityOf }));
  }
}
