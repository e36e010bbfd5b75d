import fc from 'fast-check';
import { quat } from 'gl-matrix';
import { atan2, cos, Quat, Random, sin, Vec3 } from 'retake-engine';
import { expect, test } from 'vitest';

const number = (reach) => fc.double({ min: -reach, max: reach, noNaN: true });
const check = (property) => fc.assert(property, { seed: 3, numRuns: 2000 });
const draw = (random, count) => Array.from({ length: count }, () => random.next());

test('sine and cosine are within 1e-9 of the native ones', () => {
  check(
    fc.property(fc.integer({ min: -1e8, max: 1e8 }), (steps) => {
      const angle = steps / 1e5;
      expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-9);
      expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-9);
    }),
  );
});

test('atan2 is within 1e-9 of the native one, and 0 at the origin', () => {
  const coordinate = fc.integer({ min: -1000, max: 1000 });
  check(fc.property(coordinate, coordinate, (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-9));
  expect(atan2(0, 0)).toBe(0);
});

test('angles give the rotation that turns -Z into their direction', () => {
  check(
    fc.property(number(7), number(1.5), number(3), (yaw, pitch, roll) => {
      const expected = quat.create();
      quat.rotateZ(expected, quat.rotateX(expected, quat.rotateY(expected, expected, yaw), pitch), roll);
      const rotation = Quat.fromAngles(Quat.create(), yaw, pitch, roll);
      const turned = Vec3.transformQuat(Vec3.create(), [0, 0, -1], rotation);

      expect(quat.dot(rotation, expected)).toBeCloseTo(1, 5);
      expect(Vec3.distance(turned, Vec3.fromAngles(Vec3.create(), yaw, pitch))).toBeLessThan(1e-8);
    }),
  );
});

test('a random stream repeats from its seed, differs from its neighbours and is even', () => {
  expect(draw(new Random(5), 9)).toEqual(draw(new Random(5), 9));
  expect(new Set([...draw(new Random(5), 500), ...draw(new Random(6), 500)]).size).toBe(1000);

  // Systems mostly take the first number of each tick's stream.
  const random = new Random();
  const counts = new Array(10).fill(0);
  for (let tick = 0; tick < 20_000; tick++) {
    random.reseed(1, 2, tick);
    counts[random.below(10)]++;
  }
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(160);
});
