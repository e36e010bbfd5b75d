// Locks, damping, gravity and scale; writes that change what a body is; and values that are refused.

import { defineSystem, Quat, Transform } from 'retake-engine';
import {
  addBody,
  addCharacter,
  applyImpulse,
  Body,
  BodyType,
  Character,
  castRay,
  castShape,
  createHit,
  jumpCharacter,
  moveCharacter,
  overlap,
  resizeCharacter,
  spawnJoint,
  spawnShape,
  steerCharacter,
} from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { box, character, createYard, positionOf, put, run, yardSim } from './yard.ts';

const CUBE = { kind: 'box', size: [1, 1, 1] } as const;
const near = (values, digits = 1) => values.map((value) => expect.closeTo(value, digits));

function distanceAlong(world, origin, direction, filter?) {
  const hit = createHit();
  return castRay(world, origin, direction, 30, hit, filter) ? hit.distance : undefined;
}

async function flown(options) {
  const sim = await createYard();
  const entity = put(sim.world, [0, 50, 0], [CUBE], { type: 'dynamic', ...options });
  applyImpulse(sim.world, entity, [4, 0, 4], [0.5, 50.5, 0]);
  if (options.lockPosition) sim.world.store(Body).velocity.setZ(entity, 2);
  if (options.lockRotation) sim.world.store(Body).spin.setX(entity, 2);

  run(sim, 60);
  return { ...sim.world.get(entity, Transform), ...sim.world.get(entity, Body) };
}

test('locked axes hold, and the others are free', async () => {
  const { position, spin } = await flown({ lockPosition: ['y', 'z'], lockRotation: ['x', 'z'] });

  expect(position).toEqual(near([4, 50, 0]));
  expect([spin[0], Math.sign(spin[1]), spin[2]]).toEqual(near([0, -1, 0], 4));
});

test('gravity scale and damping act on the flight', async () => {
  expect((await flown({ gravityScale: -0.5 })).velocity).toEqual(near([4, 9, 4]));
  expect((await flown({ gravityScale: 0, damping: 1 })).velocity).toEqual(near([4 / Math.E, 0, 4 / Math.E]));
});

test('extra iterations keep a light chain with a heavy end from stretching', async () => {
  async function stretch(extraIterations) {
    const sim = await createYard();
    let base;

    for (let link = 1; link <= 8; link++) {
      const options = { type: 'dynamic', mass: link === 8 ? 200 : 1, extraIterations, damping: 2 };
      const body = box(sim.world, [0, 30 - link, 0], [0.3, 0.5, 0.3], options);
      spawnJoint(sim.world, { kind: 'ball', body, base, at: [0, 30.5 - link, 0] });
      base = body;
    }
    run(sim, 120);
    return 22 - positionOf(sim.world, base)[1];
  }

  expect(await stretch(8)).toBeLessThan((await stretch(0)) / 2);
});

test.each([
  { type: 'static' },
  { type: 'static', scenery: true },
  { type: 'kinematic' },
  { type: 'dynamic', gravityScale: 0 },
])('colliders follow the scale only when asked (%o)', async (options) => {
  const sim = await createYard();
  const { world } = sim;
  const shape = { kind: 'box', size: [2, 2, 2] };
  const [follower, other] = [true, false].map((followsScale, index) =>
    spawnShape(world, shape, { ...options, followsScale, position: [0, 9, index * 20] }),
  );
  const gaps = () => [0, 20].map((z) => distanceAlong(world, [10, 9, z], [-1, 0, 0]));

  expect(gaps()).toEqual([9, 9]);
  const before = sim.snapshot();
  for (const entity of [follower, other]) world.set(entity, Transform, { scale: [6, 2, 2] });
  sim.step();
  expect(gaps()).toEqual([7, 9]);

  sim.restore(before);
  expect(gaps()).toEqual([9, 9]);
});

