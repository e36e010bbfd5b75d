// Flow fields and paths.

import { expect, test } from 'vitest';
import { Random } from '../../../engine/math/random.ts';
import { bakeNavMesh, FlowField, type NavMesh, NavPoint } from '../../../engine/nav/index.ts';
import { soupOf, town, YARD } from './town.ts';

const yard = await bakeNavMesh(soupOf(YARD));
const streets = await bakeNavMesh(soupOf(town()), { from: [[0, 0, 0]] });

function at(mesh: NavMesh, x: number, y: number, z: number) {
  const point = new NavPoint().read([x, y, z]);
  expect(mesh.locate(point, 30)).toBe(true);
  return point;
}

function anywhere(random: Random) {
  return at(streets, random.between(-80, 80), 0, random.between(-80, 80));
}

test('a path is pulled tight round the corners of a house', () => {
  const path = new FlowField(yard).leadTo(at(yard, -1, 0, -12)).path(at(yard, -1, 0, 8));
  const length = path.reduce((sum, [x, , z], index) => {
    const [lastX, , lastZ] = path[index - 1] ?? [-1, 0, 8];
    return sum + Math.hypot(x - lastX, z - lastZ);
  }, 0);

  expect(path.at(-1)).toEqual([-1, 0, -12]);
  expect(length).toBeGreaterThan(5 + 10 + 8);
  expect(length).toBeLessThan(25.5);
});

test('the way from under a deck to its top is by the ramp', () => {
  const path = new FlowField(yard).leadTo(at(yard, 13, 4, -10)).path(at(yard, 13, 0, -10));
  expect(Math.max(...path.map(([, , z]) => z))).toBeGreaterThan(4);
  expect(path.at(-1)?.[1]).toBeCloseTo(4);
});

test('there is no way to a place that is cut off', () => {
  const field = new FlowField(yard).leadTo(at(yard, 0, 6, 0));
  const floor = at(yard, 0, 0, 15);
  expect(field.distance(floor)).toBe(Infinity);
  expect(field.steer(floor, new NavPoint())).toBe(false);
  expect(field.path(floor)).toEqual([]);
});

test('walkers that steer only every sixth step all arrive, by ways no longer than the field promised', () => {
  const random = new Random(2);
  const field = new FlowField(streets);
  const corner = new NavPoint();

  for (let trip = 0; trip < 300; trip++) {
    const [walker, target] = [anywhere(random), anywhere(random)];
    field.clearance = random.between(0.1, 1);
    const allowed = field.leadTo(target).distance(walker) * 1.15 + 1;

    let steps = 0;
    while (Math.hypot(target.x - walker.x, target.z - walker.z) > 0.3 && steps * 0.05 < allowed) {
      if (steps++ % 6 === 0) field.steer(walker, corner);
      const scale = 0.05 / (Math.hypot(corner.x - walker.x, corner.z - walker.z) || 1);
      streets.slide(walker, [(corner.x - walker.x) * scale, 0, (corner.z - walker.z) * scale]);
    }
    expect(steps * 0.05, `trip ${trip}, at ${walker.x}, ${walker.z}`).toBeLessThan(allowed);
  }
});

test('answers do not depend on what the field was asked before', () => {
  const random = new Random(5);
  const used = new FlowField(streets);

  for (let round = 0; round < 10; round++) {
    const target = anywhere(random);
    used.leadTo(target);

    for (let question = 0; question < 40; question++) {
      const from = anywhere(random);
      const fresh = new FlowField(streets).leadTo(target);
      expect([used.distance(from), used.path(from)]).toEqual([fresh.distance(from), fresh.path(from)]);
    }
  }
});
