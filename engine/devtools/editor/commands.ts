// What the editor can be told to do, with the keys for it. The toolbar, the keyboard and the key reference share this.

import type { Tool } from './editor.ts';
import { isBotStandingIn } from './runs/players.ts';
import type { EditorShell } from './shell.ts';

export interface Command {
  readonly label: string;
  /** As "Ctrl+Shift+Z". Ctrl stands for Cmd too. The first is the one that is shown. */
  readonly keys: readonly string[];
  /** Whether a held key does it again. */
  readonly repeats?: boolean;
  run(shell: EditorShell): unknown;
}

/** In metres. */
export const GRID_SIZES = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];

/** Metres: less than a ceiling is high. */
const STOREY_HEIGHT = 2.2;

/** The grid that was switched off, for switching it on again. */
const gridsBefore = new WeakMap<EditorShell, number>();

function toggleGrid(shell: EditorShell): void {
  const { grid } = shell.snapping;

  shell.snapping.grid = grid ? 0 : (gridsBefore.get(shell) ?? 1);
  if (grid) gridsBefore.set(shell, grid);
}

function stepGrid({ snapping }: EditorShell, by: number): void {
  snapping.grid = GRID_SIZES[GRID_SIZES.indexOf(snapping.grid) + by] ?? snapping.grid;
}

function tool(label: string, key: string, kind: Exclude<Tool['kind'], 'place'>): Command {
  const run = (shell: EditorShell): void => {
    shell.tool = { kind };
  };
  return { label, keys: [key], run };
}

/** Shows the storey that the selection, or else the start, stands on. */
function toggleCut({ scene, document }: EditorShell): void {
  const [standing = document.level.start] = document.selected;
  scene.cutHeight = scene.cutHeight === Infinity ? standing.at[1] + STOREY_HEIGHT : Infinity;
}

function toggleWorkLight({ scene: { light } }: EditorShell): void {
  light.isWorkLight = !light.isWorkLight;
}

/** A match that the bot has played behind a title screen is not one to go on with. */
function playOn(shell: EditorShell): Promise<void> {
  return shell.play(() => shell.runs.play(isBotStandingIn(shell.client) ? 'start' : 'on'));
}

function playFromCursor(shell: EditorShell): Promise<void> {
  const place = shell.viewport.cursorPlace();
  if (!place) throw new Error('There is no ground under the pointer. Point at a place to stand on, and press P.');

  return shell.play(() => shell.runs.play(place));
}

async function save(shell: EditorShell): Promise<void> {
  shell.message = { text: await shell.source.save(), isRefusal: false };
}

function duplicate({ document, snapping }: EditorShell): void {
  const step = Math.max(1, snapping.grid);
  document.duplicateSelected([step, 0, 0]);
}

function selectAll({ document }: EditorShell): void {
  document.select(document.objects.flatMap(({ id, path }) => (path ? id : [])));
}

export const COMMANDS = {
  play: { label: 'Play', keys: ['F4'], run: playOn },
  playFromStart: {
    label: 'Play from the start',
    keys: ['Shift+F4'],
    run: (shell) => shell.play(() => shell.runs.play('start')),
  },
  playFromCursor: { label: 'Play from the cursor', keys: ['P'], run: playFromCursor },
  save: { label: 'Save', keys: ['Ctrl+S'], run: save },

  move: tool('Move', '1', 'move'),
  turn: tool('Turn', '2', 'turn'),
  scale: tool('Scale', '3', 'scale'),
  block: tool('Draw a block', '4', 'block'),
  toggleGrid: { label: 'Grid on or off', keys: ['G'], run: toggleGrid },
  finerGrid: { label: 'Finer grid', keys: ['['], run: (shell) => stepGrid(shell, -1) },
  coarserGrid: { label: 'Coarser grid', keys: [']'], run: (shell) => stepGrid(shell, 1) },
  toggleCut: { label: 'Cut away above', keys: ['H'], run: toggleCut },
  toggleWorkLight: { label: 'Work light', keys: ['L'], run: toggleWorkLight },

  undo: { label: 'Undo', keys: ['Ctrl+Z'], repeats: true, run: ({ document }) => document.undo() },
  redo: { label: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], repeats: true, run: ({ document }) => document.redo() },
  duplicate: { label: 'Duplicate', keys: ['Ctrl+D'], run: duplicate },
  remove: { label: 'Delete', keys: ['Delete', 'Backspace'], run: ({ document }) => document.removeSelected() },
  selectAll: { label: 'Select all', keys: ['Ctrl+A'], run: selectAll },
} satisfies Record<string, Command>;
