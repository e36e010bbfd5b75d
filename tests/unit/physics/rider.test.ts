// What `Rider` adds to a character: the ground's velocity and turning, and riding and weighing on loose bodies.

import { createSimulation, defineSystem, Quat, Transform, teleport, Vec3 } from 'retake-engine';
import { Body, Character, jumpCharacter, Rider, steerCharacter } from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { bareSim, box, character, createYard, drive, positionOf, put, run, yardSim } from './yard.ts';

const near = (values, digits = 1) => values.map((value) => expect.closeTo(value, digits));

function rider(world, position?, values?) {
  const entity = character(world, position);
  world.add(entity, Rider, values);
  return entity;
}

/** A character on a deck that `steer` moves in each tick. */
async function onDeck(steer, { spawn = rider, size = [8, 1, 8], at = [0, 0, 0] } = {}) {
  let [deck, hero] = [0, 0];
  const move = defineSystem('move', ({ world, dt }) => steer(world, deck, (world.tick + 1) * dt));
  const build = (world) => {
    deck = box(world, [0, -0.5, 0], size, { type: 'kinematic' });
    hero = spawn(world, at);
  };
  const sim = await createSimulation(bareSim(build, { before: [move] }));
  const offset = () => Vec3.difference(positionOf(sim.world, hero), Vec3.raised(positionOf(sim.world, deck), 0.5));

  return { sim, world: sim.world, hero, deck, offset };
}

const travelling = (velocity) => (world, deck, seconds) =>
  world.set(deck, Transform, { position: Vec3.moved([0, -0.5, 0], velocity, Math.max(0, seconds - 0.05)) });

test.each([[[8, 0, 0]], [[0, 5, 0]], [[-3, -9, 2]]])(
  'a jump on a deck that travels at %s is as on firm ground',
  async (velocity) => {
    const { sim, world, hero, offset } = await onDeck(travelling(velocity));
    run(sim, 10);
    jumpCharacter(world, hero, 1.4);

    const heights = Array.from({ length: 60 }, () => {
      steerCharacter(world, hero, [0, 0, 0], 0, 40);
      return run(sim, 1) && offset()[1];
    });
    expect(Math.max(...heights)).toBeCloseTo(1.4, 1);
    expect(offset()).toEqual(near([0, 0, 0], 2));
    expect(world.get(hero, Character).grounded).toBe(true);
  },
);

test('without Rider, a jump leaves the deck behind', async () => {
  const { sim, world, hero, offset } = await onDeck(travelling([3, 0, 0]), { spawn: character });
  run(sim, 10);
  jumpCharacter(world, hero, 1.4);

  run(sim, 60);
  expect(offset()[0]).toBeLessThan(-2);
});

test("walking off keeps the deck's velocity until a wall or a teleport takes it", async () => {
  for (const stop of [
    (world) => box(world, [9, 0, 0], [1, 99, 99]),
    (world, hero) => teleport(world, hero, [0, 99, 0]),
  ]) {
    const { sim, world, hero, offset } = await onDeck(travelling([6, 0, 0]), { size: [8, 1, 1] });
    drive(sim, hero, [0, 4], 40);
    expect([offset()[0], world.get(hero, Character).grounded]).toEqual([expect.closeTo(0, 2), false]);

    stop(world, hero);
    run(sim, 60);
    expect(world.get(hero, Rider).velocity).toEqual(near([0, 0, 0], 2));
  }
});

test('a teleported deck takes its rider along and gives it no speed', async () => {
  const { sim, world, hero, offset } = await onDeck(
    (world, deck) => world.tick === 5 && teleport(world, deck, [30, 2, 0]),
  );
  run(sim, 6);
  jumpCharacter(world, hero, 1);

  run(sim, 60);
  expect(offset()).toEqual(near([0, 0, 0], 2));
});

test.each([
  [rider, 1],
  [character, 0],
])('a turntable turns a rider only (%#)', async (spawn, turned) => {
  const turning = (world, deck, seconds) => world.set(deck, Transform, { rotation: Quat.euler(seconds) });
  const { sim, world, hero, offset } = await onDeck(turning, { spawn, at: [0, 0, -2] });

  run(sim, 60);
  expect(offset()).toEqual(near(Vec3.scaled(Vec3.forward(1), 2), 2));
  expect(world.get(hero, Transform).rotation).toEqual(near(Quat.euler(turned), 3));
  expect(world.store(Rider).turned[hero]).toBeCloseTo(turned / 60, 4);
});

