// Parents and local transforms, without physics and with it.

import {
  attach,
  createSimulation,
  defineSim,
  defineSystem,
  detach,
  LocalTransform,
  Parent,
  parenting,
  placeChildren,
  Quat,
  Transform,
  teleport,
  Vec3,
} from 'retake-engine';
import { Enter } from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, onTestFinished, test } from 'vitest';
import { box, character, createYard, positionOf } from '../physics/yard.ts';

const QUARTER = Quat.euler(Math.PI / 2);
const near = (values) => values.map((value) => expect.closeTo(value, 4));
const plainSim = (move = []) => defineSim({ tick: { move, resolve: [parenting] }, scenarios: { empty() {} } });

function spawnAt(world, position, rest = {}) {
  const entity = world.spawn();
  world.add(entity, Transform, { position, ...rest });
  return entity;
}

async function open(systems?) {
  const sim = await createSimulation(plainSim(systems));
  onTestFinished(() => sim.dispose());
  return { sim, world: sim.world };
}

test.each([false, true])('attaching keeps the pose in the world, with inheritScale %s', async (inheritScale) => {
  const { sim, world } = await open();
  const parent = spawnAt(world, [1, 2, 3], { rotation: Quat.euler(1, 0.5), scale: [2, 3, 4] });
  const child = spawnAt(world, [4, 0, -1], { rotation: Quat.euler(-2, 0, 1), scale: [1, 5, 1] });
  const { position, rotation, scale } = world.get(child, Transform);

  attach(world, child, parent, { inheritScale });
  sim.step();
  const kept = { position: near(position), rotation: near(rotation), scale: near(scale), teleports: 0 };
  expect(world.get(child, Transform)).toEqual(kept);

  world.set(parent, Transform, { scale: [4, 6, 8] });
  sim.step();
  const factor = inheritScale ? 2 : 1;
  expect(world.get(child, Transform).scale).toEqual(near(Vec3.scaled(scale, factor)));
  expect(positionOf(world, child)).toEqual(near(Vec3.mixed([1, 2, 3], position, factor)));
});

test('a given local pose applies at once, as a teleport, and can be written later', async () => {
  const { sim, world } = await open();
  const parent = spawnAt(world, [10, 0, 0], { rotation: QUARTER });
  const child = spawnAt(world, [0, 0, 0]);

  attach(world, child, parent, { position: [0, 0, -2] });
  expect(world.get(child, Transform)).toMatchObject({
    position: near([8, 0, 0]),
    rotation: near(QUARTER),
    teleports: 1,
  });

  world.set(child, LocalTransform, { position: [1, 0, 0] });
  sim.step();
  expect(positionOf(world, child)).toEqual(near([10, 0, -1]));
});

test.each(['0123', '3210', '2031'])('a chain with ids %s follows a move and a teleport in one tick', async (order) => {
  const { sim, world } = await open();
  const spawned = [0, 1, 2, 3].map(() => spawnAt(world, [0, 0, 0]));
  const chain = [...order].map((index) => spawned[index]);
  for (const link of [1, 2, 3]) attach(world, chain[link], chain[link - 1], { position: [1, 0, 0] });
  sim.step();
  const { teleports } = world.get(chain[3], Transform);

  world.set(chain[0], Transform, { rotation: QUARTER });
  sim.step();
  expect(world.get(chain[3], Transform)).toMatchObject({ position: near([0, 0, -3]), teleports });

  teleport(world, chain[0], [0, 7, 0]);
  sim.step();
  sim.step();
  expect(world.get(chain[3], Transform)).toMatchObject({ position: near([0, 7, -3]), teleports: teleports + 1 });
});

test('a detached child is free at once, even inside a system', async () => {
  const swap = defineSystem('swap', ({ world }) => {
    detach(world, child);
    world.set(parent, Transform, { position: [5, 0, 0] });
    attach(world, parent, child);
    placeChildren(world);
  });
  const { sim, world } = await open([swap]);
  const [parent, child] = [0, 1].map((x) => spawnAt(world, [x, 0, 0]));
  attach(world, child, parent);

  sim.step();
  expect(positionOf(world, child)).toEqual([1, 0, 0]);
  expect([...world.query(LocalTransform)]).toEqual([parent]);
});

