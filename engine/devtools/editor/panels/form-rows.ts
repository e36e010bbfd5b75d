// Makes the form's rows for the selected objects, turns their changes into edits, and shows a refusal by its row.

import { html, nothing, type TemplateResult } from 'lit-html';
import { LevelMistake } from '../../../level/mistake.ts';
import type { LevelObject, Path } from '../../../level/object.ts';
import { messageOf } from '../../workbench/attempt-action.ts';
import type { EditorShell } from '../shell.ts';
import { flagControl, type Property } from './controls.ts';

/** It lasts as long as the selection. */
export class FormRows {
  readonly shell: EditorShell;
  private refusal: { readonly label: string; readonly text: string; readonly levelText: string } | undefined;

  constructor(shell: EditorShell) {
    this.shell = shell;
  }

  /** Those of the selected that can be edited, or else all of them. */
  get objects(): readonly LevelObject[] {
    const { selected } = this.shell.document;
    const editable = selected.filter(({ path }) => path);

    return editable.length > 0 ? editable : selected;
  }

  /** Returns false if the action is refused. */
  attempt(label: string, action: () => void): boolean {
    this.refusal = undefined;
    this.shell.act(() => {
      try {
        action();
      } catch (error) {
        const { cause } = error as Error;
        const text = cause instanceof LevelMistake ? cause.problem : messageOf(error);
        this.refusal = { label, text, levelText: this.shell.document.text };
      }
    });
    return this.refusal === undefined;
  }

  property<Value>(label: string, field: Path, read: (object: LevelObject) => Value): Property<Value> {
    const change: Property<Value>['change'] = (to, merges) =>
      this.attempt(label, () => {
        const edits = this.objects.map((object) => ({ id: object.id, field, value: to(read(object), object) }));
        this.shell.document.set(`Set ${label.toLowerCase()}`, edits, merges);
      });

    return { label, values: this.objects.map(read), change };
  }

  row(label: string, control: unknown, unit?: string): TemplateResult {
    const { refusal } = this;
    const isRefused = refusal?.label === label && refusal.levelText === this.shell.document.text;

    return html`<div class="entry ${isRefused ? 'refused' : ''}">
      <span title=${label}>${label} <small>${unit}</small></span><div>${control}</div>
      ${isRefused ? html`<p role="alert">${refusal.text}</p>` : nothing}
    </div>`;
  }

  /** A checkbox that gives the objects a value or takes it away, and the value's control once they all have one. */
  optional<Value>(
    { label, values, change }: Property<Value | undefined>,
    suggest: (object: LevelObject) => Value,
    control?: (property: Property<Value>) => unknown,
  ): TemplateResult {
    const given = values.filter((value) => value !== undefined);
    const checkbox = flagControl({
      label: control ? `Has ${label.toLowerCase()}` : label,
      values: values.map((value) => value !== undefined),
      change: (isOn) =>
        change((value, object) => (isOn(value !== undefined, object) ? (value ?? suggest(object)) : undefined)),
    });
    const property = { label, values: given, change } as Property<Value>;

    return html`${checkbox}${given.length === values.length ? control?.(property) : nothing}`;
  }
}
