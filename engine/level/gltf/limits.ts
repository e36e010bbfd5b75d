// Refuses a glTF that holds more than a level can, and names the object that is best changed.

import { isOneOf } from '../format/prefab.ts';
import { groupBy } from '../group-by.ts';
import type { LevelFormat } from '../level.ts';
import type { LevelObject, Solid } from '../object.ts';
import { gltfMistake } from './report.ts';

function solidsOf({ prefab }: LevelObject, kinds: Solid['kind'][]): Solid[] {
  return prefab.solids?.filter(({ kind }) => kinds.includes(kind)) ?? [];
}

function trianglesOf(object: LevelObject): number {
  return solidsOf(object, ['mesh']).reduce((sum, { indices }) => sum + indices.length / 3, 0);
}

/** Fixed meshes are not counted as objects: they cost only their triangles. */
export function checkLimits(file: string, objects: readonly LevelObject[], { limits, lists }: LevelFormat): void {
  function allow(most: number, counted: readonly LevelObject[], what: string): void {
    if (counted.length <= most) return;
    throw gltfMistake(file, counted[most].id, `a level holds at most ${most} ${what}, and this has ${counted.length}.`);
  }

  const placed = objects.filter(({ prefab }) => prefab.origin !== 'gltf');
  const hulls = objects.flatMap((object) => solidsOf(object, ['hull', 'box']).map(() => object));
  allow(limits.objects, placed, 'lights and objects with a "prefab"');
  allow(limits.colliders, hulls, 'colliders that are a "hull" or a "box"');

  for (const [list, held] of Object.entries(lists)) {
    const listed = placed.filter(({ prefab }) => isOneOf(held, prefab));
    if (list !== 'lights') allow(limits.listLength, listed, list);
  }

  const total = objects.reduce((sum, object) => sum + trianglesOf(object), 0);
  if (total <= limits.colliderTriangles) return;

  // Many copies of a small mesh may weigh more than one large one.
  const [{ first, count }] = Array.from(groupBy(objects, ({ prefab }) => prefab.name).values(), (copies) => ({
    first: copies[0],
    count: copies.reduce((sum, object) => sum + trianglesOf(object), 0),
  })).sort((a, b) => b.count - a.count);

  throw gltfMistake(
    file,
    first.id,
    `mesh colliders may have ${limits.colliderTriangles} triangles in all, and these have ${total}. This mesh and ` +
      `its copies have ${count}. Set its "collider" to "hull", "box" or "none".`,
  );
}
