// The spatial grid, against a search of everything.

import { expect, test } from 'vitest';
import { Random } from '../../../engine/math/random.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import { SpatialGrid } from '../../../engine/nav/index.ts';

const random = new Random(1);
const entities = Array.from({ length: 2000 }, (_, index) => index + 1);
const positions = Float32Array.from({ length: 2001 * 3 }, () => random.between(-120, 120));
// Cells this small make the grid wrap round nearly twice.
const grid = new SpatialGrid(2000, 1).fill(entities, positions);

const place = (): Vec3 => [random.between(-120, 120), 0, random.between(-120, 120)];
const found = (count: number) => [...grid.found.slice(0, count).sort()];

function within([x, , z]: Vec3, [endX, , endZ]: Vec3, radius: number) {
  return entities.filter((entity) => {
    const [offsetX, offsetZ, alongX, alongZ] = [
      positions[entity * 3] - x,
      positions[entity * 3 + 2] - z,
      endX - x,
      endZ - z,
    ];
    const share = Math.max(0, Math.min(1, (offsetX * alongX + offsetZ * alongZ) / (alongX ** 2 + alongZ ** 2 || 1)));
    return Math.hypot(offsetX - alongX * share, offsetZ - alongZ * share) <= radius;
  });
}

test('it finds exactly those near a point, once each', () => {
  for (const radius of [0.5, 3, 10, 40, 200]) {
    const centre = place();
    expect(found(grid.near(centre, radius))).toEqual(within(centre, centre, radius));
  }
});

test('it finds exactly those near a line, once each', () => {
  for (let count = 0; count < 60; count++) {
    const [from, to, radius] = [place(), place(), random.between(0.2, 4)];
    if (count % 5 === 0) to[2] = from[2];
    if (count % 3 === 0) to[0] = from[0];
    expect(found(grid.along(from, to, radius))).toEqual(within(from, to, radius));
  }
});

test('filling it again forgets the old content', () => {
  const small = new SpatialGrid(2000, 2).fill(entities, positions).fill([7], positions);
  expect(small.near([0, 0, 0], 500)).toBe(1);
});

test('a bad size, an entity beyond the capacity and a query without end are named', () => {
  const grid = new SpatialGrid(4, 2);

  expect(() => new SpatialGrid(4, 0)).toThrow('cellSize is 0');
  expect(() => new SpatialGrid(-1, 2)).toThrow('capacity is -1');
  expect(() => grid.fill([5], new Float32Array(18))).toThrow('Entity 5 is beyond');
  expect(() => grid.along([0, 0, 0], [0, 0, Infinity], 1)).toThrow('SpatialGrid.along');
  expect(() => grid.near([0, 0, 0], Infinity)).toThrow('SpatialGrid.near');
});
