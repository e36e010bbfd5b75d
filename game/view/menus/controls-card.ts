// The controls in the player's own bindings, for hints and for the pause screen.

import { type Client, element, MOVE_BINDINGS } from 'retake-engine/client';
import { ControlNames, touchNames, wordsOf } from '../control-names.ts';
import { BINDINGS } from '../controls.ts';

const ACTION_LABELS: Readonly<Record<string, string | undefined>> = {
  melee: 'Shove',
  shoulder: 'Swap shoulder',
  weapon1: 'Rifle',
  weapon2: 'Shotgun',
};

const GESTURES: Readonly<Record<string, string[] | undefined>> = {
  move: ['Left thumb'],
  look: ['Drag'],
  pause: ['II'],
};

const MOVE_ORDER = ['moveForward', 'moveLeft', 'moveBack', 'moveRight'];

/** A new action needs no label of its own. */
export function labelAction(action: string): string {
  return ACTION_LABELS[action] ?? wordsOf(action);
}

/** What to press for an action, or for `move`, `look` or `pause`, on the device in use. Empty if nothing is bound. */
export function keysFor({ input, state }: Pick<Client, 'input' | 'state'>, action: string): string[] {
  const isPad = input.device === 'pad';
  const first = (name: string): string[] => state(ControlNames).all(name, input.device).slice(0, 1);

  if (input.usesTouch) return GESTURES[action] ?? touchNames(action);
  if (action === 'pause') return [isPad ? 'Start' : 'Esc'];
  if (action !== 'move' && action !== 'look') return first(action);
  if (isPad) return [(action === 'move') === input.settings.swapSticks ? 'Right stick' : 'Left stick'];
  if (action === 'move') return MOVE_ORDER.flatMap(first);
  return [input.pointerMode === 'drag' ? 'Drag' : 'Mouse'];
}

export function keyCaps(keys: readonly string[]): HTMLElement {
  return element('span', { className: 'keys' }, ...keys.map((key) => element('kbd', {}, key)));
}

export function controlsCard(client: Client): HTMLElement[] {
  const page: Pick<Client, 'input' | 'state'> = { input: client.input, state: (state) => client.state(state) };
  const actions = ['move', 'look', ...Object.keys(BINDINGS).filter((action) => !(action in MOVE_BINDINGS))];

  return actions.flatMap((action) => {
    const keys = keysFor(page, action);
    return keys.length > 0 ? [element('p', {}, labelAction(action), keyCaps(keys))] : [];
  });
}