test('a turned collider away from the centre is stretched along the axes of its body', async () => {
  const { world } = await createYard();
  const entity = world.spawn();
  const diamond = { ...CUBE, position: [1, 0, 0], rotation: Quat.euler(Math.PI / 4) };
  world.add(entity, Transform, { position: [0, 9, 0], scale: [3, 1, 1] });
  addBody(world, entity, { type: 'static', colliders: [diamond], followsScale: true });

  expect(distanceAlong(world, [10, 9, 0], [-1, 0, 0])).toBeCloseTo(10 - 3 * (1 + Math.SQRT1_2), 2);
  expect(distanceAlong(world, [3, 9, 10], [0, 0, -1])).toBeCloseTo(10 - Math.SQRT1_2, 2);
});

test('a prop that grows rests on its new size', async () => {
  const sim = await createYard();
  const prop = spawnShape(sim.world, CUBE, { type: 'dynamic', followsScale: true, position: [0, 0.5, 0] });
  run(sim, 200);

  sim.world.set(prop, Transform, { scale: [2, 2, 2] });
  run(sim, 120);
  expect(positionOf(sim.world, prop)[1]).toBeCloseTo(1, 1);
});

test.each([false, true])('writing Body.type drops, throws and freezes a body (scenery: %s)', async (scenery) => {
  const sim = await createYard();
  const { world } = sim;
  const entity = put(world, [0, 50, 0], [CUBE], { scenery, mass: 2 });
  run(sim, 5);

  world.set(entity, Body, { type: BodyType.dynamic, velocity: [1, 0, 0] });
  applyImpulse(world, entity, [4, 0, 0]);
  run(sim, 60);
  expect(positionOf(world, entity)).toEqual(near([3, 41, 0], 0.5));

  world.store(Body).type[entity] = BodyType.kinematic;
  run(sim, 60);
  expect(positionOf(world, entity)).toEqual(near([3, 41, 0], 0.5));
  expect(world.get(entity, Body).velocity).toEqual([0, 0, 0]);

  world.store(Body).type[entity] = 7;
  expect(() => sim.step()).toThrow('Write one of the values of BodyType');
});

test("a character's body follows its component, and goes with it", async () => {
  const sim = await createYard();
  const { world } = sim;
  const walker = character(world);
  const gap = (layers?) => distanceAlong(world, [5, 1.1, 0], [-1, 0, 0], { layers });

  world.set(walker, Character, { radius: 0.6, layer: 4 });
  sim.step();
  expect([gap(4), gap(1)]).toEqual([expect.closeTo(4.4, 2), undefined]);

  world.remove(walker, Character);
  sim.step();
  expect([gap(), world.has(walker, Body)]).toEqual([undefined, false]);
  expect(() => moveCharacter(world, walker)).toThrow('Make it one with addCharacter');
});

test('a mask of all layers but one may be written, and a bad size is named with its entity', async () => {
  const sim = await createYard();
  const walker = character(sim.world);

  sim.world.store(Character).collidesWith[walker] = ~2;
  sim.step();
  sim.world.store(Character).maxSlope[walker] = Number.NaN;
  expect(() => sim.step()).toThrow(`Character ${walker}'s maxSlope cannot be NaN`);
});

test('a character can be swapped for a loose body, but not by writing its type', async () => {
  const sim = await createYard();
  const { world } = sim;
  const [swapped, written] = [character(world, [0, 3, 0]), character(world, [5, 0, 0])];

  world.remove(swapped, Character);
  addBody(world, swapped, { type: 'dynamic', colliders: [CUBE] });
  run(sim, 90);
  expect(positionOf(world, swapped)[1]).toBeCloseTo(0.5, 1);

  world.set(written, Body, { type: BodyType.dynamic });
  expect(() => sim.step()).toThrow('Remove Character and call addBody');
});

