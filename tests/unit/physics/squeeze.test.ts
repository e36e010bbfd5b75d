// Whatever moves a character, it stays on its own side of fixed geometry, and the game hears when it has no room.

import fc from 'fast-check';
import { defineSystem, Quat, Random, sin, Transform, teleport, Vec3 } from 'retake-engine';
import {
  Body,
  BodyType,
  Character,
  Crushed,
  jumpCharacter,
  Rider,
  resizeCharacter,
  steerCharacter,
} from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { bareSim, box, character, createYard, listener, play, positionOf, put, run } from './yard.ts';

const ROOM = { half: 3, height: 3 };

/** Six walls around the room, as slabs or as one mesh with no thickness at all. */
function buildRoom(world, kind, thickness) {
  const { half, height } = ROOM;
  if (kind === 'mesh') {
    const corners = [-half, half].flatMap((x) => [0, height].flatMap((y) => [-half, half].flatMap((z) => [x, y, z])));
    const faces = [
      [0, 1, 3, 2],
      [4, 6, 7, 5],
      [0, 4, 5, 1],
      [2, 3, 7, 6],
      [0, 2, 6, 4],
      [1, 5, 7, 3],
    ];
    const indices = new Uint32Array(faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]));
    put(world, [0, 0, 0], [{ kind: 'mesh', positions: new Float32Array(corners), indices }]);
    return;
  }

  const options = { scenery: kind === 'scenery' };
  for (const side of [-1, 1]) {
    box(world, [0, height / 2 + (side * (height + thickness)) / 2, 0], [9, thickness, 9], options);
    box(world, [side * (half + thickness / 2), height / 2, 0], [thickness, 9, 9], options);
    box(world, [0, height / 2, side * (half + thickness / 2)], [9, 9, thickness], options);
  }
}

/** A closed room in which lifts and pushers swing, spin and jump about, through the walls and through the character. */
function brawl(seed) {
  const random = new Random(seed);
  const vector = (low, high) => [0, 1, 2].map(() => random.between(low, high));
  const kind = ['slabs', 'scenery', 'mesh'][random.below(3)];
  const movers = Array.from({ length: 1 + random.below(3) }, () => ({
    size: vector(0.2, 6),
    center: [random.between(-1, 1), random.between(0, 2), random.between(-1, 1)],
    swing: vector(-5, 5).map((part) => (random.below(2) ? part : 0)),
    phase: random.between(0, 6),
    rate: [0.02, 0.05, 0.4][random.below(3)],
    spin: vector(-0.05, 0.05).map((part) => (random.below(4) ? 0 : part)),
    everyTicks: random.below(4) ? 1 : 25,
    isTeleported: random.below(4) === 0,
    entity: 0,
  }));
  const [thickness, isRider, speed] = [random.between(0.02, 0.5), random.below(2), random.below(2) * 6];

  const stir = defineSystem('stir', ({ world, random }) => {
    for (const { entity, center, swing, phase, rate, spin, everyTicks, isTeleported } of movers) {
      if (world.tick % everyTicks !== 0) continue;
      const position = Vec3.moved(center, swing, sin(phase + world.tick * rate));
      world.set(entity, Transform, { position, rotation: Quat.euler(...Vec3.scaled(spin, world.tick)) });
      if (isTeleported && everyTicks > 1) teleport(world, entity, position);
    }

    const hero = world.first(Character);
    steerCharacter(world, hero, Vec3.forward(seed + world.tick / 40), speed, 40);
    if (speed && world.get(hero, Character).grounded && random.below(30) === 0) jumpCharacter(world, hero, 1.2);
  });

  return bareSim(
    (world) => {
      buildRoom(world, kind, thickness);
      for (const mover of movers) mover.entity = box(world, [0, 20, 0], mover.size, { type: 'kinematic' });
      const hero = character(world);
      if (isRider) world.add(hero, Rider);
    },
    { before: [stir] },
  );
}

test('nothing that moves in a closed room gets the character out of it', async () => {
  const staysInside = async (seed) => {
    await play(brawl(seed), 300, (world) => {
      const [x, y, z] = positionOf(world, world.first(Character));
      const isInside = Math.max(Math.abs(x), Math.abs(z)) < ROOM.half && y > -0.05 && y + 1.5 < ROOM.height;
      if (!isInside) throw new Error(`At tick ${world.tick} the feet are at ${x}, ${y}, ${z}.`);
    });
  };
  await fc.assert(fc.asyncProperty(fc.noBias(fc.noShrink(fc.nat())), staysInside), {
    seed: 1,
    numRuns: 40,
    examples: [[196], [1086], [2574]],
  });
});

