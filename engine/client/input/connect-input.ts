// Gives a game its controls, and passes on to its menus whatever asks for them.

import type { Listeners } from '../../match/listeners.ts';
import type { ClientEvents, ViewDefinition } from '../client.ts';
import { createInput, type Input } from './input.ts';

export function connectInput(container: HTMLElement, view: ViewDefinition, listeners: Listeners<ClientEvents>): Input {
  return createInput(container, {
    actions: view.actions ?? {},
    settings: view.controls,
    onLockLost: () => listeners.emit('menu', 'unlock'),
    onLockRefused: () => listeners.emit('lockRefused'),
    onPadStart: () => listeners.emit('menu', 'start'),
    onPadMenu: (intent) => listeners.emit('padMenu', intent),
  });
}
