// What version 1 of the level format has. A file that keeps within it still opens in the release that read only that.

import type { Level } from '../../../level/level.ts';

const ENEMY = ['kind', 'at', 'turn', 'count'];
const SHAPES = ['block', 'ramp', 'barrier'];

/** The fields of an entry, by the name of its list. */
const LISTS: Readonly<Record<string, readonly string[]>> = {
  objects: ['prefab', 'at', 'turn', 'pitch', 'roll', 'scale', 'tint', 'move'],
  enemies: ENEMY,
  guards: ENEMY,
  spawns: [],
  pickups: ['kind', 'at'],
  triggers: ['at', 'size', 'message', 'enemies'],
  objectives: ['kind', 'name', 'at', 'radius', 'seconds', 'guards'],
};

/** The field that had no default. */
const REQUIRED: Readonly<Record<string, string>> = { triggers: 'size', objectives: 'name' };

/** Names each thing that a level's plain value uses and version 1 lacks. */
function beyondVersion1({ prefabs }: Level, plain: unknown): Set<string> {
  const found = new Set<string>();

  function visit(list: string, entry: Record<string, unknown>): void {
    const fields = Array.isArray(entry) ? [] : Object.keys(entry);
    const prefab = prefabs.get(entry.prefab as string);

    for (const field of fields) {
      if (!LISTS[list].includes(field)) found.add(`${list}.${field}`);
      else if (field in LISTS) visitList(field, entry[field]);
    }
    if (REQUIRED[list] && !fields.includes(REQUIRED[list])) found.add(`${list} with no ${REQUIRED[list]}`);
    if (prefab && !prefab.file && !SHAPES.includes(prefab.name)) found.add(`the prefab ${prefab.name}`);
  }

  function visitList(list: string, entries: unknown): void {
    if (!Array.isArray(entries)) return;

    if (list in LISTS) for (const entry of entries) visit(list, entry);
    else found.add(list);
  }

  for (const [list, entries] of Object.entries(Object(plain))) visitList(list, entries);
  return found;
}

/** In version 1 the library's prefab wins over the game's of the same name, and in version 2 it loses. */
function dependsOnVersion1({ format, prefabs }: Level, plain: unknown): boolean {
  const declared = [...format.prefabs, ...Object.values(format.lists).flat()].filter(({ origin }) => origin === 'game');
  const { objects = [] } = plain as { objects?: { prefab: string }[] };

  return declared.some(
    ({ name }) => prefabs.get(name)?.origin === 'library' && objects.some(({ prefab }) => prefab === name),
  );
}

/** Whether an edit brings something that version 1 lacks, and the level means the same in version 2. */
export function needsVersion2(level: Level, before: unknown, after: unknown): boolean {
  const known = beyondVersion1(level, before);
  return [...beyondVersion1(level, after)].some((each) => !known.has(each)) && !dependsOnVersion1(level, after);
}
