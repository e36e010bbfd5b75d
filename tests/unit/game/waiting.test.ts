// A match that waits for its first move, as one that is opened online does.

import { createSimulation } from 'retake-engine';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { Score, Match as Tally } from '../../../game/sim/match.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { isWaiting } from '../../../game/sim/waiting.ts';

const choices = { start: 'first-move' };

test.each(['campaign', 'horde'])(
  'in the %s, nothing befalls an idle host and a bot until the host moves',
  async (scenario) => {
    const match = await createSimulation(rules, { scenario, choices, players: 2 });
    const { world } = match;
    const entities = world.entityCount;

    while (world.tick < 900) match.step((command, _, seat) => seat === 1 && rules.bot(command, world, seat));
    expect([isWaiting(world), world.single(Tally).playedTicks, world.store(Score).downs.some(Boolean)]).toEqual([
      true,
      0,
      false,
    ]);
    expect(world.entityCount).toBeLessThanOrEqual(entities);

    match.step((command) => Object.assign(command, { moveY: 127 }));
    expect([isWaiting(world), world.single(Tally).playedTicks]).toEqual([false, 1]);
    match.dispose();
  },
);

test('bots on their own begin it, and that survives a rollback', async () => {
  const options = { scenario: 'horde', choices, players: 2 };
  const match = await createSimulation(rules, options);

  match.step(rules.bot);
  expect(isWaiting(match.world)).toBe(false);
  match.dispose();
  await syncTest(rules, { ...options, ticks: 8, source: rules.bot });
});

test('an unknown start is refused', async () => {
  await expect(createSimulation(rules, { scenario: 'horde', choices: { start: 'first-mov' } })).rejects.toThrow(
    '"first-move"',
  );
});
