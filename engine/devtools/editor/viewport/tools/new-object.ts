// An object that is not in the level yet.

import type { LevelObject, Prefab } from '../../../../level/object.ts';
import { makeObject, type ObjectFields } from '../../../../level/reading/make-object.ts';
import { editsBetween, withinReach } from '../geometry/transforms.ts';
import { reachOf, type Workspace } from '../workspace.ts';

/** No object of a level has this id. */
const NEW_ID = '(new)';

export function newObject({ editor }: Workspace, prefab: Prefab, fields: Partial<ObjectFields> = {}): LevelObject {
  const values = Object.fromEntries(Object.entries(prefab.values ?? {}).map(([name, { initial }]) => [name, initial]));
  return makeObject(editor.document.level.format, prefab, { at: [0, 0, 0], ...values, ...fields }, { id: NEW_ID });
}

/** What the file must say of it. The start is moved and not added, so its place and turn are always given. */
export function fieldsOf(workspace: Workspace, object: LevelObject): Record<string, unknown> {
  const edits = editsBetween(newObject(workspace, object.prefab), withinReach(object, reachOf(workspace)));
  return {
    at: object.at,
    turn: object.turn,
    ...Object.fromEntries(edits.map(({ field, value }) => [field[0], value])),
  };
}
