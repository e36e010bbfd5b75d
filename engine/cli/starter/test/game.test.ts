// Plays the game with no browser.

import { createSimulation } from 'retake-engine';
import { expect, test } from 'vitest';
import { Player } from '../src/rules.ts';
import { sim } from '../src/sim.ts';

test.each([1, 4])('with %i playing, the bot collects every gem within a minute', async (players) => {
  const match = await createSimulation(sim, { players });
  while (match.outcome === 'playing' && match.world.tick < 3600) match.step(sim.bot);

  const { gems } = match.world.store(Player);
  expect(match.outcome).toBe('won');
  expect([...match.world.query(Player)].reduce((sum, player) => sum + gems[player], 0)).toBe(5);
});
