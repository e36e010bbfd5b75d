// Tells a level's objects apart, and walks through them.

import type { Level } from './level.ts';
import type { LevelObject } from './object.ts';

/** Whether an object never changes. Such objects are not entities: they share a few bodies and one drawn model. */
export function isScenery({ prefab, body }: LevelObject): boolean {
  return !prefab.marker && !prefab.spawn && !body.sensor && body.type === 'static';
}

/** The objects that belong to this one. */
export function childrenOf({ prefab, values }: LevelObject): LevelObject[] {
  return Object.entries(prefab.values ?? {}).flatMap(([name, { shape }]) =>
    shape.kind === 'objects' ? ((values[name] ?? []) as LevelObject[]) : [],
  );
}

/** The start, and each object followed by its children. */
export function everyObject({ start, objects }: Pick<Level, 'start' | 'objects'>): LevelObject[] {
  const all = [start];

  function add(object: LevelObject): void {
    all.push(object);
    if (object.prefab.values) childrenOf(object).forEach(add);
  }
  objects.forEach(add);
  return all;
}
