// Meshes and bodies marked as scenery stay out of snapshots, and behave as any static body does.

import { createSimulation, defineSystem, Quat, Random, sin, Transform, teleport, Vec3 } from 'retake-engine';
import {
  addBody,
  applyImpulse,
  Body,
  castRay,
  castShape,
  createHit,
  Enter,
  Exit,
  heightfield,
  overlap,
  spawnShape,
  staticGeometry,
} from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { colliderOutlines } from '../../../engine/physics/outlines.ts';
import { Physics } from '../../../engine/physics/rapier-world.ts';
import { Keyframes } from '../../../engine/sim/timeline/keyframes.ts';
import { bareSim, box, character, listener, play, positionOf, put, run } from './yard.ts';

const BALL = { kind: 'sphere', radius: 0.25 } as const;

function ground(cells, roughness = 0, spacing = 1) {
  const columns = cells + 1;
  const heights = Float32Array.from(
    { length: columns * columns },
    (_, index) => roughness * sin((index % columns) - cells / 2) * sin(Math.floor(index / columns) - cells / 2),
  );
  return heightfield({ heights, columns, spacing });
}

const start = (build, systems?) => createSimulation(bareSim(build, systems));

function scatterCrates(world, count) {
  for (let index = 0; index < count; index++) {
    box(world, [(index % 4) * 2 - 3, 2, Math.floor(index / 4) * 2 - 3], [0.8, 0.8, 0.8], { type: 'dynamic' });
  }
}

async function keyframeBytes(build) {
  const sim = await start(build);
  scatterCrates(sim.world, 12);
  run(sim, 60);
  return new Keyframes(sim.snapshot()).bytes;
}

test('a keyframe is no larger on 80,000 triangles than on 800', async () => {
  const small = await keyframeBytes((world) => put(world, [0, 0, 0], [ground(20, 0.2)]));
  const large = await keyframeBytes((world) => put(world, [0, 0, 0], [ground(200, 0.2)]));

  expect(large / small).toBeLessThan(1.2);
});

test('blocks leave the keyframe only when they are marked as scenery', async () => {
  const colliders = Array.from({ length: 1600 }, (_, index) => ({
    kind: 'box',
    size: [4, 1, 4],
    position: [((index % 40) - 20) * 4, 0, (Math.floor(index / 40) - 20) * 4],
  }));
  const plain = await keyframeBytes((world) => put(world, [0, 0, 0], colliders));
  const marked = await keyframeBytes((world) => put(world, [0, 0, 0], colliders, { scenery: true }));

  expect(marked / plain).toBeLessThan(0.1);
});

test('queries and static geometry give the same for scenery as for plain bodies', async () => {
  const build = (scenery) => (world) => {
    const random = new Random(4);
    const vector = (low, high) => [0, 1, 2].map(() => random.between(low, high));

    for (let index = 0; index < 60; index++) {
      const shape = [{ kind: 'box', size: vector(0.3, 4) }, BALL, { kind: 'cylinder', radius: 1, height: 3 }][
        index % 3
      ];
      const collider = { ...shape, position: vector(-1, 1), rotation: Quat.euler(...vector(0, 3)) };
      put(world, vector(-9, 9), [collider], { scenery, layer: 1 << (index % 2) }, Quat.euler(...vector(0, 3)));
    }
  };
  const sims = [await start(build(false)), await start(build(true))];
  const [plain, marked] = sims.map((sim) => {
    const random = new Random(5);
    sim.step();

    return Array.from({ length: 200 }, (_, index) => {
      const direction = Vec3.forward(random.between(0, 6), random.between(-1, 1));
      const origin = Vec3.moved([random.between(-5, 5), 0, 0], direction, -20);
      const filter = { layers: 1 + (index % 3), ignore: index % 60 };
      const [ray, swept] = [createHit(), createHit()];

      castRay(sim.world, origin, direction, Infinity, ray, filter);
      castShape(sim.world, BALL, origin, direction, 40, swept, filter);
      return { ray, swept, touched: overlap(sim.world, { kind: 'sphere', radius: 2 }, ray.point, filter) };
    });
  });

  const near = ({ entity, distance }) => ({ entity, distance: expect.closeTo(distance, 1) });
  expect(plain.filter(({ ray }) => ray.entity).length).toBeGreaterThan(50);
  expect(marked).toMatchObject(
    plain.map(({ ray, swept, touched }) => ({ ray: near(ray), swept: near(swept), touched })),
  );

  const [first, second] = sims.map(({ world }) => staticGeometry(world, 1));
  expect(second.indices).toEqual(first.indices);
  expect(second.positions.every((value, index) => Math.abs(value - first.positions[index]) < 1e-4)).toBe(true);
});

