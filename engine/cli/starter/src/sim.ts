// The game without its picture. It runs the same in the page, in a test and under `retake sim`.

import { AXIS_MAX, collectMods, defineSim, lookAt, Transform } from 'retake-engine';
import { physics } from 'retake-engine/physics';
import { island } from './level.ts';
import { Actions, collecting, Gem, movement, Player } from './rules.ts';

export const SEA_LEVEL = -1.2;

export const sim = defineSim({
  name: 'gem-island',
  tick: { move: [movement], physics: [physics], resolve: [collecting] },
  scenarios: { island },
  mods: collectMods(import.meta.glob('./mods/*.ts', { eager: true })),

  outcome(world) {
    if (!world.first(Gem)) return 'won';
    return world.store(Transform).position.y(world.first(Player)) < SEA_LEVEL - 1 ? 'lost' : 'playing';
  },

  bot(command, world) {
    if (!world.first(Gem)) return;
    const { position } = world.store(Transform);
    const from = position.get(world.first(Player));
    const to = position.get(world.first(Gem));

    lookAt(command, from, [to[0], from[1], to[2]]);
    command.moveY = AXIS_MAX;
    if (to[1] > from[1] + 1.5) command.pressed = Actions.jump;
  },
});
