// Levels within the format's limits that would still stall the game.

import { Appearance } from 'retake-engine';
import { defineLevelFormat } from 'retake-engine/level';
import { expect, test } from 'vitest';
import { FLOOR, start } from './yard.ts';

const loose = { model: 'crate', mass: 25, colliders: [{ shape: 'box', size: [0.9, 0.9, 0.9], at: [0, 0.45, 0] }] };
const open = (objects: object[], format?) => start({ prefabs: { loose }, objects: [FLOOR, ...objects] }, format);

const crates = (count: number, at: (index: number) => number[]) =>
  Array.from({ length: count }, (_, index) => ({ prefab: 'loose', at: at(index) }));

test('props on one spot are refused, with the place of one', async () => {
  await expect(open(crates(500, () => [5, 0, 5]))).rejects.toThrow(
    /objects\[\d+\].*"loose" at \[5, 0, 5\] lies inside \d+ other shapes.*Give each prop its own "at"/,
  );
});

test('as many in a tight stack open, and so do a hundred on one spot', async () => {
  const stack = crates(400, (index) => [
    5 + (index % 10) * 0.9,
    Math.floor(index / 100) * 0.9,
    (Math.floor(index / 10) % 10) * 0.9,
  ]);
  const { world } = await open([...stack, ...crates(100, () => [-9, 0, 5])]);

  expect(world.query(Appearance).length).toBe(500);
});

test('a level too large to bake names its largest object', async () => {
  const storeys = Array.from({ length: 40 }, (_, storey) => ({
    prefab: 'block',
    at: [0, 4 + storey * 4, 0],
    scale: [storey === 6 ? 250 : 240, 1, 240],
  }));

  await expect(open(storeys, defineLevelFormat({ navigation: true }))).rejects.toThrow(
    /objects\[7\].*"block" is the largest object, at 250 by 240 m.*too large for a navigation mesh/,
  );
});
