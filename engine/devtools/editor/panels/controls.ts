// The form's controls. Each shows one property of all the selected objects, and sets it in all of them.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { LevelObject, NumberHints } from '../../../level/object.ts';
import type { ReadonlyVec3 } from '../../../math/vector.ts';
import { byAxis } from '../viewport/geometry/box.ts';
import { entry } from './entry.ts';
import { parseAmount, parseColor } from './typed-values.ts';

export interface Property<Value> {
  readonly label: string;
  /** One for each selected object. */
  readonly values: readonly Value[];
  /** Gives each object a new value, as one edit. Returns false if that is refused, which the form then explains. */
  change(to: (value: Value, object: LevelObject) => Value | undefined, merges?: boolean): boolean;
}

export interface NumberLook extends NumberHints {
  /** What an arrow key adds. */
  readonly step?: number;
}

const AXES = ['x', 'y', 'z'];

/** Undefined if they differ. */
export function shared<Value>(values: readonly Value[]): Value | undefined {
  return values.every((value) => value === values[0]) ? values[0] : undefined;
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}

export function numberControl({ label, values, change }: Property<number>, look: NumberLook = {}): TemplateResult {
  const { min = -Infinity, max = Infinity, unit, whole } = look;
  const size = look.step ?? (max - min <= 2 && !whole ? 0.1 : 1);
  const stepped = (value: number, steps: number): number =>
    Math.min(max, Math.max(min, rounded(value + (whole ? Math.round(steps) : steps) * size)));

  return entry({
    name: label,
    text: shared(values.map((value) => String(rounded(value)))),
    commit: (text) => change(() => parseAmount(label, text, unit)),
    step: (steps) => change((value) => stepped(value, steps), true),
  });
}

export function tripleControl({ label, values, change }: Property<ReadonlyVec3>, look: NumberLook): TemplateResult[] {
  return AXES.map((axis, index) => {
    const part: Property<number> = {
      label: `${label} ${axis}`,
      values: values.map((value) => value[index]),
      change: (to, merges) =>
        change(
          (value, object) => byAxis((each) => (each === index ? (to(value[each], object) ?? 0) : value[each])),
          merges,
        ),
    };
    return html`<span class="axis ${axis}">${numberControl(part, look)}</span>`;
  });
}

export function textControl({ label, values, change }: Property<string>): TemplateResult {
  return entry({ name: label, text: shared(values), commit: (text) => change(() => text.trim()) });
}

export function flagControl({ label, values, change }: Property<boolean>): TemplateResult {
  const isOn = shared(values);

  return html`<input type="checkbox" aria-label=${label} .checked=${live(isOn === true)}
    .indeterminate=${live(isOn === undefined)} @change=${() => change(() => !isOn)}>`;
}

/** An emptied field takes the colour away. */
export function colorControl({ label, values, change }: Property<string | undefined>): TemplateResult {
  const text = shared(values.map((value) => value ?? ''));
  const commit = (typed: string): boolean => change(() => (typed.trim() ? parseColor(label, typed) : undefined));

  return html`<input type="color" aria-label="${label} picker" class=${text ? '' : 'unset'} .value=${text || '#ffffff'}
      @change=${({ target }: Event) => commit((target as HTMLInputElement).value)}>
    ${entry({ name: label, text, placeholder: 'none', commit })}`;
}

/** `options` are pairs of a value and what is shown for it. */
export function menuControl(
  name: string,
  options: readonly (readonly [value: string, label: string])[],
  chosen: string | undefined,
  choose: (value: string) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    // A focused list would keep the editor's keys.
    if (select.matches(':hover')) select.blur();
    choose(select.value);
  };

  return html`<select aria-label=${name} @change=${onChange}>
    ${chosen === undefined ? html`<option disabled .selected=${live(true)}>mixed</option>` : nothing}
    ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
  </select>`;
}
