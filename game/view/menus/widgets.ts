// The parts that screens are made of.

import { element } from 'retake-engine/client';
import { onAdjust } from './navigation.ts';

type Child = Node | string;

export function box(className: string, ...children: Child[]): HTMLElement {
  return element('div', { className }, ...children);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', onclick }, label);
}

/** A button that counts each click of a double click. */
export function repeatingButton(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(label, onclick), { className: 'plain repeats' });
}

/** A button for what cannot be undone. It acts on the second press. */
export function confirmButton(label: string, run: () => void): HTMLButtonElement {
  const control = button(label, () => {
    const isSure = control.textContent !== label;

    control.textContent = isSure ? label : 'Press again to confirm';
    if (isSure) run();
  });

  control.onblur = () => control.replaceChildren(label);
  return control;
}

export function heading(title: string, kicker: string): HTMLElement {
  return element('header', {}, element('p', { className: 'kicker' }, kicker), element('h1', {}, title));
}

export interface Entry {
  readonly label: string;
  readonly choose: () => void;
  /** Shown under the list while the entry has the focus. */
  readonly about?: string;
  /** Shown beside the label. */
  readonly aside?: string;
  readonly isDefault?: boolean;
}

/** A screen's main list of choices. */
export function entries(...list: Entry[]): HTMLElement {
  const caption = element('p', { className: 'about' });
  const buttons = list.map(({ label, choose, about = '', aside, isDefault }) => {
    const entry = button(label, choose);

    entry.className = isDefault ? 'entry default' : 'entry';
    entry.onfocus = () => caption.replaceChildren(about);
    entry.onblur = ({ relatedTarget }) => relatedTarget && caption.replaceChildren();
    if (aside) entry.append(' ', element('small', {}, aside));
    return entry;
  });

  return element('nav', {}, ...buttons, ...(list.some(({ about }) => about) ? [caption] : []));
}

function setting(label: string, ...control: Child[]): HTMLElement {
  return box('setting', element('span', {}, label), ...control);
}

export interface Slider {
  readonly range: { readonly min: number; readonly max: number; readonly step: number };
  readonly value: number;
  readonly format: (value: number) => string;
  readonly change: (value: number) => void;
}

export function slider(label: string, { range, value, format, change }: Slider): HTMLElement {
  const { min, max, step } = range;
  const shown = element('output');
  const input = element('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${step}`, ariaLabel: label });

  function show(amount: number): void {
    input.ariaValueText = shown.value = format(amount);
    input.style.setProperty('--fill', `${(100 * (amount - min)) / (max - min)}%`);
  }

  input.valueAsNumber = value;
  input.oninput = () => {
    show(input.valueAsNumber);
    change(input.valueAsNumber);
  };
  onAdjust(input, (direction) => {
    input.stepUp(direction);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });

  show(value);
  return setting(label, box('slider', input, shown));
}

export interface Picker<Value> {
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly value: () => Value;
  readonly change: (value: Value) => void;
}

export const OFF_ON = [
  [false, 'Off'],
  [true, 'On'],
] as const;

/** Sent to a picker whose value was changed by something else. */
export const REFRESH = 'refresh';

/** Options side by side, as one stop for the focus: left and right choose, and pressing it takes the next. */
export function picker<Value>(label: string, { options, value, change }: Picker<Value>): HTMLButtonElement {
  const labels = options.map(([, text]) => element('span', {}, text));
  const control = element('button', { type: 'button', className: 'picker' }, ...labels);
  const chosen = (): number => options.findIndex(([option]) => option === value());

  function show(): void {
    for (const [index, node] of labels.entries()) node.classList.toggle('chosen', index === chosen());
    control.ariaLabel = `${label}: ${options[chosen()]?.[1] ?? value()}`;
  }

  function choose(index: number): void {
    change(options[(index + options.length) % options.length][0]);
    show();
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }

  control.onclick = ({ target }) => {
    const clicked = labels.indexOf(target as HTMLElement);
    choose(clicked < 0 ? chosen() + 1 : clicked);
  };
  control.addEventListener(REFRESH, show);
  onAdjust(control, (direction) => choose(chosen() + direction));

  show();
  return control;
}

export function choice<Value>(label: string, options: Picker<Value>): HTMLElement {
  return setting(label, picker(label, options));
}

/** A setting that is a single button, such as a reset. */
export function buttonSetting(label: string, verb: string, run: () => void): HTMLElement {
  return setting(label, Object.assign(button(verb, run), { className: 'plain' }));
}

export interface TextField {
  readonly value: () => string;
  readonly maxLength: number;
  readonly change: (value: string) => void;
}

/** It takes effect on Enter or when it is left. One that is left empty goes back to what it was. */
export function textField(label: string, { value, maxLength, change }: TextField): HTMLElement {
  const input = element('input', { type: 'text', value: value(), maxLength, spellcheck: false, autocomplete: 'off' });

  input.onchange = () => {
    if (input.value.trim()) change(input.value.trim());
    else input.value = value();
  };
  input.onfocus = () => input.select();
  return element('label', { className: 'field' }, label, input);
}

export function note(text: string): HTMLElement {
  return element('p', { className: 'note' }, text);
}