test.each([1, 2, 3])('being pushed about survives rollback (scene %s)', async (seed) => {
  await expect(syncTest(brawl(seed), { ticks: 150 })).resolves.toBeUndefined();
});

/** Moves one kinematic box steadily, and gives the crushes that it causes and where the character ends. */
async function press({ size, from, to, fixed = [] }) {
  const { heard, listen } = listener(Crushed);
  let [mover, hero] = [0, 0];
  const move = defineSystem('move', ({ world }) => {
    world.set(mover, Transform, { position: Vec3.mixed(from, to, Math.min(1, world.tick / 90)) });
  });
  const sim = await createYard(
    (world) => {
      for (const [position, extent] of fixed) box(world, position, extent);
      mover = box(world, from, size, { type: 'kinematic' });
      hero = character(world);
    },
    { before: [move], after: [listen] },
  );

  for (let tick = 0; tick < 100; tick++) sim.step();
  return { heard, mover, hero, feet: positionOf(sim.world, hero) };
}

const WALL = [
  [2.5, 2, 0],
  [1, 4, 9],
];
const CEILING = [
  [0, 3.5, 0],
  [9, 1, 9],
];

test.each([
  ['a lift that comes down', { size: [4, 1, 4], from: [0, 3, 0], to: [0, 2.1, 0] }],
  ['a lift that rises under a ceiling', { size: [4, 1, 4], from: [0, -0.49, 0], to: [0, 0.9, 0], fixed: [CEILING] }],
  ['a pusher and a wall', { size: [1, 4, 9], from: [-2, 2, 0], to: [1, 2, 0], fixed: [WALL] }],
])('%s: 0.2 m too little room is reported', async (_, scene) => {
  const { heard, mover, hero } = await press(scene);

  expect(heard.at(-1)).toEqual({
    tick: 99,
    type: 'engine.Crushed',
    entity: hero,
    by: mover,
    depth: expect.closeTo(0.2, 1),
  });
  expect(heard[0].depth).toBeLessThan(0.1);
});

test.each([
  ['in the open', { size: [1, 4, 9], from: [-2, 2, 0], to: [9, 2, 0] }, 9.85],
  ['up to a wall, leaving room', { size: [1, 4, 9], from: [-2, 2, 0], to: [0.75, 2, 0], fixed: [WALL] }, 1.6],
])('a push %s is no crush', async (_, scene, x) => {
  const { heard, feet } = await press(scene);

  expect(heard).toEqual([]);
  expect(feet[0]).toBeCloseTo(x, 1);
});

test.each([
  ['crouching', (world, hero) => resizeCharacter(world, hero, 1.2)],
  ['a change of layer', (world, hero) => world.set(hero, Character, { layer: 2 })],
  ['freezing the pusher', (world, _, pusher) => world.set(pusher, Body, { type: BodyType.static })],
])('answering a crush by %s does not free the character through a wall', async (_, answer) => {
  const sim = await createYard((world) => buildRoom(world, 'slabs', 0.2));
  const pusher = box(sim.world, [-5, 1.5, 0], [6, 3, 6], { type: 'kinematic' });
  const hero = character(sim.world);

  for (let tick = 0; tick < 100; tick++) {
    sim.world.store(Transform).position.addX(pusher, 0.05);
    sim.step();
  }
  answer(sim.world, hero, pusher);
  run(sim, 20);
  expect(positionOf(sim.world, hero)).toEqual([expect.closeTo(2.7, 0.5), expect.closeTo(0), expect.closeTo(0, 0)]);
});

test('a start inside a pillar by a thin wall ends on this side of the wall', async () => {
  const sim = await createYard();
  box(sim.world, [-1, 2, 0], [3, 4, 3]);
  box(sim.world, [0.53, 4, 0], [0.05, 8, 30]);
  const hero = character(sim.world, [0.1, 0, 0]);

  for (let tick = 0; tick < 10; tick++) sim.step();
  expect(positionOf(sim.world, hero)[0]).toBeLessThan(0.5);
});
