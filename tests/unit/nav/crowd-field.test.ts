// Where a walker in a crowd finds room.

import { beforeAll, expect, test } from 'vitest';
import { bakeNavMesh, CrowdField, NavPoint } from '../../../engine/nav/index.ts';

/** A floor from -20 to 20 along x, and from -20 to 2 along z. */
const FLOOR = {
  positions: new Float32Array([-20, 0, -20, -20, 0, 2, 20, 0, 2, 20, 0, -20]),
  indices: new Uint32Array([0, 1, 2, 0, 2, 3]),
};

let mesh;
beforeAll(async () => {
  mesh = await bakeNavMesh(FLOOR);
});

function pointAt(x, z) {
  const point = new NavPoint().read([x, 0, z]);
  mesh.locate(point, 1);
  return point;
}

/** One walker to the square metre, in a rectangle. */
function fieldWith(leastX, mostX, leastZ, mostZ) {
  const positions = [0, 0, 0];
  for (let x = leastX; x <= mostX; x++) for (let z = leastZ; z <= mostZ; z++) positions.push(x, 0, z);

  const entities = Array.from({ length: positions.length / 3 - 1 }, (_, index) => index + 1);
  return new CrowdField(mesh).fill(entities, positions);
}

function steer(field, [x, z], density, heading?) {
  const waypoint = pointAt(15, z);
  const speed = field.steer(pointAt(x, z), waypoint, density, heading);
  return { speed, x: waypoint.x, z: waypoint.z };
}

test('a walker goes on at full speed until the ground ahead is more crowded than it likes', () => {
  const field = fieldWith(-19, 19, -19, 1);

  expect(steer(field, [0, -10], 1.01)).toEqual({ speed: 1, x: 15, z: -10 });
  expect(steer(field, [0, -10], 0.8)).toEqual({ speed: 0.35, x: 15, z: -10 });
});

test('it goes round a crowd on the side that has room', () => {
  expect(steer(fieldWith(1, 8, -11, -2), [0, -10], 0.3).z).toBeLessThan(-11);
  expect(steer(fieldWith(1, 8, -18, -9), [0, -10], 0.3).z).toBeGreaterThan(-9);
});

test('with room on both sides it keeps to its heading', () => {
  const field = fieldWith(1, 8, -11, -9);

  expect(steer(field, [0, -10], 0.3, [0, 0, -1]).z).toBeLessThan(-11);
  expect(steer(field, [0, -10], 0.3, [0, 0, 1]).z).toBeGreaterThan(-9);
});

test('it does not take the empty ground beyond a wall for room', () => {
  expect(steer(fieldWith(-19, 19, -19, 1), [0, 0.5], 0.3)).toMatchObject({ x: 15, z: 0.5 });
});

test('filling forgets the last crowd, and a density that is not above 0 is named', () => {
  const field = fieldWith(-19, 19, -19, 1).fill([], []);

  expect(steer(field, [0, -10], 0.01).speed).toBe(1);
  expect(() => steer(field, [0, -10], 0)).toThrow('the density 0');
});

test('`slideLevel` ends where `slide` does, at the height from which it began', () => {
  const [slid, level] = [pointAt(0, 0), Object.assign(pointAt(0, 0), { y: 0.25 })];

  expect([mesh.slide(slid, [4, 0, 9]), mesh.slideLevel(level, [4, 0, 9])]).toEqual([true, true]);
  expect({ ...level }).toEqual({ ...slid, y: 0.25 });
  expect(slid.y).toBeCloseTo(0);
});
