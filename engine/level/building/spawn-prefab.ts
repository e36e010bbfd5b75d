// Places a prefab from code, as a level would.

import type { Entity } from '../../ecs/component.ts';
import { unknownName } from '../../ecs/unknown-name.ts';
import type { World } from '../../ecs/world.ts';
import type { Random } from '../../math/random.ts';
import { levelOf } from '../current-level.ts';
import type { LevelObject, Prefab } from '../object.ts';
import { makeObject } from '../reading/make-object.ts';
import { withTraits } from '../reading/read-prefabs.ts';
import { spawnEntity } from './spawn-objects.ts';

/** What `spawnPrefab` takes. Angles are in degrees, and values that are left out have their defaults. */
export interface Placement
  extends Pick<LevelObject, 'at'>,
    Partial<Pick<LevelObject, 'turn' | 'pitch' | 'roll' | 'scale' | 'tint' | 'move' | 'values'>> {}

/** Makes an entity of a prefab, even of a fixed one. It gets the prefab's `colliders`, but no generated one. */
export function spawnPrefab(
  { world, random }: { readonly world: World; readonly random: Random },
  given: Prefab | string,
  { values, ...place }: Placement,
): Entity {
  const level = levelOf(world);
  const found = typeof given === 'string' ? level.prefabs.get(given) : given;
  if (!found) throw unknownName('prefab', `${given}`, level.prefabs.keys());

  const prefab = found.origin === 'game' ? withTraits(level.format, found) : found;
  const defaults = Object.entries(prefab.values ?? {}).map(([name, { initial }]) => [name, initial]);
  const object = makeObject(level.format, prefab, { ...Object.fromEntries(defaults), ...values, ...place }, { id: '' });
  const entity = spawnEntity(world, level, object, new Map());

  prefab.spawn?.({ world, entity, object, values: object.values, random, entityOf: () => 0 });
  return entity;
}