test('changes of type, scale and capsule survive rollback', async () => {
  const change = defineSystem('change', ({ world, random }) => {
    const entity = world.query(Body)[35 + random.below(6)];
    if (world.tick % 5 === 0) world.set(entity, Body, { type: random.below(3) });
    if (world.tick % 3 === 0) world.set(entity, Transform, { scale: [random.between(0.5, 2), 1, 1] });
    if (world.tick % 7 === 0) world.set(world.first(Character), Character, { radius: random.between(0.2, 0.6) });
  });
  const build = (world) => {
    for (let index = 0; index < 6; index++) {
      box(world, [0.2 * index, 1 + index, 0], [1, 0.8, 1], {
        type: 'dynamic',
        followsScale: true,
        scenery: true,
        damping: 0.2,
      });
    }
    character(world, [1.5, 0, 0]);
  };

  await expect(syncTest(yardSim(build, { after: [change] }), { ticks: 150 })).resolves.toBeUndefined();
});

const body = (options) => (world, bare) => addBody(world, bare, { type: 'dynamic', colliders: [CUBE], ...options });
const walker = (values) => (world, bare) => addCharacter(world, bare, values);
const { NaN: NOT_A_NUMBER } = Number;

test.each([
  ['mass cannot be 0', body({ mass: 0 })],
  ['mass cannot be -1', body({ type: 'static', mass: -1 })],
  ['friction cannot be -1', body({ friction: -1 })],
  ['restitution cannot be Infinity', body({ restitution: Infinity })],
  ['damping cannot be -1', body({ damping: -1 })],
  ['spinDamping cannot be NaN', body({ spinDamping: NOT_A_NUMBER })],
  ['gravityScale cannot be NaN', body({ gravityScale: NOT_A_NUMBER })],
  ['extraIterations cannot be 1000', body({ extraIterations: 1000 })],
  ['layer cannot be NaN', body({ layer: NOT_A_NUMBER })],
  ['collidesWith cannot be 1.5', body({ collidesWith: 1.5 })],
  ['Did you mean "dynamic"?', body({ type: 'Dynamic' })],
  ['Unknown axis "w"', body({ lockRotation: ['w'] })],
  ['Unknown shape "cube"', body({ colliders: [{ kind: 'cube' }] })],
  ['cannot measure undefined', body({ colliders: [{ kind: 'box', size: [1, 1] }] })],
  ['rotation cannot be [0, 0, 0, 0]', body({ colliders: [{ ...CUBE, rotation: [0, 0, 0, 0] }] })],
  ['radius cannot be 0', walker({ radius: 0 })],
  ['height cannot be -1', walker({ height: -1 })],
  ['maxSlope cannot be NaN', walker({ maxSlope: NOT_A_NUMBER })],
  ['15 layers', walker({ layer: 1 << 15 })],
  ['height cannot be NaN', (world, _, hero) => resizeCharacter(world, hero, NOT_A_NUMBER)],
  ['is no character', (world, bare) => resizeCharacter(world, bare, 1)],
  ["jump's height cannot be -1", (world, _, hero) => jumpCharacter(world, hero, -1)],
  ['direction holds NaN', (world, _, hero) => steerCharacter(world, hero, [NOT_A_NUMBER, 0, 0], 1, 1)],
  ['cannot measure -1', (world) => spawnShape(world, { kind: 'sphere', radius: -1 })],
  ['position holds NaN', (world) => spawnShape(world, CUBE, { position: [0, NOT_A_NUMBER, 0] })],
  ['friction cannot be NaN', (world) => spawnShape(world, CUBE, { friction: NOT_A_NUMBER })],
  ['maxDistance cannot be NaN', (world) => castRay(world, [0, 5, 0], [0, -1, 0], NOT_A_NUMBER, createHit())],
  ['maxDistance cannot be undefined', (world) => castShape(world, CUBE, [0, 5, 0], [0, -1, 0], undefined, createHit())],
  ['cannot measure 0', (world) => overlap(world, { kind: 'sphere', radius: 0 }, [0, 0, 0])],
])('"%s" is said at the call, which changes nothing', async (message, call) => {
  const sim = await createYard();
  const bare = sim.world.spawn();
  sim.world.add(bare, Transform, { position: [0, 2, 0] });
  const hero = character(sim.world, [5, 0, 0]);
  const before = sim.hash();

  expect(() => call(sim.world, bare, hero)).toThrow(message);
  expect(sim.hash()).toBe(before);
  sim.step();
  sim.dispose();
});
