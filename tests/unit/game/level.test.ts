import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSimulation, Transform } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Enemy } from '../../../game/sim/enemies/index.ts';
import { parseLevel, readBuiltInPrefabs } from '../../../game/sim/level/parse.ts';
import { Platform, Prop } from '../../../game/sim/level/scenery.ts';
import { Trigger } from '../../../game/sim/level/triggers.ts';
import { Objective } from '../../../game/sim/objectives/objective.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Pickup } from '../../../game/sim/pickups.ts';
import { Intent, Player } from '../../../game/sim/player/player.ts';
import { arenaLevel } from './arena.ts';

const FROZEN = readFileSync(new URL('../../fixtures/level-v1.json', import.meta.url), 'utf8');
const parse = (text) => parseLevel({ name: 'yard.json', text });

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

test('a byte-order mark and CRLF change nothing', () => {
  expect(parse(`\uFEFF${FROZEN.replaceAll('\n', '\r\n')}`)).toEqual(parse(FROZEN));
});

test.each([
  ['"prefab": "keg"', '"prefab": "kegg"', 'line 31: objects[4].prefab: Unknown prefab "kegg". Did you mean "keg"?'],
  [
    '"kind": "runner"',
    '"kind": "Runner"',
    'triggers[0].enemies[0].kind: Unknown value "Runner". Did you mean "runner"?',
  ],
  ['"shape": "sphere"', '"shape": "ball"', 'prefabs.pillar.colliders[3].shape: Unknown value "ball"'],
  ['"model": "barrel"', '"model": "barel"', 'prefabs.keg.model: Unknown model "barel". Did you mean "barrel"?'],
  ['"at": [1, 0, 2]', '"at": [1, 0]', 'line 6: player.at[2]: give three numbers, as [x, y, z].'],
  ['"at": [1, 0, 2]', '"at": [1,5, 0, 2]', 'give three numbers'],
  ['"at": [1, 0, 2]', '"at": ["1", 0, 2]', 'player.at[0]: expected number, but found "1".'],
  ['"at": [1, 0, 2]', '"at": [1e9, 0, 2]', 'player.at[0]: 1000000000 is too large. Give at most 256.'],
  ['"turn": 90', '"trun": 90', 'player.trun: there is no field "trun"'],
  ['"turn": 90', '"turn": 90, "turn": 0', 'line 6: "turn" is given twice.'],
  ['"name": "Mast", ', '', 'objectives[0].name: this is missing.'],
  ['"#556677"', '"grey"', 'objects[0].tint: Write a colour as "#rrggbb".'],
  ['"Frozen yard",', '"Frozen yard"', 'line 6: a comma is missing before this.'],
  ['"Frozen yard"', '“Frozen yard”', 'line 5: this is not JSON. Put words in straight double quotes'],
  ['"version": 1', '"version": 2', 'reads levels up to version 1. Update it'],
  ['"version": 1,', '', 'this is not a level'],
])('with %s made %s, the message names the file, the place and the fix', (from, to, message) => {
  expect(() => parse(FROZEN.replace(from, to))).toThrow(/^yard\.json, line \d+: /);
  expect(() => parse(FROZEN.replace(from, to))).toThrow(message);
});

test.each([
  ['empty', ' \n', 'the file is empty'],
  ['cut short', FROZEN.slice(0, FROZEN.indexOf('"spawns"')), 'Is the file cut short?'],
  ['UTF-16', Buffer.from(FROZEN, 'utf16le').toString(), 'Save it as UTF-8'],
  ['for tuning', '{ "version": 1, "tuning": {} }', 'this is a tuning file, not a level'],
  ['too long', ' '.repeat(2_000_001), 'the limit is 2000000'],
  ['too deep', '['.repeat(100_000), 'nested more than 16 deep'],
  ['too full', arenaLevel({ objects: new Array(3000).fill({ prefab: 'block' }) }).text, 'the limit is 3000'],
  ['too loose', arenaLevel({ objects: new Array(501).fill({ prefab: 'crate' }) }).text, 'at most 500 things that move'],
])('a file that is %s is refused', (_, text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test.each([
  ['"at": [1, 0, 2]', '"at": [200, 0, 2]', 'line 6: player.at: there is nothing to stand on'],
  ['"name": "Mast", "at": [', '"name": "Mast", "at": [20', 'objectives[0].at: there is nothing to stand on'],
  ['"kind": "runner", "at": [', '"kind": "runner", "at": [20', 'triggers[0].enemies[0].at: there is no walkable'],
  ['"model": "barrel"', '"model": "gone.glb", "generateCollider": "box"', 'prefabs.keg.model: Cannot load'],
])('with %s made %s, the mistake that shows while building has its line too', async (from, to, message) => {
  const line = FROZEN.split('\n').findIndex((text) => text.includes(from)) + 1;
  const opening = createSimulation(rules, { level: { name: 'yard.json', text: FROZEN.replace(from, to) } });

  await expect(opening).rejects.toThrow(`yard.json, line ${line}: `);
  await expect(opening).rejects.toThrow(message);
});

test('mesh colliders are refused past a million triangles in all', async () => {
  const level = arenaLevel({
    prefabs: { own: { model: 'shambler.glb', generateCollider: 'mesh' } },
    objects: new Array(2999).fill({ prefab: 'own' }),
  });
  const url = new URL('../../../assets/models/cast/arena.json', import.meta.url).href;

  await expect(createSimulation(rules, { scenario: 'range', level: { ...level, url } })).rejects.toThrow(
    'prefabs.own.generateCollider: mesh colliders may have 1000000 triangles in all',
  );
});

describe("a user's own model", () => {
  async function open(model, generateCollider) {
    const folder = mkdtempSync(join(tmpdir(), 'retake-level-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(
      join(folder, 'my ramp.glb'),
      readFileSync(new URL('../../../assets/models/city/ramp.glb', import.meta.url)),
    );

    const level = arenaLevel({
      prefabs: { own: { model, generateCollider } },
      objects: [{ prefab: 'own', at: [10, 0, 0], scale: [4, 2, 4] }],
    });
    const url = pathToFileURL(join(folder, level.name)).href;
    return createSimulation(rules, { scenario: 'range', level: { ...level, url } });
  }

  test.each([
    ['box', 2],
    ['hull', 1],
    ['mesh', 1],
  ])('gets a generated %s collider', async (kind, height) => {
    expect(heightAt((await open('my ramp.glb', kind)).world, 10, 0)).toBeCloseTo(height, 1);
  });

  test('that is missing is named, with the level and the prefab', async () => {
    await expect(open('gone.glb', 'box')).rejects.toThrow(/^arena\.json, line 1: prefabs\.own\.model: .*gone\.glb/);
  });
});

test('a misspelt choice is refused, where ignoring it would start another match than was asked for', async () => {
  await expect(createSimulation(rules, { choices: { dificulty: 'hard' } })).rejects.toThrow(
    'Did you mean "difficulty"?',
  );
});

test('a built-in prefab that misspells its model is refused, with its line', () => {
  const text = '{\n  "drum": { "model": "barel" }\n}';

  expect(() => readBuiltInPrefabs({ name: 'prefabs.json', text })).toThrow(
    'prefabs.json, line 2: drum.model: Unknown model "barel". Did you mean "barrel"? Or name a .glb file.',
  );
});
