// A game with the engine's plain menus, which is won whenever a test says so.

import { defineFrameSystem, startClient } from 'retake-engine/client';
import { sim } from '../../fixtures/tiny-game/sim.ts';
import { view } from '../../fixtures/tiny-game/view.ts';

export const running = { winningTick: Number.POSITIVE_INFINITY, restarts: 0 };

const outcome = (world) => (world.tick >= running.winningTick ? 'won' : 'playing');
const controls = defineFrameSystem('controls', ({ print }) => print('WASD runs', 'bottom'));

function watch(client) {
  Object.assign(running, { client });
  client.on('match', () => {
    running.restarts += 1;
    running.winningTick = Number.POSITIVE_INFINITY;
  });
}

startClient({
  container: document.body.appendChild(
    Object.assign(document.createElement('main'), { style: 'position: fixed; inset: 0' }),
  ),
  load: async () => ({
    sim: { ...sim, outcome },
    view: { ...view, frame: { ...view.frame, draw: [...view.frame.draw, controls] } },
  }),
  tools: [watch],
});
