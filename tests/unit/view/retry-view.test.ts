import { expect, test } from 'vitest';
import { Objective, Stage } from '../../../game/sim/objectives/objective.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { retryYaw } from '../../../game/view/menus/retry-view.ts';
import { openArena } from '../game/arena.ts';

test('a retry looks as the level begins, and from a later checkpoint at the objective in hand', async () => {
  const relay = (name, at) => ({ kind: 'relay', name, at, seconds: 1 });
  const { world, player } = await openArena({
    player: { at: [0, 0, 0], turn: 180 },
    objectives: [relay('First', [10, 0, 5]), relay('Second', [-10, 0, 8])],
  });
  const [first, second] = world.query(Objective);
  expect(retryYaw(world)).toBeCloseTo(Math.PI);

  world.set(first, Objective, { stage: Stage.done });
  world.set(second, Objective, { stage: Stage.current });
  world.set(player, Player, { checkpoint: [10, 0, 8] });
  expect(retryYaw(world)).toBeCloseTo(Math.PI / 2);
});