test('a rider goes with a sliding, spinning raft, and keeps its speed in a jump', async () => {
  const sim = await createSimulation(bareSim((world) => box(world, [0, -0.5, 0], [60, 1, 60], { friction: 0 })));
  const { world } = sim;
  const raft = box(world, [0, 0.5, 0], [3, 1, 3], { type: 'dynamic', mass: 200, friction: 0 });
  const hero = rider(world, [0, 1, 0]);
  run(sim, 20);

  world.set(raft, Body, { velocity: [3, 0, 0], spin: [0, 0.5, 0] });
  run(sim, 60);
  expect(world.get(hero, Transform).rotation).toEqual(near(Quat.euler(0.5), 2));
  jumpCharacter(world, hero, 1);
  run(sim, 90);
  expect(positionOf(world, hero)).toEqual(near([7.5, 1, 0], 0.5));
  expect(Vec3.difference(positionOf(world, hero), positionOf(world, raft))).toEqual(near([0, 0.5, 0]));
});

test('a spinning raft that is teleported leaves its rider where it stood', async () => {
  const sim = await createYard();
  const raft = box(sim.world, [0, 0.5, 0], [3, 1, 3], { type: 'dynamic', mass: 200, friction: 0 });
  const hero = rider(sim.world, [0, 1, 0]);
  run(sim, 20);

  sim.world.set(raft, Body, { spin: [0, 4, 0] });
  teleport(sim.world, raft, [15, 0.5, 0]);
  run(sim, 60);
  expect(positionOf(sim.world, hero)).toEqual(near([0, 0, 0]));
});

/** A plank that lies across a low block, with a weight on its left end. */
function balance(world, counterweight) {
  box(world, [0, 0.15, 0], [0.2, 0.3, 2]);
  box(world, [-2, 0.7, 0], [0.6, 0.6, 0.6], { type: 'dynamic', mass: counterweight });
  return box(world, [0, 0.35, 0], [5, 0.1, 1.5], { type: 'dynamic', mass: 20 });
}

test.each([
  [60, -1],
  [100, 1],
])('80 kg against %s kg tips a balance the right way, and comes to rest', async (counterweight, side) => {
  const sim = await createYard();
  const plank = balance(sim.world, counterweight);
  const hero = rider(sim.world, [2, 0.4, 0]);

  run(sim, 240);
  expect(sim.world.get(plank, Transform).rotation[2] * side).toBeGreaterThan(0.04);
  expect(Vec3.length(sim.world.get(hero, Rider).velocity)).toBeLessThan(0.02);
  expect(sim.world.resolve(sim.world.get(hero, Rider).ground)).toBe(plank);
});

test.each([0.2, 1, 10])('a crate of %s kg bears a rider near its edge', async (mass) => {
  const sim = await createYard();
  const crate = box(sim.world, [0, 0.45, 0], [0.9, 0.9, 0.9], { type: 'dynamic', mass });
  const hero = rider(sim.world, [0.3, 1.5, 0.2]);

  run(sim, 180);
  expect(positionOf(sim.world, crate)).toEqual(near([0, 0.45, 0]));
  expect(positionOf(sim.world, hero)).toEqual(near([0.3, 0.9, 0.2]));
});

test('a pebble that flies under the feet does not take the rider with it', async () => {
  const sim = await createYard();
  const hero = rider(sim.world);
  const pebble = put(sim.world, [-2, 0.1, 0], [{ kind: 'sphere', radius: 0.1 }], { type: 'dynamic' });
  sim.world.set(pebble, Body, { velocity: [6, 0, 0] });

  run(sim, 90);
  expect(positionOf(sim.world, hero)).toEqual(near([0, 0, 0], 3));
});

test('walking and jumping over a balance survives rollback', async () => {
  const stroll = defineSystem('stroll', ({ world }) => {
    const hero = world.first(Rider);
    steerCharacter(world, hero, [world.tick % 160 < 80 ? -1 : 1, 0, 0], 2.5, 40);
    if (world.tick % 70 === 69) jumpCharacter(world, hero, 0.5);
  });
  const build = (world) => [balance(world, 40), rider(world, [2, 0.4, 0])];

  await expect(syncTest(yardSim(build, { before: [stroll] }), { ticks: 240 })).resolves.toBeUndefined();
});
