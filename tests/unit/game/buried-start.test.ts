// A level whose start lies inside a block is still playable.

import { expect, test } from 'vitest';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { outcomeOf } from '../../../game/sim/match.ts';
import { block, openArena } from './arena.ts';

const buried = { objects: [block([0, 0, 0], [10, 10, 10])] };

test('the player stands beside the block, at the start and after a retry', async () => {
  const { world, player, at, run, step } = await openArena(buried);
  run(2);
  const first = at(player);
  expect(first[1]).toBeCloseTo(0);
  expect(Math.hypot(first[0], first[2])).toBeGreaterThan(5.3);

  world.set(player, Health, { current: 0 });
  step();
  expect(outcomeOf(world)).toBe('lost');
  step((command) => Object.assign(command, { pressed: Actions.retry }));
  run(2);
  expect([outcomeOf(world), at(player)]).toEqual(['playing', first]);
});

test('the horde comes for the player there', async () => {
  const { player, at, health, until } = await openArena(buried, 'horde');

  until(() => health() < 100, 40);
  expect(at(player)[1]).toBeCloseTo(0);
});
