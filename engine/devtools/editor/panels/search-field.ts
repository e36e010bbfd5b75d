// A search box that gives the keyboard back to the editor: Enter takes what was found, and Esc clears it.

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Editor } from '../editor.ts';

interface SearchCallbacks {
  onInput(text: string): void;
  onEnter(): void;
}

export function searchField(
  editor: Editor,
  name: string,
  text: string,
  { onInput, onEnter }: SearchCallbacks,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;

    event.preventDefault();
    (event.target as HTMLElement).blur();
    editor.act(() => (event.key === 'Enter' ? onEnter() : onInput('')));
  };

  return html`<input type="search" aria-label=${name} placeholder=${name} spellcheck="false" .value=${live(text)}
    @input=${(event: Event) => editor.act(() => onInput((event.target as HTMLInputElement).value))} @keydown=${onKey}>`;
}
