import fc from 'fast-check';
import { defineComponent, Quat, quat, Vec3, vec3 } from 'retake-engine';
import { expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';

const Pose = defineComponent('test.Pose', { at: vec3(1, 2, 3), turn: quat() });
const number = fc.double({ min: -1e6, max: 1e6, noNaN: true });
const vector = fc.tuple(number, number, number);

function posedWorld() {
  const world = new WorldState(3);
  for (let count = 0; count < 3; count++) world.add(world.spawn(), Pose);
  return world;
}

test('each method writes the bits that plain indexing does, and no other row', () => {
  const writes = {
    set: (v) => [[v], () => v],
    setX: (_, k) => [[k], ([, y, z]) => [k, y, z]],
    setY: (_, k) => [[k], ([x, , z]) => [x, k, z]],
    setZ: (_, k) => [[k], ([x, y]) => [x, y, k]],
    setXZ: (v, k) => [[v, k], ([, y]) => [v[0] * k, y, v[2] * k]],
    add: (v, k) => [[v, k], ([x, y, z]) => [x + v[0] * k, y + v[1] * k, z + v[2] * k]],
    addX: (_, k) => [[k], ([x, y, z]) => [x + k, y, z]],
    addY: (_, k) => [[k], ([x, y, z]) => [x, y + k, z]],
    addZ: (_, k) => [[k], ([x, y, z]) => [x, y, z + k]],
    addXZ: (v, k) => [[v, k], ([x, y, z]) => [x + v[0] * k, y, z + v[2] * k]],
  };
  const write = fc.tuple(fc.constantFrom(...Object.keys(writes)), fc.integer({ min: 1, max: 3 }), vector, number);

  const property = fc.property(fc.array(write, { maxLength: 20 }), (steps) => {
    const { at } = posedWorld().store(Pose);
    const plain = Float32Array.from(at);

    for (const [method, entity, v, k] of steps) {
      const [given, result] = writes[method](v, k);
      at[method](entity, ...given);
      plain.set(result(plain.subarray(entity * 3)), entity * 3);

      const expected = [...plain.subarray(entity * 3, entity * 3 + 3)];
      expect(at.get(entity)).toEqual(expected);
      expect([at.x(entity), at.y(entity), at.z(entity)]).toEqual(expected);
    }
    expect([...at]).toEqual([...plain]);
  });
  fc.assert(property, { seed: 1 });
});

test('a rotation is read and written by entity', () => {
  const world = posedWorld();
  const { turn } = world.store(Pose);

  turn.set(2, [1, 2, 3, 4]);
  expect([turn.x(2), turn.y(2), turn.z(2), turn.w(2)]).toEqual([1, 2, 3, 4]);
  expect([1, 2, 3].map((entity) => turn.get(entity))).toEqual([Quat.create(), [1, 2, 3, 4], Quat.create()]);
  expect(world.get(2, Pose).turn).toEqual([1, 2, 3, 4]);
});

test('a vector column is still an ordinary Float32Array', () => {
  const { at, turn } = posedWorld().store(Pose);

  at.set([7, 8, 9], 6);
  turn.set(Float32Array.of(1, 0, 0, 0), 4);
  expect(at).toBeInstanceOf(Float32Array);
  expect(at.slice(6, 9)).toStrictEqual(Float32Array.of(7, 8, 9));
  expect(turn.subarray(4, 8)).toStrictEqual(Float32Array.of(1, 0, 0, 0));
  expect(Vec3.read(Vec3.create(), at, 2)).toEqual([7, 8, 9]);
});

test('the NaN trap sees a write through a method', () => {
  const world = posedWorld();
  world.trapNaN();
  const { at, turn } = world.store(Pose);

  at.set([4, 5, 6], 3);
  expect(at.get(1)).toEqual([4, 5, 6]);
  expect(() => at.addY(2, Number.NaN)).toThrow('It wrote NaN to test.Pose.at of entity 2.');
  expect(() => turn.set(3, [0, Number.NaN, 0, 1])).toThrow('It wrote NaN to test.Pose.turn of entity 3.');
});

test('the functions that return a new value agree with those that write into one, and change no argument', () => {
  const angle = fc.double({ min: -7, max: 7, noNaN: true });

  const property = fc.property(vector, vector, number, angle, angle, (a, b, k, yaw, pitch) => {
    const [first, second] = [Quat.euler(yaw, pitch), Quat.euler(pitch, 0, yaw)];
    for (const argument of [a, b, first, second]) Object.freeze(argument);

    expect(Vec3.sum(a, b)).toEqual(Vec3.add([], a, b));
    expect(Vec3.difference(a, b)).toEqual(Vec3.subtract([], a, b));
    expect(Vec3.scaled(a, k)).toEqual(Vec3.scale([], a, k));
    expect(Vec3.moved(a, b, k)).toEqual(Vec3.scaleAndAdd([], a, b, k));
    expect(Vec3.mixed(a, b, k)).toEqual(Vec3.lerp([], a, b, k));
    expect(Vec3.normalized(a)).toEqual(Vec3.normalize([], a));
    expect(Vec3.crossProduct(a, b)).toEqual(Vec3.cross([], a, b));
    expect(Vec3.raised(a, k)).toEqual(a.with(1, a[1] + k));
    expect(Vec3.distanceXZ(a, b)).toBe(Vec3.distance(Vec3.horizontal(a), Vec3.horizontal(b)));
    expect(Vec3.distance(Vec3.rotated([0, 0, -1], first), Vec3.forward(yaw, pitch))).toBeLessThan(1e-6);

    const unit = Vec3.normalized(a);
    const twice = Vec3.rotated(Vec3.rotated(unit, second), first);
    const both = Quat.product(first, second);
    expect(Vec3.distance(Vec3.rotated(unit, both), twice)).toBeLessThan(1e-6);
    expect(Vec3.distance(Vec3.rotated(twice, Quat.inverse(both)), unit)).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 1 });
});
