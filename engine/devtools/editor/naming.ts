// Finds the name by which one object can refer to another.

import type { LevelObject } from '../../level/object.ts';
import type { FieldEdit, LevelDocument } from './document/level-document.ts';
import { labelOf } from './document/references.ts';

/** Its own if no other object has that. Otherwise a new one, with the edit that gives it. */
export function uniqueNameOf({ objects }: LevelDocument, target: LevelObject): { name: string; edits: FieldEdit[] } {
  const taken = new Set(objects.flatMap(({ id, name }) => (id === target.id ? [] : name)));
  if (target.name && !taken.has(target.name)) return { name: target.name, edits: [] };

  const stem = labelOf(target);
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;

  const name = `${stem} ${number}`;
  return { name, edits: [{ id: target.id, field: ['name'], value: name }] };
}
