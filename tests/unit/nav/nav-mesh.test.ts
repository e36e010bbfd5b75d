// Baking a mesh, and finding and moving points on it.

import { describe, expect, test } from 'vitest';
import { Random } from '../../../engine/math/random.ts';
import { bakeNavMesh, NavPoint } from '../../../engine/nav/index.ts';
import { soupOf, YARD } from './town.ts';

const mesh = await bakeNavMesh(soupOf(YARD));

function at(x: number, y: number, z: number) {
  const point = new NavPoint().read([x, y, z]);
  expect(mesh.locate(point, 1)).toBe(true);
  return point;
}

describe('baking', () => {
  test('the same triangles give the mesh already made, and other triangles or options do not', async () => {
    const first = await bakeNavMesh(soupOf(YARD));
    expect(await bakeNavMesh(soupOf(YARD))).toBe(first);
    expect(await bakeNavMesh(soupOf(YARD.slice(0, 2)))).not.toBe(first);
    expect(await bakeNavMesh(soupOf(YARD), { radius: 1 })).not.toBe(first);
  });

  test.each([
    ['nothing', []],
    ['only a post', [[0, 0, 0, 0.3, 3, 0.3]]],
    ['only a cliff', [[0, 0, 0, 10, 20, 5, 0]]],
  ])('a level with %s is refused with the fix', async (_, blocks) => {
    await expect(bakeNavMesh(soupOf(blocks as never))).rejects.toThrow(/no walkable ground\. Add a fixed floor/);
  });

  test('a start far from the ground, and a broken triangle, are named', async () => {
    await expect(bakeNavMesh(soupOf(YARD), { from: [[90, 0, 0]] })).rejects.toThrow('the start, [90, 0, 0]');

    const broken = soupOf(YARD);
    broken.indices[4] = 9999;
    await expect(bakeNavMesh(broken)).rejects.toThrow('Triangle 1 has a corner');
  });

  test('with a start, roofs and the insides of solids are dropped', async () => {
    const kept = await bakeNavMesh(soupOf(YARD), { from: [[0, 0, 15]] });
    expect(kept.locate(new NavPoint().read([0, 6, 0]), 2)).toBe(false);
    expect(kept.locate(new NavPoint().read([0, 0, 0]), 2)).toBe(false);
    expect(kept.locate(new NavPoint().read([13, 4, -10]), 0.1)).toBe(true);
  });
});

describe('locating', () => {
  test('heights are exact on the floor, a kerb, a ramp, and both storeys of a deck', () => {
    expect(at(0, 0.4, 15).y).toBeCloseTo(0, 4);
    expect(at(-8.1, 0, 14).y).toBeCloseTo(0.15, 4);
    expect(at(-7.9, 0, 14).y).toBeCloseTo(0, 4);
    expect(at(12, 2, 1).y).toBeCloseTo(2, 4);
    expect(at(13, 0.5, -10).y).toBeCloseTo(0, 4);
    expect(at(13, 4.5, -10).y).toBeCloseTo(4, 4);
  });

  test('a crate top is cut off from the floor, and the nearest floor to it can be asked for', () => {
    const floor = at(0, 0, 15);
    const top = at(-12.5, 1.2, -12.5);
    expect(mesh.connected(floor.polygon, top.polygon)).toBe(false);
    expect(mesh.connected(floor.polygon, at(13, 4, -10).polygon)).toBe(true);

    expect(mesh.locate(top, 4, floor.polygon)).toBe(true);
    expect(top.y).toBeCloseTo(0);
  });

  test('a point out of reach stays where it is', () => {
    const point = new NavPoint().read([40, 0, 0]);
    expect(mesh.locate(point, 5)).toBe(false);
    expect(point).toMatchObject({ x: 40, polygon: -1 });
  });
});

describe('moving', () => {
  test('a step into a wall slides along it, a radius away', () => {
    const point = at(0, 0, 6);
    expect(mesh.slide(point, [2, 0, -3])).toBe(true);
    expect(point.x).toBeCloseTo(2, 0);
    expect(point.z).toBeGreaterThan(5.3);
  });

  test('random steps of any length never enter the house, leave the floor or change storey', () => {
    const random = new Random(1);
    const point = at(0, 0, 15);
    const stored = new Float32Array(3);

    for (let count = 0; count < 30_000; count++) {
      const reach = count % 50 === 0 ? 30 : 0.6;
      const { y } = point;
      mesh.slide(point, [random.between(-reach, reach), 0, random.between(-reach, reach)]);
      point.write(stored);
      point.read(stored, 0, point.polygon);

      const fromCentre = Math.max(Math.abs(point.x), Math.abs(point.z));
      if (!(fromCentre > 5.1 && fromCentre < 20) || (reach < 1 && Math.abs(point.y - y) > 0.6)) {
        expect.fail(`Step ${count} ended at ${stored}`);
      }
    }
  });

  test('a straight line is clear in the open, and not through the house or to another storey', () => {
    expect(mesh.isClear(at(-15, 0, 8), at(8, 0, 15))).toBe(true);
    expect(mesh.isClear(at(12, 0, 12), at(12, 4, -10))).toBe(true);
    expect(mesh.isClear(at(0, 0, 10), at(0, 0, -10))).toBe(false);
    expect(mesh.isClear(at(10, 0, -10), at(15, 4, -10))).toBe(false);
  });
});

test('debug edges outline the floor', () => {
  const { walls, seams } = mesh.debugEdges();
  expect(Math.max(...walls)).toBeGreaterThan(19);
  expect(walls.length % 6).toBe(0);
  expect(seams.length).toBeGreaterThan(0);
});
