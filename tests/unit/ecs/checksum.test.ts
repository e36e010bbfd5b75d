// The checksum that is taken after every tick.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { defineComponent, f32, f64, u8, u32, vec3 } from '../../../engine/index.ts';

const Mixed = defineComponent('test.Mixed', {
  place: vec3(1, 2, 3),
  single: f32(),
  double: f64(),
  byte: u8(),
  word: u32(),
});
/** Neighbours, short gaps and long ones. */
const MEMBERS = [1, 2, 3, 4, 5, 9, 30, 31, 60];

function populate() {
  const world = new WorldState(64);
  for (let count = 0; count < 64; count++) world.spawn();
  for (const entity of MEMBERS) world.add(entity, Mixed);
  return world;
}

test('of a world that has stood still is that of the same world made afresh, whatever then changes', () => {
  const edit = fc.record({
    entity: fc.constantFrom(1, 2, 299, 300, 320, 601),
    values: fc.constantFrom(
      {},
      {},
      { single: -0 },
      { single: 0 },
      { place: [1, 2, 4] },
      { byte: 7 },
      { word: 2 ** 31 },
      null,
    ),
  });

  const property = fc.property(fc.array(edit, { minLength: 10 }), (edits) => {
    const world = new WorldState(601);
    while (world.hasRoom()) world.spawn();
    for (let entity = 1; entity <= 601; entity++) if (entity <= 300 || entity >= 320) world.add(entity, Mixed);

    for (const { entity, values } of edits) {
      for (let tick = 0; tick < 3; tick++) world.checksum();
      if (!values) world.remove(entity, Mixed);
      else if (world.has(entity, Mixed)) world.set(entity, Mixed, values);

      const fresh = new WorldState(601);
      fresh.restore(world.snapshot());
      expect(world.checksum()).toBe(fresh.checksum());
    }
  });
  fc.assert(property, { seed: 3, numRuns: 10 });
});

test('follows the last bit of every field of every member', () => {
  const before = populate().checksum();
  const changes = [
    { place: [1, 2, 3 + 2 ** -22] },
    { single: 2 ** -149 },
    { double: 2 ** -1074 },
    { byte: 1 },
    { word: 1 },
  ];

  for (const entity of MEMBERS) {
    for (const change of [...changes, { place: [-1, 2, -3] }]) {
      const world = populate();
      world.set(entity, Mixed, change);
      expect(world.checksum(), `${JSON.stringify(change)} of ${entity}`).not.toBe(before);
    }
  }
});

test('is NaN for a NaN in any float, and not for infinity or an integer with the same bits', () => {
  for (const entity of MEMBERS) {
    for (const [field, index] of [
      ['place', entity * 3 + 2],
      ['single', entity],
      ['double', entity],
    ]) {
      const world = populate();
      world.store(Mixed).word[entity] = 0x7fc0_0000;
      world.store(Mixed)[field][index] = -Infinity;
      expect(world.checksum()).not.toBeNaN();

      world.store(Mixed)[field][index] = Number.NaN;
      expect(world.checksum()).toBeNaN();
    }
  }
});

test('depends on the state alone, whatever led to it', () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 64 })), (toggled) => {
    const world = populate();
    for (const entity of toggled) {
      if (world.has(entity, Mixed)) world.remove(entity, Mixed);
      else world.add(entity, Mixed, { single: entity });
      world.checksum();
    }

    const restored = populate();
    restored.checksum();
    restored.restore(world.snapshot());
    expect(restored.checksum()).toBe(world.checksum());
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});
