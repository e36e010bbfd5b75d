// The controls that panels are made of. Values in a template always become text, never markup.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Workbench } from './workbench.ts';

/** The workbench or the level editor. */
type Actor = Pick<Workbench, 'act'>;

export interface ButtonOptions {
  readonly title?: string;
  /** The name of a button that shows only an icon. */
  readonly name?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

/** A control that kept the focus after a click would be pressed again by the next Space or Enter. */
export function releaseFocus({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest<HTMLElement>('button, summary, [type="checkbox"]')?.blur();
}

export function button(
  workbench: Actor,
  label: unknown,
  run: () => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const { name, title = name, disabled, pressed } = options;

  return html`<button type="button" title=${title ?? nothing} aria-label=${name ?? nothing} ?disabled=${disabled}
    aria-pressed=${pressed ?? nothing} @click=${() => workbench.act(run)}>${label}</button>`;
}

export function toggle(workbench: Actor, label: string, on: boolean, set: (on: boolean) => unknown): TemplateResult {
  const change = (event: Event): void => workbench.act(() => set((event.target as HTMLInputElement).checked));

  return html`<label class="toggle"><input type="checkbox" .checked=${live(on)} @change=${change}>${label}</label>`;
}

export function choice(
  workbench: Actor,
  name: string,
  choices: readonly string[],
  chosen: string,
  choose: (chosen: string) => unknown,
  whyDisabled?: string,
): TemplateResult {
  const change = (event: Event): void => {
    const select = event.target as HTMLSelectElement;
    // A focused list would keep every key from the game.
    if (select.matches(':hover')) select.blur();
    workbench.act(() => choose(select.value));
  };

  const options = choices.map((each) => html`<option .selected=${live(each === chosen)}>${each}</option>`);
  return html`<select aria-label=${name} ?disabled=${whyDisabled !== undefined} title=${whyDisabled ?? nothing}
    @change=${change}>${options}</select>`;
}

/** Follows `text` as the game runs, except while it is being typed in. A `cancel` event undoes the typing. */
export function field(workbench: Actor, name: string, text: string, enter: (text: string) => unknown): TemplateResult {
  const follow = (input?: Element): void => {
    if (input instanceof HTMLInputElement && !input.matches(':focus')) input.value = text;
  };

  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    input.blur();
    workbench.act(() => enter(input.value));
  };

  const cancel = (event: Event): void => {
    (event.target as HTMLInputElement).value = text;
  };

  return html`<input class="field" aria-label=${name} spellcheck="false" autocomplete="off" ${ref(follow)}
    @focus=${(event: Event) => (event.target as HTMLInputElement).select()} @change=${change} @cancel=${cancel}>`;
}

export function searchBox(workbench: Actor, name: string, search: (text: string) => void): TemplateResult {
  const input = (event: Event): void => workbench.act(() => search((event.target as HTMLInputElement).value));

  return html`<input type="search" aria-label=${name} placeholder=${name} spellcheck="false" @input=${input}>`;
}

/** Whether every word of a search is found in the text. */
export function matches(text: string, search: string): boolean {
  const lower = text.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}

/** A typed number. A decimal comma is taken as a point. */
export function parseNumber(what: string, text: string): number {
  const value = text.trim() === '' ? Number.NaN : Number(text.replace(',', '.'));
  if (!Number.isFinite(value)) throw new Error(`${what} cannot be "${text}". Type a number.`);
  return value;
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));

  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
