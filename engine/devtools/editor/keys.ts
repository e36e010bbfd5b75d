// Gives each key to a field, a command or the viewport. F4 comes by way of the page's hotkey.

import { COMMANDS, type Command } from './commands.ts';
import type { EditorLayout } from './panels/layout.ts';
import type { EditorShell } from './shell.ts';

const TAKES_KEYS = 'textarea, select, input:read-write';

/** Letters and signs go by what is printed on the key. Digits, and the letters of other scripts, go by its place. */
function chordOf(event: KeyboardEvent): string {
  const { key, code, shiftKey } = event;
  if (/^[[\]/?]$/.test(key) && !event.metaKey && event.ctrlKey === event.altKey) return key;

  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
  const held = [(event.ctrlKey || event.metaKey) && 'Ctrl', event.altKey && 'Alt', shiftKey && 'Shift'];
  return [...held.filter(Boolean), name].join('+');
}

/** Esc undoes one thing at a time, from the front. */
function stepBack(shell: EditorShell, layout: EditorLayout): void {
  const { popup, message, tool } = shell;

  shell.act(() => {
    shell.popup = undefined;
    if (popup || layout.stopPicking()) return;

    if (tool.kind === 'place' || tool.kind === 'block') shell.tool = { kind: 'move' };
    else if (!message?.isRefusal) shell.document.select([]);
  });
}

/** Returns whether the key was used. */
function press(shell: EditorShell, layout: EditorLayout, event: KeyboardEvent): boolean {
  const chord = chordOf(event);
  const command = Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(chord));
  const isTyping = (event.composedPath()[0] as Partial<Element>).matches?.(TAKES_KEYS);

  if (isTyping && command !== COMMANDS.save) return false;
  if (isTyping) layout.finishTyping();
  // The browser keeps its own keys meanwhile, but for those that the editor has taken, such as Ctrl+S.
  if (shell.isBuilding) return command !== undefined;
  if (shell.viewport.onKey(event)) return true;
  if (event.repeat && !command?.repeats) return command !== undefined;

  if (command) shell.act(() => command.run(shell));
  else if (chord === 'Escape') stepBack(shell, layout);
  else if (chord === '/') layout.search();
  else if (chord === '?') layout.togglePopup('keys');
  else return false;
  return true;
}

export function dispatchKey(shell: EditorShell, layout: EditorLayout, event: KeyboardEvent): void {
  shell.client.redraw();

  if (event.type === 'keyup') shell.viewport.onKey(event);
  else if (!event.defaultPrevented && press(shell, layout, event)) event.preventDefault();
}
