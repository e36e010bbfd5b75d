// What sensors and bodies that report their contacts tell a game.

import { defineSingleton, defineSystem, f32, Transform, teleport } from 'retake-engine';
import { addBody, Body, Character, Enter, Exit, heightfield, Impact, resizeCharacter } from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { box, character, createYard, drive, listener, put, run, yardSim } from './yard.ts';

const BALL = { kind: 'sphere', radius: 0.5 } as const;

async function yardHearing(...types) {
  const { heard, listen } = listener(...types);
  const sim = await createYard(undefined, { after: [listen] });
  return { sim, world: sim.world, heard, visits: () => heard.map(({ type, a, b }) => [type.slice(7), a, b]) };
}

test.each([0.01, 0.1, 0.3, 0.5, 3])('walking over a sensor %s m tall is one visit', async (height) => {
  const { sim, world, visits } = await yardHearing(Enter, Exit);
  const plate = box(world, [0, height / 2, -3], [2, height, 2], { sensor: true });
  const walker = character(world);

  drive(sim, walker, [0, -4], 90);
  expect(visits()).toEqual([
    ['Enter', plate, walker],
    ['Exit', plate, walker],
  ]);
});

test('legs keep to the layers, and miss what lies under the floor', async () => {
  const { sim, world, visits } = await yardHearing(Enter);
  box(world, [0, 0.05, 0], [2, 0.1, 2], { sensor: true, collidesWith: 2 });
  box(world, [0, -0.1, 0], [2, 0.1, 2], { sensor: true });
  character(world);

  run(sim, 5);
  expect(visits()).toEqual([]);
});

const SLAB = (height) => ({ kind: 'box', size: [3, height, 3] });
const CHANGES = {
  crouches: (world, walker) => resizeCharacter(world, walker, 1.2),
  'grows wider': (world, walker) => world.set(walker, Character, { radius: 0.5 }),
  'changes layer': (world, walker) => world.set(walker, Character, { layer: 2 }),
  'is teleported within it': (world, walker) => teleport(world, walker, [0.5, 0, 0]),
  'the sensor gets new colliders': (world, _, sensor, height) =>
    addBody(world, sensor, { type: 'static', sensor: true, colliders: [SLAB(height), SLAB(height)] }),
  'the sensor becomes kinematic': (world, _, sensor) => world.set(sensor, Body, { type: 'kinematic' }),
};

test.each(
  Object.keys(CHANGES).flatMap((name) => [
    [name, 0.2],
    [name, 4],
  ]),
)('a visit goes on through a change: %s (sensor %s m tall)', async (name, height) => {
  const { sim, world, visits } = await yardHearing(Enter, Exit);
  const sensor = put(world, [0, height / 2 + 0.05, 0], [SLAB(height)], { sensor: true });
  const walker = character(world);

  run(sim, 5);
  CHANGES[name](world, walker, sensor, height);
  run(sim, 5);
  expect(visits()).toEqual([['Enter', sensor, walker]]);

  world.despawn(sensor);
  run(sim, 5);
  expect(visits().slice(1)).toEqual([['Exit', 0, walker]]);
});

test('a prop of several colliders visits once, asleep or not, and its successor in the same id visits anew', async () => {
  const { sim, world, visits } = await yardHearing(Enter, Exit);
  const sensor = box(world, [0, 1.1, 0], [4, 2, 4], { sensor: true });
  const parts = [-0.5, 0.5].map((x) => ({ kind: 'box', size: [1, 1, 1], position: [x, 0, 0] }));
  const prop = put(world, [0, 4, 0], parts, { type: 'dynamic' });

  run(sim, 240);
  expect(world.get(prop, Body).asleep).toBe(true);
  addBody(world, sensor, { type: 'static', sensor: true, colliders: [{ kind: 'box', size: [5, 2, 5] }] });
  run(sim, 5);
  world.despawn(prop);
  expect(put(world, [0, 1, 0], [BALL], { type: 'dynamic' })).toBe(prop);
  run(sim, 5);

  expect(visits()).toEqual([
    ['Enter', sensor, prop],
    ['Enter', sensor, prop],
    ['Exit', sensor, 0],
  ]);
});

test('sensors that travel with a character see it steadily, or not at all', async () => {
  const { sim, world, visits } = await yardHearing(Enter, Exit);
  const options = { type: 'kinematic', sensor: true, collidesWith: 2 };
  const deck = box(world, [0, 9.5, 0], [8, 1, 8], { type: 'kinematic' });
  const plate = box(world, [0, 10.01, 0], [1, 0.02, 1], options);
  const doorway = box(world, [1.4, 11.5, 0], [2, 3, 2], options);
  const walker = character(world, [0, 10, 0]);
  world.set(walker, Character, { layer: 2 });

  for (let tick = 0; tick < 200; tick++) {
    for (const entity of [deck, plate, doorway])
      world.store(Transform).position.add(entity, [0.1, 0.05, 0], Math.sin(tick / 25));
    sim.step();
  }
  expect(visits()).toEqual([['Enter', plate, walker]]);
});