test.each([
  ['ball', BALL],
  ['crate', { kind: 'box', size: [0.5, 0.5, 0.5] }],
  ['puck', { kind: 'cylinder', radius: 0.4, height: 0.5 }],
])('a %s slides as far and as straight on a mesh as on a box', async (_, shape) => {
  async function slideOn(floor, type) {
    const sim = await start((world) => put(world, [0, 0, 0], [floor], { type, friction: 0.05 }));
    const prop = spawnShape(sim.world, shape, { position: [-20, 0.25, 0.37], type: 'dynamic', friction: 0.05 });
    run(sim, 30);
    sim.world.set(prop, Body, { velocity: [12, 0, 0] });

    const path = Array.from({ length: 150 }, () => run(sim, 1) && positionOf(sim.world, prop));
    return { end: path.at(-1), highest: Math.max(...path.map(([, y]) => y)) };
  }

  const onBox = await slideOn({ kind: 'box', size: [60, 1, 60], position: [0, -0.5, 0] }, 'static');
  for (const type of ['static', 'kinematic']) {
    const { end, highest } = await slideOn(ground(60), type);
    expect(Vec3.distance(end, onBox.end), type).toBeLessThan(0.1);
    expect(highest, type).toBeLessThan(0.262);
  }
});

test('a crate goes as far up a finely cut slope as up a box', async () => {
  async function slideUp(floor) {
    const tilt = Quat.euler(0, 0, 0.1);
    const sim = await start((world) => put(world, [0, 0, 0], [floor], { friction: 0 }, tilt));
    const crate = box(
      sim.world,
      Vec3.rotated([-7, 0.26, 0.1], tilt),
      [0.5, 0.5, 0.5],
      { type: 'dynamic', friction: 0 },
      tilt,
    );
    sim.world.set(crate, Body, { velocity: Vec3.rotated([12, 0, 0], tilt) });

    run(sim, 60);
    return positionOf(sim.world, crate)[0];
  }

  const onBox = await slideUp({ kind: 'box', size: [20, 1, 20], position: [0, -0.5, 0] });
  expect(Math.abs((await slideUp(ground(60, 0, 0.25))) - onBox)).toBeLessThan(0.2);
});

const roofHalf = (side) => ({
  ...heightfield({
    heights: Array.from({ length: 18 }, (_, index) => (index % 2 === side ? 0 : -1.2)),
    columns: 2,
    spacing: 4,
  }),
  position: [2 - 4 * side, 0, 0],
});

test.each([
  [
    'between tiles',
    [
      heightfield({
        heights: Array.from({ length: 441 }, (_, index) => -0.3 * Math.abs((index % 21) - 10)),
        columns: 21,
        spacing: 1,
      }),
    ],
  ],
  ['between two meshes', [roofHalf(0), roofHalf(1)]],
])('balls that land right on a ridge %s stay above it', async (_, colliders) => {
  const sim = await start((world) => put(world, [0, 0, 0], colliders));
  const balls = Array.from({ length: 12 }, (_, index) =>
    put(sim.world, [0, 1, index * 0.75 - 4], [BALL], { type: 'dynamic' }),
  );

  run(sim, 45);
  for (const ball of balls) expect(positionOf(sim.world, ball)[1]).toBeGreaterThan(-0.2);
});

