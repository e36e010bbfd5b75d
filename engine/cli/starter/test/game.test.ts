// Plays the game with no browser.

import { createSimulation } from 'retake-engine';
import { expect, test } from 'vitest';
import { Player } from '../src/rules.ts';
import { sim } from '../src/sim.ts';

test('the bot collects every gem within a minute', async () => {
  const match = await createSimulation(sim);
  while (match.outcome === 'playing' && match.world.tick < 3600) match.step(sim.bot);

  expect(match.outcome).toBe('won');
  expect(match.world.get(match.world.first(Player), Player).gems).toBe(5);
});
