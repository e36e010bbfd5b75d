// Sets fields of a level's objects in its text.

import type { Level } from '../../../level/level.ts';
import type { LevelObject } from '../../../level/object.ts';
import type { FieldEdit } from './level-document.ts';
import { LevelText } from './level-text.ts';
import { partOfGltf, referencesIn, titleOf } from './references.ts';

function followRename(text: LevelText, object: LevelObject, name: unknown): void {
  for (const { from, field } of referencesIn(text.objects).filter((each) => each.name === object.name)) {
    const entry = text.entryOf(from);

    if (!name) throw new Error(`${titleOf(object)} needs a name, because ${titleOf(from)} refers to it.`);
    if (entry) text.setField(entry, [field], name);
  }
}

/** Whether an edit would give the glTF's start what it has, which is no reason to write a `player`. */
function keepsStart(start: LevelObject, { field, value }: FieldEdit): boolean {
  return String(field.reduce<unknown>((part, step) => Object(part)[step], start)) === String(value);
}

/** Objects of the glTF are passed over, and refused if there are no others. */
export function setFields(text: LevelText, edits: readonly FieldEdit[]): void {
  const byId = new Map(text.objects.map((object) => [object.id, object]));
  const refused = new Set<LevelObject>();
  let isAnyTaken = false;

  for (const edit of edits) {
    const object = byId.get(edit.id);
    if (!object) throw new Error(`The level has no object "${edit.id}" any more. Select it again.`);

    isAnyTaken ||= !!object.path || object === text.level.start;
    if (!object.path && object === text.level.start && keepsStart(object, edit)) continue;

    const entry = text.entryOf(object);
    if (!entry) {
      refused.add(object);
      continue;
    }

    if (edit.field[0] === 'name' && object.name) followRename(text, object, edit.value);
    text.setField(entry, edit.field, edit.value);
  }

  if (refused.size > 0 && !isAnyTaken) throw partOfGltf([...refused]);
}

/** The text with one field set. It is the level's own, or that with other fields set. */
export function withField(level: Level, text: string, edit: FieldEdit): string {
  const changing = new LevelText(level, text);

  setFields(changing, [edit]);
  return changing.print();
}
