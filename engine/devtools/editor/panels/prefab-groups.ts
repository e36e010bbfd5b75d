// Sorts the prefabs that a level can place into the palette's groups, and says which may stand in for one another.

import { player, SHAPES } from '../../../level/format/built-in.ts';
import { isSamePrefab } from '../../../level/format/prefab.ts';
import type { Level } from '../../../level/level.ts';
import { childrenOf } from '../../../level/list-objects.ts';
import type { LevelObject, Prefab } from '../../../level/object.ts';
import type { LevelDocument } from '../document/level-document.ts';

/** Those that go in `objects`. The meshes of a glTF are placed in the program that made it. */
function unlisted({ prefabs, format }: Level): Prefab[] {
  const elsewhere = [player, ...Object.values(format.lists).flat()];

  return [...prefabs.values()].filter(
    (prefab) => prefab.origin !== 'gltf' && !elsewhere.some((other) => isSamePrefab(other, prefab)),
  );
}

/** By title, in the palette's order. A group may be empty. */
export function prefabGroups(level: Level): Record<string, readonly Prefab[]> {
  const { lights, joints, ...listsOfGame } = level.format.lists;
  const all = [...unlisted(level), ...new Set(Object.values(listsOfGame).flat())];
  // A game may have a block of its own, in place of the engine's.
  const shapes = SHAPES.flatMap((shape) => all.filter(({ name, marker }) => name === shape.name && !marker));
  const solidsOf = (origin: Prefab['origin']): Prefab[] =>
    all.filter((each) => each.origin === origin && !each.marker && !shapes.includes(each));

  return {
    Shapes: shapes,
    Game: solidsOf('game'),
    Markers: all.filter(({ marker }) => marker),
    'This level': solidsOf('level'),
    Library: solidsOf('library'),
    Lights: lights,
    Joints: joints,
  };
}

export function ownerOf({ objects }: LevelDocument, child: LevelObject): LevelObject | undefined {
  if ((child.path?.length ?? 0) <= 2) return undefined;
  return objects.find((object) => childrenOf(object).some(({ id }) => id === child.id));
}

/** The prefabs that an object could have in its place in the file. */
export function alternativesOf(document: LevelDocument, object: LevelObject): readonly Prefab[] {
  const { level } = document;
  const list = object.path?.at(-2) ?? '';
  const shape = ownerOf(document, object)?.prefab.values?.[list].shape;

  if (shape?.kind === 'objects') return shape.prefabs;
  if (list === 'objects') return unlisted(level).filter(({ marker }) => !marker === !object.prefab.marker);
  return level.format.lists[list] ?? [];
}
