// The bar along the top: the level's menu, the tools, snapping, the history, and the ways to play and to save.

import { html, nothing, type TemplateResult } from 'lit-html';
import { button, choice, toggle } from '../../workbench/widgets.ts';
import { COMMANDS, type Command, GRID_SIZES } from '../commands.ts';
import type { EditorShell } from '../shell.ts';
import { commandButton, keyName } from './command-button.ts';
import { entry } from './entry.ts';
import { icon } from './icons.ts';

const ANGLES = [1, 5, 15, 45, 90];
const TOOLS = { move: 'Move', turn: 'Turn', scale: 'Scale', block: 'Block' } as const;

const RETAKE: Command = { label: 'Retake', keys: [], run: (shell) => shell.play(() => shell.runs.retake(), false) };
const CHECK: Command = { label: 'Check', keys: [], run: ({ runs }) => runs.check() };

type TogglePopup = (popup: NonNullable<EditorShell['popup']>) => void;

function snapChoice(shell: EditorShell, what: 'grid' | 'angle', steps: number[], unit: string): TemplateResult {
  const label = what === 'grid' ? 'Grid' : 'Angle';
  const textOf = (step: number): string => `${label} ${step ? `${step}${unit}` : 'off'}`;
  const all = [0, ...steps];

  return choice(shell, `${label} snapping`, all.map(textOf), textOf(shell.snapping[what]), (text) => {
    shell.snapping[what] = all.find((step) => textOf(step) === text) ?? 0;
  });
}

function snapping(shell: EditorShell): TemplateResult {
  const restOnSurfaces = (on: boolean): void => {
    shell.snapping.surface = on;
  };

  return html`${snapChoice(shell, 'grid', GRID_SIZES, ' m')}${snapChoice(shell, 'angle', ANGLES, '°')}
    <span title="A dragged object rests on what lies under the pointer">
      ${toggle(shell, 'Surface', shell.snapping.surface, restOnSurfaces)}</span>`;
}

function viewToggles(shell: EditorShell): TemplateResult[] {
  const { cutHeight, light } = shell.scene;
  const viewToggle = (isOn: boolean, { label, keys, run }: Command): TemplateResult =>
    html`<span title="Key: ${keys[0]}">${toggle(shell, label, isOn, () => run(shell))}</span>`;

  return [
    viewToggle(cutHeight < Infinity, COMMANDS.toggleCut),
    viewToggle(light.isWorkLight, COMMANDS.toggleWorkLight),
  ];
}

function historyButton(shell: EditorShell, way: 'undo' | 'redo', step: string | undefined): TemplateResult {
  const { label } = COMMANDS[way];
  return commandButton(shell, COMMANDS[way], way, { name: step ? `${label}: ${step}` : label, disabled: !step });
}

function trials(shell: EditorShell): TemplateResult[] {
  const { canRetake } = shell.runs;

  return [
    commandButton(shell, RETAKE, 'retake', {
      caption: 'Retake',
      disabled: !canRetake,
      title: canRetake
        ? "Run the last run's input through the level as it is now"
        : 'Play first, to have a run to retake',
    }),
    commandButton(shell, CHECK, 'check', {
      caption: 'Check',
      title: 'Have the bot play the level at full speed',
    }),
  ];
}

function saveButton(shell: EditorShell): TemplateResult {
  const { state, canSave, name } = shell.source;
  const label = canSave ? { saved: 'Saved', unsaved: 'Save', conflict: 'Save' }[state] : 'Download';
  const about = canSave ? `Save to ${name}` : `Download ${name}. Only the dev server can save to the source`;
  const title = `${state === 'saved' ? '' : 'There are unsaved changes. '}${about} (${keyName('Ctrl+S')})`;

  return html`<span class="save ${state}">${button(shell, label, () => COMMANDS.save.run(shell), { title })}</span>`;
}

function menu(shell: EditorShell): TemplateResult {
  const { document, source, viewport } = shell;
  const rename = (name: string): boolean => {
    shell.act(() => document.rename(name.trim()));
    return !shell.message;
  };
  const startEmpty = (): void => {
    document.clear();
    viewport.focus([document.level.start]);
  };

  return html`<section class="card popup menu" aria-label="Level menu">
    <label>Name ${entry({ name: 'Level name', text: document.level.name, commit: rename })}</label>
    <p class="note">${source.name}</p>
    ${viewToggles(shell)}
    ${button(shell, 'New empty level', startEmpty, { title: 'Leave only a floor and the start. This can be undone' })}
    ${button(shell, 'Download', () => source.download())}
    ${button(shell, 'Revert to the file', () => source.revert(), { disabled: source.state === 'saved' })}
  </section>`;
}

export function toolbar(shell: EditorShell, togglePopup: TogglePopup): TemplateResult {
  const { document, tool, popup } = shell;

  const tools = (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map((kind) =>
    commandButton(shell, COMMANDS[kind], kind, { caption: TOOLS[kind], pressed: tool.kind === kind }),
  );

  return html`
    <div class="card bar" role="toolbar" aria-label="Editor tools">
      <button type="button" class="opener level" aria-label="Level menu" aria-expanded=${popup === 'menu'}
        @click=${() => togglePopup('menu')}>${icon('menu')}<span class="caption">${document.level.name}</span></button>
      <div class="joined tools">${tools}</div>
      <div class="spaced">${snapping(shell)}</div>
      <div class="joined">${historyButton(shell, 'undo', document.undoLabel)}${historyButton(shell, 'redo', document.redoLabel)}</div>
      <div class="joined trials">${trials(shell)}</div>
      <div class="joined play">
        ${commandButton(shell, COMMANDS.play, 'play', { caption: 'Play' })}
        ${commandButton(shell, COMMANDS.playFromStart, 'start')}
        ${commandButton(shell, COMMANDS.playFromCursor, 'cursor')}
      </div>
      ${saveButton(shell)}
      <button type="button" class="opener" aria-label="Keys" title="Keys (?)" aria-expanded=${popup === 'keys'}
        @click=${() => togglePopup('keys')}>?</button>
    </div>
    ${popup === 'menu' ? menu(shell) : nothing}`;
}
