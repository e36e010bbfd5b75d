import { readFileSync } from 'node:fs';
import { createSimulation, Transform } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { expect, test } from 'vitest';
import range from '../../../assets/levels/range.json?level';
import { editedName } from '../../../engine/level/scenario.ts';
import { Enemy } from '../../../game/sim/enemies/index.ts';
import { Platform, Prop, Surface } from '../../../game/sim/level/scenery.ts';
import { Message, Trigger } from '../../../game/sim/level/triggers.ts';
import { Objective } from '../../../game/sim/objectives/objective.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Pickup } from '../../../game/sim/pickups.ts';
import { Intent, Player } from '../../../game/sim/player/player.ts';
import { Car } from '../../../game/sim/range/car-state.ts';
import { block, openArena } from './arena.ts';

const FROZEN = readFileSync(new URL('../../fixtures/level-v1.json', import.meta.url), 'utf8');

function heightAt(world, x, z) {
  const hit = createHit();
  castRay(world, [x, 20, z], [0, -1, 0], 40, hit);
  return hit.point[1];
}

test('the frozen version 1 level opens whole', async () => {
  const sim = await createSimulation(rules, { scenario: 'range', level: { name: 'yard.json', text: FROZEN } });
  const { world } = sim;
  for (let tick = 0; tick < 120; tick++) sim.step();

  expect([Enemy, Prop, Pickup, Trigger, Objective].map((kind) => world.query(kind).length)).toEqual([3, 2, 1, 1, 2]);
  expect(world.get(world.first(Player), Intent).yaw).toBeCloseTo(Math.PI / 2);
  expect(world.get(world.first(Platform), Transform).position[1]).toBeCloseTo(3);
  expect([heightAt(world, 8, 8), heightAt(world, -12, -1)]).toEqual([expect.closeTo(4), expect.closeTo(0.75)]);
});

test.each([
  ['"at": [1, 0, 2]', '"at": [200, 0, 2]', 'line 6: player.at: there is nothing to stand on'],
  ['"name": "Mast", "at": [', '"name": "Mast", "at": [20', 'objectives[0].at: there is nothing to stand on'],
  ['"kind": "runner", "at": [', '"kind": "runner", "at": [20', 'triggers[0].enemies[0].at: there is no walkable'],
  [
    '"kind": "runner"',
    '"kind": "Runner"',
    'triggers[0].enemies[0].kind: Unknown kind "Runner". Did you mean "runner"?',
  ],
  ['"model": "barrel"', '"model": "barel"', 'prefabs.keg.model: Unknown model "barel". Did you mean "barrel"?'],
  ['"surface": "metal"', '"surface": "metl"', 'prefabs.pillar.surface: Unknown value "metl". Did you mean "metal"?'],
  ['"count": 2', '"count": 51', 'enemies[0].count: 51 is too large. Give at most 50.'],
])('with %s made %s, the mistake has its line and its fix', async (from, to, message) => {
  const line = FROZEN.split('\n').findIndex((text) => text.includes(from)) + 1;
  const opening = createSimulation(rules, { level: { name: 'yard.json', text: FROZEN.replace(from, to) } });

  await expect(opening).rejects.toThrow(`yard.json, line ${line}: `);
  await expect(opening).rejects.toThrow(message);
});

test.each([
  [{ objectives: Array(17).fill({ kind: 'relay', at: [5, 0, 5] }) }, /objectives\[16\]: .*at most 16 objectives/],
  [{ enemies: Array(121).fill({ kind: 'runner', at: [5, 0, 5], count: 50 }) }, /enemies\[120\].count: .*6000 enemies/],
])('a level with more than the game can hold is refused (%#)', async (fields, message) => {
  await expect(openArena(fields)).rejects.toThrow(message);
});

test('a relay among the objects is scenery in version 1, and an objective from version 2', async () => {
  const objects = [{ prefab: 'relay', at: [5, 0, 5] }];
  const [first, second] = [await openArena({ objects }), await openArena({ version: 2, objects })];

  expect([first, second].map(({ world }) => world.query(Objective).length)).toEqual([0, 1]);
  expect([first, second].map(({ world }) => heightAt(world, 5, 5))).toEqual([expect.closeTo(7), expect.closeTo(4)]);
});

test('objectives are played by their step and then as listed, and need no name', async () => {
  const { world } = await openArena({
    objectives: [
      { kind: 'extraction', at: [9, 0, 9], step: 1 },
      { kind: 'relay', at: [5, 0, 5] },
      { kind: 'relay', name: 'Mast', at: [-5, 0, 5] },
    ],
  });

  expect(Array.from(world.query(Objective), (entity) => world.get(entity, Objective))).toMatchObject([
    { name: 'Relay', order: 0 },
    { name: 'Mast', order: 1 },
    { name: 'Extraction point', order: 2 },
  ]);
});

test.each([
  [0, 0],
  [90, 1],
])('a long trigger beside the player, turned by %i degrees, fires %i times', async (turn, times) => {
  const { run, seen } = await openArena({ triggers: [{ at: [4, 1, 0], size: [1, 2, 10], turn, message: 'Halt' }] });
  run(0.2);

  expect(seen(Message)).toHaveLength(times);
});

test('an explosive with no mass is a loose barrel, and any block with a mass is a prop', async () => {
  const { world } = await openArena({
    prefabs: { mine: { explosive: true, surface: 'metal', colliders: [{ shape: 'sphere', radius: 0.3 }] } },
    objects: [
      { prefab: 'mine', at: [5, 1, 5] },
      { ...block([9, 0, 9], [1, 1, 1]), mass: 7 },
    ],
  });

  expect(Array.from(world.query(Prop), (prop) => [world.get(prop, Prop), world.get(prop, Surface)])).toMatchObject([
    [{ mass: 40, explosive: true }, { kind: 'metal' }],
    [{ mass: 7, explosive: false }, { kind: 'stone' }],
  ]);
});

test("the range's yard is there in an edited range, but not in another level", async () => {
  const carsIn = async (name) =>
    (await createSimulation(rules, { scenario: 'range', level: { name, text: range.text } })).world.query(Car).length;

  expect([await carsIn(editedName(range)), await carsIn('other.json')]).toEqual([1, 0]);
});

test('a misspelt choice is refused, where ignoring it would start another match than was asked for', async () => {
  await expect(createSimulation(rules, { choices: { dificulty: 'hard' } })).rejects.toThrow(
    'Did you mean "difficulty"?',
  );
});
