// The rules that concern more than one of a level's objects.

import { unknownName } from '../../ecs/unknown-name.ts';
import { player } from '../format/built-in.ts';
import { isSamePrefab } from '../format/prefab.ts';
import { groupBy } from '../group-by.ts';
import type { Level } from '../level.ts';
import { everyObject } from '../list-objects.ts';
import type { LevelObject } from '../object.ts';

function checkBodies({ objects, format: { limits }, mistake }: Level): void {
  let colliders = 0;
  let movable = 0;

  for (const object of objects) {
    const { prefab, body } = object;
    if (isSamePrefab(prefab, player)) throw mistake(object, 'a level has one start. Give it as "player".', 'prefab');
    if (prefab.marker) continue;

    colliders += prefab.colliders?.length ?? 0;
    if (colliders > limits.colliders) {
      throw mistake(object, `a level holds at most ${limits.colliders} colliders.`, 'prefab');
    }
    if (body.type === 'static') continue;

    if (++movable > limits.movable) {
      throw mistake(object, `a level holds at most ${limits.movable} things that move.`, 'prefab');
    }
    if (!prefab.colliders?.length && !prefab.generateCollider && !prefab.solids) {
      throw mistake(object, `a thing that moves needs a collider. Give "${prefab.name}" one.`, 'prefab');
    }
    if (body.type === 'dynamic' && prefab.generateCollider === 'mesh') {
      throw mistake(object, 'a loose prop cannot be a "mesh". Use "hull" or "box".', 'mass');
    }
  }
}

/** Names need not differ, unless something refers to them. An accent may be stored either way. */
function checkNames(level: Level): void {
  const all = everyObject(level);
  let byName: Map<string, LevelObject[]> | undefined;

  for (const object of all.filter(({ prefab }) => prefab.values)) {
    for (const [field, { shape }] of Object.entries(object.prefab.values ?? {})) {
      const name = object.values[field];
      if (shape.kind !== 'name' || typeof name !== 'string') continue;

      byName ??= groupBy(
        all.filter((other) => other.name),
        (other) => other.name.normalize(),
      );
      const count = byName.get(name.normalize())?.length ?? 0;
      if (count === 0) throw level.mistake(object, unknownName('object', name, byName.keys()).message, field);
      if (count > 1) throw level.mistake(object, `${count} objects are called "${name}". Rename all but one.`, field);
    }
  }
}

export function checkLevel(level: Level): void {
  checkBodies(level);
  checkNames(level);
  level.format.check?.(level);
}
