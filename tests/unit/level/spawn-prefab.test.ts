import { Random, Transform } from 'retake-engine';
import { spawnPrefab } from 'retake-engine/level';
import { castRay, createHit } from 'retake-engine/physics';
import { expect, test } from 'vitest';
import { Coin, coin, start } from './yard.ts';

const open = async () => ({ world: (await start({})).world, random: new Random(1) });

test('a prefab that code places gets its values, or their defaults', async () => {
  const context = await open();
  const rich = spawnPrefab(context, coin, { at: [1, 2, 3], values: { worth: 5 } });
  const plain = spawnPrefab(context, 'coin', { at: [0, 0, 0] });

  expect([rich, plain].map((entity) => context.world.get(entity, Coin).worth)).toEqual([5, 1]);
  expect(context.world.get(rich, Transform).position).toEqual([1, 2, 3]);
});

test('a fixed one becomes an entity with a body of its own', async () => {
  const context = await open();
  const block = spawnPrefab(context, 'block', { at: [8, 0, 8], scale: [1, 3, 1] });
  const hit = createHit();

  castRay(context.world, [8, 10, 8], [0, -1, 0], 20, hit);
  expect([hit.entity, hit.distance]).toEqual([block, expect.closeTo(7)]);
});

test('a misspelt name is refused', async () => {
  const context = await open();
  expect(() => spawnPrefab(context, 'coim', { at: [0, 0, 0] })).toThrow('Did you mean "coin"?');
});