test('a despawned parent takes all below it, except a child that outlives it and what that carries', async () => {
  const { sim, world } = await open();
  const [hat, rider, wheel, car, root] = [0, 1, 2, 3, 4].map((x) => spawnAt(world, [x, 0, 0]));
  attach(world, car, root);
  attach(world, wheel, car);
  attach(world, rider, car, { outlive: true });
  attach(world, hat, rider);

  world.despawn(root);
  expect(spawnAt(world, [50, 0, 0])).toBe(root);
  sim.step();

  expect([...world.query(Transform)]).toEqual([hat, rider, root]);
  expect([...world.query(Parent)]).toEqual([hat]);
  expect(positionOf(world, rider)).toEqual([1, 0, 0]);
});

test('cycles and bad values are refused, and change nothing', async () => {
  const { sim, world } = await open();
  const [top, middle, bottom] = [0, 1, 2].map((x) => spawnAt(world, [x, 0, 0]));
  const flat = spawnAt(world, [0, 0, 0], { scale: [1, 0, 1] });
  attach(world, middle, top);
  attach(world, bottom, middle);
  const before = sim.hash();

  expect(() => attach(world, top, bottom)).toThrow('its own ancestor');
  expect(() => attach(world, top, top)).toThrow('its own ancestor');
  expect(() => attach(world, top, 99)).toThrow('99 has no Transform');
  expect(() => attach(world, bottom, top, { position: [0, Number.NaN, 0] })).toThrow('3 finite numbers');
  expect(() => attach(world, bottom, top, { rotation: [0, 0, 0, 0] })).toThrow('Give a quaternion');
  expect(() => attach(world, bottom, flat, { inheritScale: true })).toThrow('scale has a 0');
  expect(sim.hash()).toBe(before);

  world.set(middle, Parent, { entity: world.ref(bottom) });
  expect(() => sim.step()).toThrow('its own ancestor');
});

test('a kinematic child carries a character, and a sensor child reports where its parent takes it', async () => {
  const entered = [];
  const moving = defineSystem('moving', ({ world, dt }) => {
    world.store(Transform).position.addX(root, 2 * dt);
    placeChildren(world);
  });
  const watching = defineSystem('watching', ({ events }) => void entered.push(...events(Enter)));
  const sim = await createYard(undefined, { before: [moving], after: [watching] });
  onTestFinished(() => sim.dispose());

  const { world } = sim;
  const root = spawnAt(world, [0, 0, 0]);
  const sensor = box(world, [0, 2, 5], [1, 1, 1], { type: 'kinematic', sensor: true });
  const post = box(world, [3, 2, 5], [1, 1, 1], { type: 'kinematic' });
  const walker = character(world, [0, 1, 0]);
  attach(world, box(world, [0, 0.9, 0], [2, 0.2, 2], { type: 'kinematic' }), root);
  attach(world, sensor, root);

  for (let tick = 0; tick < 120; tick++) sim.step();
  expect(positionOf(world, walker)).toEqual([expect.closeTo(4, 0), expect.closeTo(1, 1), expect.closeTo(0, 2)]);
  expect(entered).toEqual([{ a: sensor, b: post }]);
});

test('families that form and break up at random pass the sync test', async () => {
  let most = 0;
  const churn = defineSystem('churn', ({ world, random }) => {
    const all = world.query(Transform);
    const entity = all[random.below(all.length)];
    const roll = random.next();

    if (!entity || roll < 0.5) {
      const child = spawnAt(world, [roll, 1, 0]);
      if (entity) attach(world, child, entity, { outlive: roll < 0.3 });
    } else if (roll < 0.6) world.despawn(entity);
    else if (roll < 0.65) detach(world, entity);
    else if (roll < 0.8) teleport(world, entity, [roll, 0, 0]);
    else world.set(entity, Transform, { rotation: Quat.euler(roll * 9) });
    most = Math.max(most, world.query(Parent).length);
  });

  await syncTest(plainSim([churn]), { ticks: 300 });
  expect(most).toBeGreaterThan(20);
});