test('a quick kinematic sensor reports the scenery that it passes', async () => {
  const { heard, listen } = listener(Enter);
  const sim = await start((world) => box(world, [10, 0, 0], [0.1, 4, 4], { scenery: true }), { after: [listen] });

  for (let pass = 0; pass < 5; pass++) {
    const sensor = put(sim.world, [pass / 5, 0, 0], [{ kind: 'sphere', radius: 0.6 }], {
      type: 'kinematic',
      sensor: true,
    });
    for (let tick = 0; tick < 15; tick++) {
      sim.world.store(Transform).position.addX(sensor, 1);
      sim.step();
    }
    sim.world.despawn(sensor);
  }
  expect(heard).toHaveLength(5);
});

test('each of many bodies is found as soon as it is added', async () => {
  const { world } = await start((world) => put(world, [0, 0, 0], [ground(4)]));
  const hit = createHit();

  for (let storey = 1; storey < 150; storey++) {
    const entity = box(world, [0, storey, 0], [1, 1, 1], { scenery: true });
    expect(castRay(world, [0, 200, 0], [0, -1, 0], 300, hit) && hit.entity).toBe(entity);
  }
});

test.each([
  ['from above', 1],
  ['from below', -1],
])('a prop shot at a thin mesh %s stays on its side', async (_, side) => {
  for (const [speed, fast] of [
    [30, false],
    [300, true],
  ]) {
    const sim = await start((world) => put(world, [0, 0, 0], [ground(40)]));
    const ball = put(sim.world, [0, 12 * side, 0], [BALL], { type: 'dynamic', fast, gravityScale: 0 });
    sim.world.set(ball, Body, { velocity: [0, -speed * side, 0] });

    run(sim, 60);
    expect(positionOf(sim.world, ball)[1] * side).toBeGreaterThan(0.2);
  }
});

test('a prop sleeps on while another passes, and falls when its ground is moved or despawned', async () => {
  for (const takeAway of [
    (world, entity) => teleport(world, entity, [90, 0, 0]),
    (world, entity) => world.despawn(entity),
  ]) {
    const sim = await start();
    const floor = put(sim.world, [0, 0, 0], [ground(40)]);
    const sleeper = box(sim.world, [0, 0.5, 0], [1, 1, 1], { type: 'dynamic' });
    run(sim, 200);

    const passer = put(sim.world, [-12, 0.25, 1.5], [BALL], { type: 'dynamic' });
    sim.world.set(passer, Body, { velocity: [15, 0, 0] });
    for (let tick = 0; tick < 120; tick++) expect(run(sim, 1) && sim.world.get(sleeper, Body).asleep).toBe(true);

    takeAway(sim.world, floor);
    run(sim, 60);
    expect(positionOf(sim.world, sleeper)[1]).toBeLessThan(-5);
    expect(castRay(sim.world, [5, 5, 5], [0, -1, 0], 9, createHit())).toBe(false);
    expect(sim.world.resource(Physics).pieces.count).toBe(0);
  }
});

test('a ball that rolls over many tiles touches the mesh once', async () => {
  const { heard, listen } = listener(Enter, Exit);
  const sim = await start(undefined, { after: [listen] });
  const floor = put(sim.world, [0, 0, 0], [ground(30)]);
  const ball = put(sim.world, [-12, 0.25, 0.3], [BALL], { type: 'dynamic', reportsContacts: true });
  sim.world.set(ball, Body, { velocity: [12, 0, 0] });

  run(sim, 300);
  expect(heard.map(({ type, a, b }) => [type, ...[a, b].sort()])).toEqual([
    ['engine.Enter', floor, ball],
    ['engine.Exit', floor, ball],
  ]);
});

