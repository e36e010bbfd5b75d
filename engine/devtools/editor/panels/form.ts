// The form for the selected objects, which follows from their prefabs' declarations.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { LevelObject } from '../../../level/object.ts';
import { button } from '../../workbench/widgets.ts';
import { COMMANDS } from '../commands.ts';
import { labelOf } from '../document/references.ts';
import type { EditorShell } from '../shell.ts';
import { commandButton } from './command-button.ts';
import { FormRows } from './form-rows.ts';
import { icon } from './icons.ts';
import { type Picking, refer } from './name-control.ts';
import { objectRows } from './object-rows.ts';
import { ownerOf } from './prefab-groups.ts';
import { valueRows } from './value-rows.ts';

export class Form {
  picking: Picking | undefined;

  private readonly shell: EditorShell;
  private rows: FormRows;
  private selection = '';

  constructor(shell: EditorShell) {
    this.shell = shell;
    this.rows = new FormRows(shell);
  }

  get title(): string {
    const { selected } = this.shell.document;

    if (selected.length === 1) return labelOf(selected[0]);
    return selected.length === 0 ? 'Nothing selected' : `${selected.length} objects`;
  }

  /** False if no value waits for an object. After a refusal it goes on waiting. */
  answerPick(target: LevelObject): boolean {
    const { shell, picking } = this;
    if (!picking) return false;

    shell.act(() => {
      refer(shell.document, picking, target);
      this.picking = undefined;
    });
    return true;
  }

  /** Call before each drawing. A value stops waiting for an object once the selection changes. */
  followSelection(): void {
    const { shell } = this;
    const selection = shell.document.selected.map(({ id }) => id).join('\n');
    if (selection === this.selection) return;

    this.selection = selection;
    this.picking = undefined;
    this.rows = new FormRows(shell);
  }

  actions(): unknown {
    const { shell } = this;
    const { selected, level } = shell.document;
    const disabled = !selected.some(({ path, id }) => path && id !== level.start.id);
    if (selected.length === 0) return nothing;

    return [
      button(shell, icon('focus'), () => shell.viewport.focus(selected), { name: 'Show', title: 'Show it (F)' }),
      commandButton(shell, COMMANDS.duplicate, 'duplicate', { disabled }),
      commandButton(shell, COMMANDS.remove, 'remove', { disabled }),
    ];
  }

  view(): unknown {
    const { rows } = this;
    const { selected } = this.shell.document;
    if (selected.length === 0) return html`<p class="note">Click an object, or choose a prefab to place.</p>`;

    const [first] = rows.objects;
    const fixed = selected.filter(({ path }) => !path).length;
    const about = selected.length === 1 && first.prefab.about;
    const fixedNote = `${selected.length === 1 ? 'This is' : `${fixed} of these are`} part of the glTF. Change it there, and export again.`;

    // Keyed, so that a half-typed value can never land in another object.
    return keyed(
      rows,
      html`<div class="scroll">
        ${about ? html`<p class="note">${about}</p>` : nothing}
        ${fixed > 0 ? html`<p class="note warning">${fixedNote}</p>` : nothing}
        <fieldset aria-label="Properties" ?disabled=${!first.path}>
          ${objectRows(rows)}${valueRows(rows, this)}${selected.length === 1 ? this.placeInList(first) : nothing}
        </fieldset>
      </div>`,
    );
  }

  /** A game may go by the order of a list, as it does for checkpoints. */
  private placeInList(object: LevelObject): TemplateResult | typeof nothing {
    const { shell, rows } = this;
    const { document } = shell;
    const list = String(object.path?.slice(0, -1) ?? '');
    if (!list) return nothing;

    const index = object.path?.at(-1) as number;
    const length = document.objects.filter(({ path }) => String(path?.slice(0, -1)) === list).length;
    const owner = ownerOf(document, object);
    const ownerLink = owner && button(shell, labelOf(owner), () => document.select([owner.id]));

    const order = html`<output>${index + 1} of ${length}</output>
      ${button(shell, icon('up'), () => document.reorder(object.id, -1), { name: 'Earlier in the list', disabled: index === 0 })}
      ${button(shell, icon('down'), () => document.reorder(object.id, 1), { name: 'Later in the list', disabled: index === length - 1 })}`;

    return html`${ownerLink ? rows.row('Belongs to', ownerLink) : nothing}${rows.row('Order', order)}`;
  }
}