test('a prop that is frozen and thawed in a sensor visits once', async () => {
  const { sim, world, visits } = await yardHearing(Enter, Exit);
  const sensor = box(world, [0, 1.1, 0], [4, 2, 4], { sensor: true });
  const prop = put(world, [0, 0.5, 0], [BALL]);

  for (const type of ['dynamic', 'static', 'kinematic', 'dynamic']) {
    world.set(prop, Body, { type });
    run(sim, 5);
  }
  expect(visits()).toEqual([['Enter', sensor, prop]]);
});

test.each([1, 4])('a ball dropped from %s m lands once, with the speed and impulse of its fall', async (height) => {
  const { sim, world, heard } = await yardHearing(Impact);
  const ball = put(world, [1, 0.5 + height, 1], [BALL], { type: 'dynamic', mass: 10, reportsContacts: true });
  put(world, [3, 3, 1], [BALL], { type: 'dynamic' });
  const speed = Math.sqrt(2 * 18 * height);

  run(sim, 240);
  expect(heard).toMatchObject([{ a: ball, normal: [0, 1, 0].map((part) => expect.closeTo(part, 2)) }]);
  expect(heard[0].point).toEqual([1, 0, 1].map((part) => expect.closeTo(part, 1)));
  expect(heard[0].speed / speed).toBeCloseTo(1, 0.8);
  expect(heard[0].impulse / (10 * speed)).toBeCloseTo(1, 0.5);
});

test('a ball that rolls on a mesh hits a wall of that same mesh', async () => {
  const { sim, world, heard } = await yardHearing(Impact);
  const heights = Array.from({ length: 41 * 5 }, (_, index) => (index % 41 > 35 ? 9 : 0));
  const mesh = put(world, [0, 1, 0], [heightfield({ heights, columns: 41, spacing: 0.5 })]);
  const ball = put(world, [0, 1.505, 0], [BALL], { type: 'dynamic', reportsContacts: true, friction: 0 });
  world.set(ball, Body, { velocity: [8, 0, 0] });

  run(sim, 90);
  expect(heard[0]).toMatchObject({
    a: ball,
    b: mesh,
    normal: [expect.closeTo(-1, 1), expect.closeTo(0, 0.5), expect.closeTo(0, 1)],
  });
  expect(heard[0].speed).toBeGreaterThan(4);
});

test.each([40, 100, 300])('a fast ball at %s m/s hits a plank that is fast too', async (speed) => {
  const { sim, world, heard } = await yardHearing(Impact);
  const floating = { type: 'dynamic', fast: true, gravityScale: 0 };
  const plank = box(world, [10.3, 9, 0], [0.1, 4, 4], { ...floating, mass: 200 });
  const ball = put(world, [0, 9, 0], [{ kind: 'sphere', radius: 0.05 }], { ...floating, reportsContacts: true });
  world.set(ball, Body, { velocity: [speed, 0, 0] });

  run(sim, 25);
  expect(heard[0]).toMatchObject({ a: ball, b: plank, speed: expect.closeTo(speed, 0) });
  expect(world.get(ball, Transform).position[0]).toBeLessThan(world.get(plank, Transform).position[0]);
});

test('visits and impacts come the same after a rollback', async () => {
  const Tally = defineSingleton('test.Tally', { sum: f32() });
  const count = defineSystem('count', ({ world, events, random }) => {
    const tally = world.single(Tally);
    for (const { a, b } of [...events(Enter), ...events(Exit)]) tally.sum = (tally.sum * 3 + a + 2 * b) % 1009;
    for (const { impulse } of events(Impact)) tally.sum += impulse;

    const walker = world.first(Character);
    world.set(walker, Character, { velocity: [world.tick % 80 < 40 ? 5 : -5, 0, 0] });
    if (world.tick % 9 === 0) resizeCharacter(world, walker, random.between(1.2, 2));
    if (world.tick % 20 === 0)
      put(world, [random.between(0, 3), 3, 0.2], [BALL], { type: 'dynamic', reportsContacts: true, fast: true });
  });
  const build = (world) => {
    for (const height of [0.1, 2]) box(world, [2, height / 2, 0], [1, height, 2], { sensor: true });
    character(world);
  };

  await expect(syncTest(yardSim(build, { after: [count] }), { ticks: 200, rollbackTicks: 3 })).resolves.toBeUndefined();
});