test("changing the caller's arrays afterwards changes no body", async () => {
  const mesh = ground(4);
  const { world } = await start((world) => put(world, [0, 0, 0], [mesh]));
  const hit = createHit();

  mesh.positions.fill(7);
  expect(castRay(world, [0.2, 3, 0.1], [0, -1, 0], 9, hit) && hit.distance).toBe(3);
});

test('tools get the outlines of the scenery that is near', async () => {
  const { world } = await start((world) => put(world, [0, 2, 0], [ground(100)]));
  const ends = colliderOutlines(world, [30, 0, 0], 5).flatMap((lines) => Array.from(lines));
  const [xs, ys] = [0, 1].map((axis) => ends.filter((_, index) => index % 3 === axis));

  expect(new Set(ys)).toEqual(new Set([2]));
  expect(Math.min(...xs)).toSatisfy((x) => x > 15 && x <= 25);
  expect(Math.max(...xs)).toSatisfy((x) => x >= 35 && x < 45);
});

test('a heightfield has its rows along Z and its columns along X', async () => {
  const shape = heightfield({ heights: [0, 1, 2, 3, 4, 5], columns: 3, spacing: 2 });
  const { world } = await start((world) => put(world, [0, 0, 0], [shape]));
  const hit = createHit();
  const heightAt = (x, z) => castRay(world, [x, 9, z], [0, -1, 0], 20, hit) && hit.point[1];

  expect([heightAt(-1, 0), heightAt(1, -0.5), heightAt(3, 0)]).toEqual([
    expect.closeTo(2),
    expect.closeTo(2.25),
    false,
  ]);
  expect(() => heightfield({ heights: [0, 1, 2], columns: 2, spacing: 1 })).toThrow('3 heights in rows of 2');
  expect(() => heightfield({ heights: [0, 1, 2, Number.NaN], columns: 2, spacing: 1 })).toThrow('holds NaN');
  expect(() => heightfield({ heights: [0, 1, 2, 3], columns: 2, spacing: 0 })).toThrow('spacing cannot be 0');
});

/** Props are kicked about on hills, among scenery that comes, moves and goes. */
function restlessLevel() {
  const churn = defineSystem('churn', ({ world, random }) => {
    const entity = world.query(Body)[2 + random.below(world.query(Body).length - 2)];
    const place = [random.between(-5, 5), 0.4, random.between(-5, 5)];

    if (world.tick % 3 === 0) applyImpulse(world, entity, [random.between(-9, 9), 3, random.between(-9, 9)]);
    if (world.tick % 13 === 0) put(world, place, [ground(3, 0.3)], { reportsContacts: true });
    if (world.tick % 17 === 0) teleport(world, entity, place);
    if (world.tick % 19 === 0) addBody(world, entity, { type: 'static', colliders: [BALL], scenery: true });
    if (world.tick % 23 === 0) world.despawn(entity);
  });

  return bareSim(
    (world) => {
      put(world, [0, 0, 0], [ground(40, 0.3)], {}, Quat.euler(0.4));
      character(world, [0, 1, 0]);
      scatterCrates(world, 12);
    },
    { before: [churn] },
  );
}

test.each([1, 7])('scenery that comes and goes survives rollbacks of %s ticks', async (rollbackTicks) => {
  await expect(syncTest(restlessLevel(), { ticks: 210, rollbackTicks })).resolves.toBeUndefined();
});

test('a match that is restored into another world goes on as one that was never saved', async () => {
  let unbroken;
  await play(restlessLevel(), 200, (world) => {
    unbroken = Array.from(world.store(Transform).position.subarray(0, 120));
  });

  const [first, second] = [await createSimulation(restlessLevel()), await createSimulation(restlessLevel())];
  run(first, 90);
  second.restore(first.snapshot());
  first.dispose();
  run(second, 110);
  expect(Array.from(second.world.store(Transform).position.subarray(0, 120))).toEqual(unbroken);
});
