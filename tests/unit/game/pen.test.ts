// The range's pen, where enemies meet a gate, a jump, a lift and a drop.

import { expect, onTestFinished, test } from 'vitest';
import { Transform, teleport, type World } from '../../../engine/index.ts';
import type { CommandSource, Scenario } from '../../../engine/sim/rules/definition.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { syncTest } from '../../../engine/testing/index.ts';
import { DifficultyTunings } from '../../../game/sim/director/difficulty.ts';
import { KINDS } from '../../../game/sim/enemies/kinds.ts';
import { Mind, Passage } from '../../../game/sim/enemies/mind.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { PenTuning } from '../../../game/sim/range/pen.ts';

function stepOnPad(world: World) {
  for (const tuning of DifficultyTunings) world.tune(tuning, 'damage', 0);
  teleport(world, world.first(Player), [15.5, 0, 16.5]);
}

/** How each enemy came to the player. */
async function letLoose(shut: 'openSeconds' | 'shutSeconds') {
  const match = await Match.create(rules, { scenario: 'range' });
  onTestFinished(() => match.dispose());
  const { world } = match;
  const trips = new Map<number, { highest: number; rode: boolean; z: number }>();

  world.tune(PenTuning, shut, 0);
  match.step();
  expect(world.query(Mind).length).toBe(0);
  stepOnPad(world);

  const areAllOut = () => trips.size > 0 && [...trips.values()].every(({ z }) => z < 19.5);
  while (!areAllOut() && world.tick < 22 * 60) {
    match.step();
    for (const enemy of world.query(Mind)) {
      const [, y, z] = world.get(enemy, Transform).position;
      const { highest = 0, rode = false } = trips.get(enemy) ?? {};
      trips.set(enemy, { highest: Math.max(highest, y), rode: rode || world.store(Passage).lift[enemy] !== 0, z });
    }
  }

  expect(areAllOut()).toBe(true);
  return [...trips.values()].map(({ highest, rode }) => (rode ? 'lift' : highest > 2 ? 'jump' : 'gate'));
}

test('with the gate open, all come through it', async () => {
  expect(await letLoose('shutSeconds')).toEqual(['gate', 'gate', 'gate', 'gate']);
});

test('with the gate shut, some jump onto the ledge and some take the lift, and all drop from it', async () => {
  expect(new Set(await letLoose('openSeconds'))).toEqual(new Set(['jump', 'lift']));
});

test('the pen passes the sync test, as enemies leap and the gate opens', async () => {
  const range: Scenario = async (context) => {
    await rules.scenarios.range(context);
    context.world.tune(PenTuning, 'shutSeconds', 1.5);
    for (const { tuning } of KINDS) context.world.tune(tuning, 'chaseSpeed', 9);
    stepOnPad(context.world);
  };
  let hasLeapt = false;
  const watch: CommandSource = (_command, world) => {
    hasLeapt ||= world.first(Passage) !== 0;
  };

  await syncTest({ ...rules, scenarios: { range } }, { ticks: 130, rollbackTicks: 26, source: watch });
  expect(hasLeapt).toBe(true);
});
