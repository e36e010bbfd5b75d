// Gives a game its controls, and passes on to its menus whatever asks for them.

import type { Listeners } from '../../match/listeners.ts';
import type { PageEvents, ViewDefinition } from '../client.ts';
import { createInput, type Input } from './input.ts';

export function connectInput(container: HTMLElement, view: ViewDefinition, listeners: Listeners<PageEvents>): Input {
  return createInput(container, {
    actions: view.actions ?? {},
    settings: view.controls,
    onLockLost: () => listeners.emit('menu', 'unlock'),
    onLockRefused: () => listeners.emit('lockRefused'),
    onPadStart: () => listeners.emit('menu', 'start'),
    onTouchMenu: () => listeners.emit('menu', 'escape'),
    onPadMenu: (intent) => listeners.emit('padMenu', intent),
  });
}
