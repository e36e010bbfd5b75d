// A field to type in. Enter or leaving commits, Esc cancels, and no refresh touches what has been typed.

import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';

export interface EntryOptions {
  readonly name: string;
  /** Undefined where the selected objects differ. */
  readonly text: string | undefined;
  readonly placeholder?: string;
  /** Returns false if the text is refused. */
  commit(text: string): boolean;
  /** For the up and down arrows. `steps` is ten with Shift, and a tenth with Alt. */
  step?(steps: number): void;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** The fields that hold something typed and not yet committed. */
const typedIn = new WeakSet<Element>();

export function entry({ name, text, placeholder = '', commit, step }: EntryOptions): TemplateResult {
  const follow = (input?: Element): void => {
    if (!(input instanceof HTMLInputElement) || typedIn.has(input) || input.value === (text ?? '')) return;

    input.value = text ?? '';
    if (input.matches(':focus')) input.select();
  };

  /** A refused text stays, to be mended. */
  const finish = (input: HTMLInputElement): boolean => {
    if (typedIn.has(input) && !commit(input.value)) return false;

    typedIn.delete(input);
    return true;
  };

  const cancel = (input: HTMLInputElement): void => {
    typedIn.delete(input);
    follow(input);
  };

  const onBlur = ({ target }: FocusEvent): void => {
    // Another window has the keyboard for now, and the typing goes on afterwards.
    if (!document.hasFocus()) return;
    if (!finish(target as HTMLInputElement)) cancel(target as HTMLInputElement);
  };

  const onKey = (event: KeyboardEvent): void => {
    const input = event.target as HTMLInputElement;
    const direction = step && ARROWS[event.key];
    if (event.isComposing || (!direction && event.key !== 'Enter' && event.key !== 'Escape')) return;

    event.preventDefault();
    if (event.key === 'Escape') cancel(input);
    if (!finish(input)) return;

    if (direction) step(direction * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1));
    else input.blur();
  };

  return html`<input class="field ${step ? 'number' : ''}" aria-label=${name} spellcheck="false" autocomplete="off"
    placeholder=${text === undefined ? 'mixed' : placeholder} title=${(!step && text) || nothing} ${ref(follow)}
    @focus=${({ target }: FocusEvent) => typedIn.has(target as Element) || (target as HTMLInputElement).select()}
    @input=${({ target }: Event) => typedIn.add(target as Element)} @keydown=${onKey} @blur=${onBlur}>`;
}
