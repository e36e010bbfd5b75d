// A page with the loop and the input and no game: it records the commands and callbacks.

import { createInput } from '../../../engine/client/input/input.ts';
import { loadControlLabels } from '../../../engine/client/input/labels.ts';
import { MOVE_BINDINGS } from '../../../engine/client/input/settings.ts';
import { browserLoopHost } from '../../../engine/client/loop/browser-host.ts';
import { createLoop } from '../../../engine/client/loop/loop.ts';
import { createCommand, defineActions } from '../../../engine/sim/input/command.ts';

document.body.insertAdjacentHTML(
  'beforeend',
  `<div id="game" style="height:200px"><canvas style="width:100%;height:100%"></canvas></div>
   <input id="name"><button id="rebind">Rebind</button>`,
);

export { loadControlLabels };
export const log = { commands: [], calls: [], frames: 0, contextMenus: 0, captured: [] };

export const input = createInput(document.querySelector('#game'), {
  actions: defineActions(['fire', 'aim', 'jump', 'next']),
  settings: {
    bindings: { ...MOVE_BINDINGS, fire: ['MouseLeft'], aim: ['MouseRight'], jump: ['Space'], next: ['WheelDown'] },
  },
  onLockGained: () => log.calls.push('gained'),
  onLockLost: () => log.calls.push('lost'),
  onTouchMenu: () => log.calls.push('menu'),
  onLockRefused: () => log.calls.push('refused'),
});

export const loop = createLoop(browserLoopHost(), {
  beginFrame: (stampMs) => input.poll(stampMs),
  tick(windowEndMs) {
    const command = createCommand();
    input.fill(command, windowEndMs);
    log.commands.push(command);
  },
  render() {
    log.frames += 1;
  },
});

/** Runs `count` ticks and returns their commands. */
export function step(count) {
  loop.step(count);
  return log.commands.slice(-count);
}

window.addEventListener('contextmenu', (event) => {
  if (!event.defaultPrevented) log.contextMenus += 1;
});

document.querySelector('#rebind').addEventListener('click', async () => {
  log.captured.push(await input.captureControl());
});
