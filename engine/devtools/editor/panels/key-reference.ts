// The list of the editor's keys and gestures.

import { html, type TemplateResult } from 'lit-html';
import { COMMANDS, type Command } from '../commands.ts';
import { keyName } from './command-button.ts';

type Line = readonly [what: string, keys: string];

function linesOf(...commands: Command[]): Line[] {
  return commands.map(({ label, keys }) => [label, keys[0]]);
}

function groups(): Record<string, readonly Line[]> {
  const { play, playFromStart, playFromCursor, save, undo, redo, duplicate, remove, selectAll } = COMMANDS;
  const { move, turn, scale, block, toggleGrid, finerGrid, coarserGrid } = COMMANDS;

  return {
    Camera: [
      ['Fly', 'W A S D'],
      ['Down and up', 'Q E'],
      ['Look', 'Right drag'],
      ['Orbit', 'Alt+drag'],
      ['Pan', 'Middle drag'],
      ['Pan on a touchpad', 'Shift+scroll'],
      ['Zoom', 'Wheel'],
      ['Fly faster', 'Hold Shift'],
      ['Show the selection', 'F'],
      ...linesOf(COMMANDS.toggleCut, COMMANDS.toggleWorkLight),
    ],
    Tools: [
      ...linesOf(move, turn, scale, block, toggleGrid, finerGrid, coarserGrid),
      ['Turn while placing', 'R'],
      ['Do not snap', 'Hold Ctrl'],
      ['Cancel', 'Esc'],
    ],
    Selection: [
      ['Add or take away', 'Shift+click'],
      ['Select in a box', 'Shift+drag'],
      ...linesOf(selectAll, duplicate, remove),
      ['Nudge', 'Arrows'],
      ['Raise or lower', 'PgUp PgDn'],
      ['Drop to the ground', 'End'],
      ['Search', '/'],
    ],
    Level: linesOf(play, playFromStart, playFromCursor, undo, redo, save),
  };
}

export function keyReference(): TemplateResult {
  const lists = Object.entries(groups()).map(
    ([title, lines]) => html`<div><h2>${title}</h2>
      <dl>${lines.map(([what, keys]) => html`<dt>${what}</dt><dd><kbd>${keyName(keys)}</kbd></dd>`)}</dl></div>`,
  );
  return html`<section class="card popup keys" aria-label="Keys and gestures">${lists}</section>`;
}
