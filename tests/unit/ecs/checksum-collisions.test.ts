// How often the checksum and the hash fail to tell two states apart that differ only slightly, and in a regular way.

import { describe, expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { bool, defineComponent, f32, Random, u32, vec3 } from '../../../engine/index.ts';
import { checksumVersion1 } from '../../../engine/replay/version-1.ts';
import { hashWorld } from '../../../engine/sim/checks/hash.ts';

const Tag = defineComponent('collisions.Tag');
const OtherTag = defineComponent('collisions.OtherTag');
const Unit = defineComponent('collisions.Unit', { flag: u32(), lit: bool(), left: f32(), right: f32(), place: vec3() });

const ENTITIES = 160;
const PAIRS = 2048;

function populate() {
  const world = new WorldState(ENTITIES + 2);
  for (let count = 0; count < ENTITIES; count++) world.add(world.spawn(), Unit);
  return world;
}

function swap(column, first, second, otherColumn = column) {
  [column[first], otherColumn[second]] = [otherColumn[second], column[first]];
}

/** Each prepares a state around two different entities, and returns the small change to make to it. */
const NEAR_MISSES = {
  'a tag moves to another entity'(world, from, to) {
    world.remove(to, Tag);
    world.add(from, Tag);
    return () => {
      world.remove(from, Tag);
      world.add(to, Tag);
    };
  },
  'two entities trade tags'(world, first, second) {
    const give = (tagged, other) => {
      world.remove(tagged, OtherTag);
      world.remove(other, Tag);
      world.add(tagged, Tag);
      world.add(other, OtherTag);
    };
    give(first, second);
    return () => give(second, first);
  },
  'a flag of a word moves'(world, from, to) {
    const { flag } = world.store(Unit);
    flag.fill(0)[from] = 1;
    return () => swap(flag, from, to);
  },
  'a flag of a byte moves'(world, from, to) {
    const { lit } = world.store(Unit);
    lit.fill(0)[from] = 1;
    return () => swap(lit, from, to);
  },
  'two rows are swapped'(world, first, second) {
    const rows = [first, second].map((entity) => ({ flag: entity, left: entity / 2, place: [entity, 0, 1] }));
    for (const column of Object.values(world.store(Unit))) column.fill(0);
    world.set(first, Unit, rows[0]);
    world.set(second, Unit, rows[1]);
    return () => {
      world.set(first, Unit, rows[1]);
      world.set(second, Unit, rows[0]);
    };
  },
  'two columns are swapped'(world, first, second) {
    const { left, right } = world.store(Unit);
    left.fill(0)[first] = 1;
    right.fill(0)[second] = 1;
    return () => {
      for (const entity of [first, second]) swap(left, entity, entity, right);
    };
  },
  'two signs flip'(world, first, second) {
    const { left } = world.store(Unit);
    left.fill(0)[first] = 2;
    left[second] = -2;
    return () => {
      for (const entity of [first, second]) left[entity] *= -1;
    };
  },
  'two signs flip within a vector'(world, entity, other) {
    world.set(entity, Unit, { place: [other, 2, -3] });
    return () => world.set(entity, Unit, { place: [-other, -2, -3] });
  },
  'one count rises as another falls'(world, first, second) {
    const { flag } = world.store(Unit);
    flag[first] = 5;
    flag[second] = 5;
    return () => {
      flag[first]++;
      flag[second]--;
    };
  },
  'an entity without components is replaced'(world) {
    const bare = world.spawn();
    return () => {
      world.despawn(bare);
      world.spawn();
    };
  },
};

function measure(world) {
  const hash = hashWorld(world.snapshot(false));
  const [hashHigh, hashLow] = [hash.slice(0, 8), hash.slice(8)].map((half) => Number.parseInt(half, 16));
  return { checksum: world.checksum(), hashHigh, hashLow, version1: checksumVersion1(world) };
}

/** For each pair of states, the bits in which each measure differs. */
function compareMany(name) {
  const random = new Random(12);
  const world = populate();

  return Array.from({ length: PAIRS }, () => {
    const first = 1 + random.below(ENTITIES);
    const second = 1 + ((first + random.below(ENTITIES - 1)) % ENTITIES);
    if (world.entityCount > ENTITIES) world.despawn(ENTITIES + 1);

    const change = NEAR_MISSES[name](world, first, second);
    const before = measure(world);
    change();
    const after = measure(world);
    return Object.fromEntries(Object.keys(before).map((key) => [key, before[key] ^ after[key]]));
  });
}

describe.each(Object.keys(NEAR_MISSES))('when %s', (name) => {
  const differences = compareMany(name);
  const collisions = (key, mask = -1) => differences.filter((bits) => (bits[key] & mask) === 0).length;

  // Collisions of all 32 bits are too rare to count, so the rate is measured on parts of them.
  test.each(['checksum', 'hashHigh', 'hashLow'])('%s always changes, and its bits as if at random', (key) => {
    expect(collisions(key)).toBe(0);
    for (let shift = 0; shift < 32; shift += 8) expect(collisions(key, 0xff << shift)).toBeLessThan((3 * PAIRS) / 256);
    for (let bit = 0; bit < 32; bit++) expect(Math.abs(collisions(key, 1 << bit) / PAIRS - 0.5)).toBeLessThan(0.06);
  });

  // Sixteen good bits would miss one in 65,536. Version 1 does see changes to words that lie side by side.
  if (name !== 'two signs flip within a vector') {
    test('the checksum of version 1 misses over one in 100', () => {
      expect(collisions('version1')).toBeGreaterThan(PAIRS / 100);
    });
  }
});

test.each([
  ['a tag on 1, 5 and 9 or on 1, 6 and 9', (world, entity) => [1, entity, 9].map((id) => world.add(id, Tag)), [5, 6]],
  ['a flag on 3 or on 35', (world, entity) => world.set(entity, Unit, { flag: 1 }), [3, 35]],
])('%s is told apart, though not by version 1', (_, prepare, entities) => {
  const [first, second] = entities.map((entity) => {
    const world = populate();
    prepare(world, entity);
    return measure(world);
  });

  expect(Object.keys(first).filter((key) => first[key] === second[key])).toEqual(['version1']);
});
