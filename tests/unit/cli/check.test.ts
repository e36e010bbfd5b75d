// `retake check` names each scenario that cannot start.

import { defineSim, defineSystem } from 'retake-engine';
import { expect, test } from 'vitest';
import { checkScenarios } from '../../../engine/cli/check.ts';
import { levelScenario } from '../../../game/sim/level/build.ts';

const needsEntity = defineSystem('needsEntity', ({ world }) => {
  if (!world.ref(1)) throw new Error('Nobody is here.');
});
const tick = { move: [needsEntity] };
const sound = ({ world }) => void world.spawn();

test('a game whose scenarios all start passes', async () => {
  await expect(checkScenarios(defineSim({ tick, scenarios: { sound } }))).resolves.toBeUndefined();
});

test('a typo in a level and a fault in the first tick are both reported', async () => {
  const typo = levelScenario('range', { name: 'yard.json', text: '{\n"version": 1\n"name": "Yard" }' });
  const failure = await checkScenarios(defineSim({ tick, scenarios: { sound, typo, empty() {} } })).catch(String);

  expect(failure).toContain('The scenario "typo" cannot start: yard.json, line 3: a comma is missing');
  expect(failure).toMatch(/The scenario "empty" cannot start: .*"needsEntity".*Nobody is here/);
  expect(failure).not.toContain('"sound"');
});
