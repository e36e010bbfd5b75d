// The viewer's panel: a model's facts, its clips and the game's actions. Names from the file only ever become text.

import { element } from '../../client/shell/element.ts';
import { mapClipRoles } from '../../model/animation/clip-roles.ts';
import { describeModel } from '../../model/describe-model.ts';
import type { ModelData } from '../../model/model-data.ts';
import { baseName } from '../../model/sources/model-source.ts';
import type { ViewerAction } from './host.ts';

export interface PanelOptions {
  model: ModelData;
  /** Every model among the dropped files. */
  paths: readonly string[];
  /** Undefined is the rest pose. */
  clip: number | undefined;
  actions: readonly ViewerAction[];
  onModel(path: string): void;
  onClip(clip: number | undefined): void;
  onAction(action: ViewerAction): Promise<void>;
  onClose(): void;
}

export function createPanel(options: PanelOptions): HTMLElement {
  const { model, paths, actions } = options;
  const close = element('button', { className: 'close', ariaLabel: 'Close viewer', onclick: options.onClose }, '×');

  return element(
    'section',
    { className: 'panel' },
    element('header', {}, element('h1', {}, baseName(model.name)), close),
    ...(paths.length > 1 ? [modelChoice(options)] : []),
    facts(model),
    ...warningList(model),
    ...(model.clips.length > 0 ? [element('h2', {}, `Clips (${model.clips.length})`), clipList(options)] : []),
    ...(actions.length > 0 ? [actionButtons(options)] : []),
  );
}

function modelChoice({ model, paths, onModel }: PanelOptions): HTMLElement {
  const choices = paths.map((path) => element('option', { value: path, selected: path === model.name }, path));
  const select = element('select', { ariaLabel: 'Model' }, ...choices);

  select.addEventListener('change', () => onModel(select.value));
  return select;
}

function facts(model: ModelData): HTMLElement {
  const { bounds, levels, bones, materials, images, morphTargets } = describeModel(model);
  const size = bounds.max.map((value, axis) => Number((value - bounds.min[axis]).toPrecision(3)));
  const rows = Object.entries({
    Triangles: levels.map((count) => count.toLocaleString('en')).join(' / '),
    Size: `${size.join(' × ')} m`,
    Materials: materials.length,
    Images: images.length,
    Bones: bones.length,
    'Morph targets': morphTargets.length,
  }).filter(([, value]) => value !== 0);

  return element(
    'dl',
    {},
    ...rows.flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, `${value}`)]),
  );
}

function warningList({ warnings = [] }: ModelData): HTMLElement[] {
  if (warnings.length === 0) return [];

  const items = warnings.map((warning) => element('li', {}, warning));
  return [
    element('h2', {}, `Warnings (${warnings.length})`),
    element('ul', { className: 'warnings', ariaLabel: 'Warnings', tabIndex: 0 }, ...items),
  ];
}

function clipList({ model, clip: chosen, onClip }: PanelOptions): HTMLElement {
  const roles = Object.entries(mapClipRoles(model));
  const list = element('div', { className: 'clips', role: 'group', ariaLabel: 'Clips' });

  function addRow(clip: number | undefined, name: string, ...details: HTMLElement[]): void {
    const label = element('span', { className: 'name' }, name.replace(/^[^|]*\|(?=.)/, ''));
    const row = element('button', { title: name, ariaPressed: `${clip === chosen}` }, label, ...details);

    row.addEventListener('click', () => {
      for (const other of list.children) other.ariaPressed = `${other === row}`;
      onClip(clip);
    });
    list.append(row);
  }

  addRow(undefined, 'Rest pose');
  for (const [clip, { name, duration }] of model.clips.entries()) {
    const tags = roles
      .filter(([, index]) => index === clip)
      .map(([role]) => element('small', { className: 'role' }, role));
    addRow(clip, name || `Clip ${clip}`, ...tags, element('small', {}, `${duration.toFixed(1)} s`));
  }
  return list;
}

function actionButtons({ actions, onAction }: PanelOptions): HTMLElement {
  const buttons = actions.map((action) => element('button', { onclick: () => run(action) }, action.label));

  async function run(action: ViewerAction): Promise<void> {
    for (const button of buttons) button.disabled = true;
    await onAction(action);
    for (const button of buttons) button.disabled = false;
  }
  return element('div', { className: 'actions' }, ...buttons);
}
