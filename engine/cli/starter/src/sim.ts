// The game without its picture. It runs the same in the page, in a test and under `retake sim`.

import { AXIS_MAX, collectMods, defineSim, entityOfSeat, lookAt, Transform } from 'retake-engine';
import { platforms } from 'retake-engine/level';
import { physics } from 'retake-engine/physics';
import { island, join } from './level.ts';
import { Actions, collecting, Gem, movement, Player } from './rules.ts';

export const SEA_LEVEL = -1.2;

export const sim = defineSim({
  name: 'gem-island',
  tick: { move: [platforms, movement], physics: [physics], resolve: [collecting] },
  scenarios: { island },
  seats: { max: 4, join },
  mods: collectMods(import.meta.glob('./mods/*.ts', { eager: true })),

  outcome(world) {
    const players = [...world.query(Player)];
    const { gems } = world.store(Player);
    const { position } = world.store(Transform);

    // A level that has no gems yet can still be walked.
    if (!world.first(Gem) && players.some((player) => gems[player] > 0)) return 'won';
    return players.some((player) => position.y(player) < SEA_LEVEL - 1) ? 'lost' : 'playing';
  },

  bot(command, world, seat = 0) {
    if (!world.first(Gem)) return;
    const { position } = world.store(Transform);
    const from = position.get(entityOfSeat(world, seat));
    const to = position.get(world.first(Gem));

    lookAt(command, from, [to[0], from[1], to[2]]);
    command.moveY = AXIS_MAX;
    if (to[1] > from[1] + 1.5) command.pressed = Actions.jump;
  },
});
