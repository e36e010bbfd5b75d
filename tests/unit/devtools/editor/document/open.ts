// Opens a text as a level of the yard's format, for editing.

import { defineLevelFormat } from 'retake-engine/level';
import { EditedLevel } from '../../../../../engine/devtools/editor/document/edited-level.ts';
import { loadLevel } from '../../../../../engine/level/reading/read-level.ts';
import { coin, dog, gate, guard, post } from '../../../level/yard.ts';

export const format = defineLevelFormat({
  prefabs: [coin],
  lists: { gates: [gate], posts: [post], staff: [guard, dog] },
});

export async function open(text: string, levelFormat = format, files = undefined) {
  const document = new EditedLevel(await loadLevel(levelFormat, { name: 'yard.json', text, files }));

  return Object.assign(document, {
    prefab: (name: string) => document.level.prefabs.get(name),
    setField: (id: string, field: string, value: unknown) =>
      document.set('Set', [{ id, field: field.split('.'), value }]),
  });
}
