// tests/fixtures/level-v2 is a real export from Blender, and a level of version 2 on top of it.

import { readFileSync } from 'node:fs';
import { createSimulation } from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { Joint } from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { beforeEach, expect, test, vi } from 'vitest';
import { gltfLevelText } from '../../../../engine/level/gltf-file.ts';
import { Coin, simOf } from '../yard.ts';
import { groundAt, named } from './scene.ts';

const url = new URL('../../../fixtures/level-v2/yard.level.json', import.meta.url);
const FILE = { name: 'yard.level.json', text: readFileSync(url, 'utf8'), url: url.href };

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

test("Blender's export opens whole", async () => {
  const { world } = await createSimulation(simOf({ ...FILE, text: gltfLevelText('yard.glb') }));
  const level = levelOf(world);

  expect(level.start).toMatchObject({ at: [0, 0, 8], turn: 30 });
  expect(level.objects).toHaveLength(20);
  expect(Object.fromEntries(level.objects.map((object) => [object.name, object]))).toMatchObject({
    'Arch.001/Post': { at: [4, 1, -5], scale: [0.4, 2, 0.4] },
    'Arch/Beam': { prefab: { solids: [{ kind: 'box' }] } },
    'Rock-convcol': { prefab: { solids: [{ kind: 'hull' }] } },
    Banner: { tint: '#ff7c00', prefab: { solids: [] } },
    Crate: { body: { type: 'dynamic', mass: 20 } },
    Lift: { move: { to: [-5, 3, -8], seconds: 3 } },
    'Door hinge': { values: { body: 'Door', min: -80, max: 80 } },
    Gate: { values: { size: [6, 2, 1], opens: 'Door', guards: [{ at: [3, 0, -7], values: { mood: 'angry' } }] } },
    Lamp: { values: { colour: '#ffbc7c', intensity: expect.closeTo(1000 / (4 * Math.PI * Math.PI)) } },
    'Beam light': { pitch: -90, values: { angle: 22.5, softness: 0.15 } },
    Sun: { turn: 30, pitch: -40, values: { intensity: expect.closeTo(3 / Math.PI) } },
  });
  expect(named(level, 'Fence-colonly').prefab.model).toBeUndefined();
  expect([groundAt(world, 8.2, 1), groundAt(world, 1, -14)]).toEqual([expect.closeTo(3), expect.closeTo(2)]);
  expect(level.warnings.map(({ text }) => text)).toEqual([
    'yard.glb, object "Coin.001": the property "wroth" is ignored. Did you mean "worth"?',
  ]);
});

test('the level of version 2 opens whole', async () => {
  const { world } = await createSimulation(simOf(FILE));
  const level = levelOf(world);
  const own = level.objects.filter(({ path }) => path);
  const { objects, gates, lights, joints } = JSON.parse(FILE.text.replace(/^\/\/.*/, ''));
  const written = [...objects, ...gates, { at: [12, 0, 12] }, ...lights, ...joints];

  expect(level).toMatchObject({ name: 'Yard with a swing', start: { at: [1, 0, 9], turn: -15 } });
  expect(
    own.map(({ prefab, values, body, ...fields }) => ({
      ...fields,
      ...values,
      prefab: prefab.name,
      kind: prefab.name,
      mass: body.mass,
      guards: values.guards?.map(({ prefab, at }) => ({ kind: prefab.name, at })),
    })),
  ).toMatchObject(written);
  expect(level.objects).toHaveLength(20 + written.length);
  expect(Array.from(world.query(Coin), (coin) => world.get(coin, Coin).worth)).toEqual([5, 1, 9]);
  expect(world.query(Joint)).toHaveLength(7);
});

test('it passes the sync test', async () => {
  await expect(syncTest(simOf(FILE), { ticks: 40 })).resolves.not.toThrow();
});
