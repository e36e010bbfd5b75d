// A character that finds itself inside a solid ends up standing beside it or on it.

import fc from 'fast-check';
import { Quat, Transform, teleport } from 'retake-engine';
import { Character, overlap } from 'retake-engine/physics';
import { expect, onTestFinished, test } from 'vitest';
import { box, character, createYard, drive, positionOf, put } from './yard.ts';

const CORE = { kind: 'capsule', radius: 0.3, height: 1.35 } as const;

async function settle(build, start = [0, 0, 0]) {
  const sim = await createYard(build);
  onTestFinished(() => sim.dispose());
  const entity = character(sim.world, start);

  return { sim, entity, place: drive(sim, entity, [0, 0], 90).at(-1) };
}

function expectStanding({ sim, entity }) {
  const [x, y, z] = positionOf(sim.world, entity);

  expect(y).toBeGreaterThan(-0.001);
  expect(sim.world.get(entity, Character).grounded).toBe(true);
  expect(overlap(sim.world, CORE, [x, y + 1.075, z], { ignore: entity })).toEqual([]);
}

test.each([
  ['a block', (world) => box(world, [0, 1.5, 0], [4, 3, 4])],
  ['a large block', (world) => box(world, [0, 5, 0], [10, 10, 10])],
  ['a block that is sunk through the floor', (world) => box(world, [0, 4, 0], [20, 12, 20])],
  ['a slab at chest height', (world) => box(world, [0, 2, 0], [6, 2, 6])],
  ['a row of blocks', (world) => [-2, -1, 0, 1, 2].map((x) => box(world, [x + 0.2, 5, 0], [1, 10, 12]))],
  ['a platform', (world) => box(world, [0, 1.5, 0], [4, 3, 4], { type: 'kinematic' })],
  ['a pillar', (world) => put(world, [0, 5, 0], [{ kind: 'cylinder', radius: 3, height: 10 }])],
  ['a loose crate', (world) => box(world, [0, 1.5, 0], [3, 3, 3], { type: 'dynamic', mass: 100 })],
])('a character that starts inside %s ends up standing clear', async (_, build) => {
  expectStanding(await settle(build));
});

test('it goes to the top of a low, wide block, and to the side of a tall one', async () => {
  const low = await settle((world) => box(world, [0, 1.5, 0], [20, 3, 20]));
  const tall = await settle((world) => box(world, [1, 10, 0], [8, 20, 20]));

  expect(low.place).toEqual([0, expect.closeTo(3), 0]);
  expect(tall.place).toEqual([expect.closeTo(-3.7, 0), expect.closeTo(0), 0]);
});

test('it is not pushed off the edge of the world', async () => {
  const settled = await settle((world) => box(world, [23.5, 10, 0], [3, 20, 10]), [24.5, 0, 0]);

  expectStanding(settled);
  expect(settled.place[0]).toBeLessThan(22);
});

test('a teleport into a block, as for a retry, is put right in one tick and drawn as a cut', async () => {
  const { sim, entity } = await settle((world) => box(world, [10, 1.5, 0], [8, 3, 8]));
  teleport(sim.world, entity, [10, 0, 0]);
  sim.step();

  expect(sim.world.get(entity, Transform)).toMatchObject({ position: [10, expect.closeTo(3), 0], teleports: 2 });
});

test('a start that a plain push sets right is only pushed', async () => {
  const { sim, entity, place } = await settle((world) => box(world, [0.3, 1.5, 0], [1, 3, 8]));

  expect(place).toEqual([expect.closeTo(-0.554, 3), expect.closeTo(0), expect.closeTo(0)]);
  expect(sim.world.get(entity, Transform).teleports).toBe(0);
});

test('a lift that comes down on a character and draws back leaves it where it stood', async () => {
  let lift: number;
  const { sim, entity } = await settle((world) => {
    lift = box(world, [0, 2.5, 0], [4, 1, 4], { type: 'kinematic' });
  });

  for (let tick = 0; tick <= 120; tick++) {
    sim.world.set(lift, Transform, { position: [0, 1.7 + Math.abs(tick - 60) / 60, 0] });
    sim.step();
  }
  expect(sim.world.get(entity, Transform)).toMatchObject({
    position: [0, 0, 0].map((part) => expect.closeTo(part)),
    teleports: 0,
  });
});

test('no heap of turned blocks over the start leaves it inside one or under the floor', async () => {
  const float = (min, max) => fc.double({ min, max, noNaN: true });
  const block = fc.tuple(float(-2, 2), float(-2, 2), float(0.5, 8), float(0.5, 8), float(0, 3));

  const property = fc.asyncProperty(fc.array(block, { minLength: 1, maxLength: 5 }), async (blocks) => {
    const build = (world) => {
      for (const [x, z, width, height, yaw] of blocks) {
        box(world, [x, height / 2, z], [width, height, width], {}, Quat.fromAngles(Quat.create(), yaw));
      }
    };
    expectStanding(await settle(build));
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});
