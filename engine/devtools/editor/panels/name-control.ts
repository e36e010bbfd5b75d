// Sets a value that refers to another object: from a list, or by a click on that object. It is named if need be.

import { html, type TemplateResult } from 'lit-html';
import type { LevelObject } from '../../../level/object.ts';
import { button } from '../../workbench/widgets.ts';
import type { LevelDocument } from '../document/level-document.ts';
import { uniqueNameOf } from '../naming.ts';
import { menuControl, shared } from './controls.ts';
import type { FormRows } from './form-rows.ts';
import { icon } from './icons.ts';

/** The objects whose value waits for the next object to be clicked. */
export interface Picking {
  readonly ids: readonly string[];
  readonly field: string;
}

/** Throws a sentence for the user if the target cannot be referred to. */
export function refer(document: LevelDocument, { ids, field }: Picking, target: LevelObject | undefined): void {
  if (target?.id === document.level.start.id) throw new Error(`The start cannot be the ${field}. Pick another object.`);
  if (target && ids.includes(target.id)) throw new Error(`An object cannot be its own ${field}. Pick another.`);

  const { name, edits } = target ? uniqueNameOf(document, target) : { name: undefined, edits: [] };
  if (edits.length > 0 && !target?.path) {
    throw new Error('This part of the glTF has no name of its own. Give it one in Blender, and export again.');
  }

  document.set(`Set ${field}`, [...edits, ...ids.map((id) => ({ id, field: [field], value: name }))]);
}

/** Those with a name, and then those that move, which is what a joint holds. Any other can be picked. */
function candidates({ objects }: LevelDocument, { ids }: Picking): LevelObject[] {
  const others = objects.filter(({ id }) => !ids.includes(id));

  return [
    ...others.filter(({ name }) => name),
    ...others.filter(({ name, body, path }) => !name && path && body.type !== 'static'),
  ];
}

export function nameControl(
  rows: FormRows,
  label: string,
  field: string,
  picker: { picking: Picking | undefined },
): TemplateResult {
  const { shell, objects } = rows;
  const { document } = shell;
  const picking = { ids: objects.map(({ id }) => id), field };
  const isPicking = picker.picking?.field === field;

  const options = candidates(document, picking).map(
    ({ id, name, prefab, at }) => [id, name || `${prefab.name} at ${at.map(Math.round).join(' ')}`] as const,
  );
  const name = shared(objects.map(({ values }) => values[field] ?? ''));
  const chosen = name === '' ? '' : document.objects.find((object) => object.name === name)?.id;

  const choose = (id: string): boolean => rows.attempt(label, () => refer(document, picking, document.find(id)));
  const pick = (): void => {
    picker.picking = isPicking ? undefined : picking;
    shell.tool = { kind: 'move' };
  };

  return html`${menuControl(label, [['', 'none'], ...options], chosen, choose)}
    ${button(shell, icon('cursor'), pick, { name: `Pick the ${field} by a click`, pressed: isPicking })}`;
}
