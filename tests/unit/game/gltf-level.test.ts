// Overrun in a level that is only a glTF.

import { createSimulation } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { expect, onTestFinished, test } from 'vitest';
import { Enemy } from '../../../game/sim/enemies/index.ts';
import { COVER } from '../../../game/sim/layers.ts';
import { Objective } from '../../../game/sim/objectives/objective.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Pickup } from '../../../game/sim/pickups.ts';
import { CUBE, FLOOR, fileOf, START } from '../level/gltf/scene.ts';

async function open(scenario, nodes) {
  const level = fileOf([{ ...FLOOR, scale: [90, 1, 90] }, START, ...nodes]);
  const match = await createSimulation(rules, { scenario, level });

  onTestFinished(() => match.dispose());
  return match;
}

test("empties become objectives in their order, and an objective's children its guards", async () => {
  const guard = { name: 'Guard', translation: [3, 0, 0], extras: { prefab: 'runner', count: 2 } };
  const { world } = await open('range', [
    { name: 'Pad', translation: [9, 0, 9], extras: { prefab: 'extraction', step: 2 }, children: [guard] },
    { name: 'Tower', translation: [0, 0, -9], extras: { prefab: 'relay', step: 1, seconds: 5 }, children: [guard] },
    { name: 'Kit', translation: [2, 0, 2], extras: { prefab: 'health' } },
  ]);

  expect(Array.from(world.query(Objective), (entity) => world.get(entity, Objective))).toMatchObject([
    { kind: 'relay', name: 'Tower', seconds: 5 },
    { kind: 'extraction', name: 'Pad', seconds: 45 },
  ]);
  expect([Enemy, Pickup].map((kind) => world.query(kind).length)).toEqual([2, 1]);
});

test('an unseen collider stops shots, and a barrier does not', async () => {
  const { world } = await open('range', [
    { name: 'Wall-colonly', mesh: CUBE, translation: [5, 0.5, 0] },
    { name: 'Fence', translation: [-5, 0, 0], extras: { prefab: 'barrier' } },
  ]);
  const stops = (x, filter?) => castRay(world, [x, 0.5, 5], [0, 0, -1], 10, createHit(), filter);

  expect([stops(5, COVER), stops(-5, COVER), stops(-5)]).toEqual([true, false, true]);
});

test.each(['campaign', 'horde'])('%s brings enemies to a level with no spawns and no objectives', async (scenario) => {
  const match = await open(scenario, []);
  while (match.world.tick < 1800 && match.world.query(Enemy).length === 0) match.step();

  expect(match.world.query(Enemy).length).toBeGreaterThan(0);
});
