import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { defineSystem, Quat, Transform, teleport } from 'retake-engine';
import {
  applyImpulse,
  Body,
  castRay,
  castShape,
  createHit,
  Enter,
  Exit,
  overlap,
  staticGeometry,
} from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { stepPipeline } from '../../../engine/physics/pipeline.ts';
import { Physics } from '../../../engine/physics/rapier-world.ts';
import { box, character, createYard, drive, positionOf, put, run, yardSim } from './yard.ts';

const BALL = { kind: 'sphere', radius: 0.5 } as const;
const WEDGE = new Float32Array([-1, -0.5, -1, 1, -0.5, -1, -1, -0.5, 1, 1, -0.5, 1, 0, 0.5, 0]);

test.each([
  { kind: 'box', size: [1, 1, 1] },
  BALL,
  { kind: 'capsule', radius: 0.5, height: 1 },
  { kind: 'cylinder', radius: 1, height: 1 },
  { kind: 'convex', points: WEDGE },
])('a dynamic $kind falls onto a mesh and rests there', async (shape) => {
  const sim = await createYard();
  const positions = new Float32Array([-9, 0, 9, 9, 0, 9, 0, 0, -9]);
  put(sim.world, [0, 2, 0], [{ kind: 'mesh', positions, indices: new Uint32Array([0, 1, 2]) }]);
  const entity = put(sim.world, [0, 4, 0], [shape], { type: 'dynamic' });

  run(sim, 240);
  expect(positionOf(sim.world, entity)[1]).toBeCloseTo(2.5, 1);
  expect(sim.world.get(entity, Body).asleep).toBe(true);
});

test('all three queries find a body before any step, after a spawn and after a restore', async () => {
  const sim = await createYard();
  const { world } = sim;
  const turned = Quat.fromAngles(Quat.create(), Math.PI / 2);

  const expectFound = (entity, x) => {
    const [ray, swept] = [createHit(), createHit()];
    expect(castRay(world, [x, 2, 0], [0, 0, -1], 20, ray)).toBe(true);
    expect(castShape(world, BALL, [x, 2, 0], [0, 0, -1], 20, swept)).toBe(true);

    for (const hit of [ray, swept]) {
      expect(hit.entity).toBe(entity);
      expect(hit.point).toEqual([x, 2, -4].map((value) => expect.closeTo(value, 2)));
      expect(hit.normal).toEqual([0, 0, 1].map((value) => expect.closeTo(value, 2)));
    }
    expect([ray.distance, swept.distance]).toEqual([expect.closeTo(4, 2), expect.closeTo(3.5, 2)]);
    expect(overlap(world, BALL, [x, 2, -4])).toEqual([entity]);
  };

  const first = box(world, [0, 2, -5], [2, 2, 2], {}, turned);
  expectFound(first, 0);
  const unstepped = sim.snapshot();
  sim.step();
  expectFound(first, 0);

  const stepped = sim.snapshot();
  const second = box(world, [5, 2, -5], [2, 2, 2], {}, turned);
  expectFound(second, 5);

  for (const snapshot of [stepped, unstepped]) {
    sim.restore(snapshot);
    expectFound(first, 0);
    sim.step();
    expectFound(first, 0);
    expect(overlap(world, BALL, [5, 2, -5])).toEqual([]);
  }
});

test.each([0, 1])('layers filter queries and contacts (after %s steps)', async (steps) => {
  const sim = await createYard();
  const { world } = sim;
  const near = box(world, [0, 2, -3], [1, 1, 1], { layer: 2, collidesWith: 0 });
  const far = box(world, [0, 2, -6], [1, 1, 1], { layer: 4 });
  box(world, [0, 2, -1], [1, 1, 1], { sensor: true });
  const ghost = put(world, [5, 1, 0], [BALL], { type: 'dynamic', collidesWith: 2 });
  run(sim, steps);

  const hit = createHit();
  const seen = (filter) => (castRay(world, [0, 2, 0], [0, 0, -1], 20, hit, filter) ? hit.entity : 0);
  expect([{}, { layers: 4 }, { ignore: near }, { layers: 8 }].map(seen)).toEqual([near, far, far, 0]);

  run(sim, 60);
  expect(positionOf(world, ghost)[1]).toBeLessThan(-3);
});

test('a sensor reports a character entering, leaving and being despawned; a solid reports on request', async () => {
  const log = [];
  const listen = defineSystem('listen', ({ events }) => {
    for (const type of [Enter, Exit]) for (const { a, b } of events(type)) log.push([type.name, a, b]);
  });
  const sim = await createYard(undefined, { after: [listen] });
  const sensor = box(sim.world, [0, 1.5, -3], [2, 2, 2], { sensor: true });
  const walker = character(sim.world);

  drive(sim, walker, [0, -6], 60);
  drive(sim, walker, [0, 6], 30);
  sim.world.despawn(walker);
  const table = box(sim.world, [9, 3, 0], [2, 1, 2]);
  const ball = put(sim.world, [9, 5, 0], [BALL], { type: 'dynamic', reportsContacts: true });
  run(sim, 60);

  expect(log.slice(0, 4)).toEqual([
    ['engine.Enter', sensor, walker],
    ['engine.Exit', sensor, walker],
    ['engine.Enter', sensor, walker],
    ['engine.Exit', sensor, 0],
  ]);
  expect(new Set(log[4])).toEqual(new Set(['engine.Enter', table, ball]));
});

test('a recycled id has no body, old references are dead, and the body count is right', async () => {
  const { world } = await createYard();
  const count = () => world.resource(Physics).rapier.bodies.len();
  const before = count();
  const old = box(world, [0, 5, 0], [1, 1, 1], { type: 'dynamic' });
  const reference = world.ref(old);

  expect(count()).toBe(before + 1);
  world.despawn(old);
  expect(world.spawn()).toBe(old);
  expect([count(), world.has(old, Body), world.resolve(reference)]).toEqual([before, false, 0]);
  expect(overlap(world, BALL, [0, 5, 0])).toEqual([]);
});

test('writes to a sleeping body reach the physics, and an impulse adds to them', async () => {
  const sim = await createYard();
  const entity = put(sim.world, [0, 0.5, 0], [BALL], { type: 'dynamic', mass: 2 });
  run(sim, 200);

  teleport(sim.world, entity, [0, 50, 0]);
  sim.world.set(entity, Body, { velocity: [3, 0, 0] });
  applyImpulse(sim.world, entity, [4, 0, 0]);
  run(sim, 60);

  expect(positionOf(sim.world, entity)).toEqual([expect.closeTo(5, 2), expect.closeTo(41, 0), expect.closeTo(0, 2)]);
});

test('values that would ruin the physics are refused by name', async () => {
  const sim = await createYard();
  const { world } = sim;
  const entity = put(world, [0, 3, 0], [BALL], { type: 'dynamic' });

  expect(() => applyImpulse(world, entity, [Number.NaN, 0, 0])).toThrow('An impulse holds NaN');
  expect(() => box(world, [0, 0, 0], [1, 0, 1])).toThrow('A box shape cannot measure 0');
  expect(() => put(world, [0, 0, 0], [{ kind: 'convex', points: new Float32Array(12) }])).toThrow('four points');
  expect(() => box(world, [0, 0, 0], [1, 1, 1], { layer: 1 << 15 })).toThrow('15 layers');

  world.store(Transform).position[entity * 3] = Number.NaN;
  expect(() => sim.step()).toThrow(`Entity ${entity} has NaN`);
});

function pile(world) {
  for (let index = 0; index < 30; index++) {
    box(world, [(index % 3) * 0.7, 1 + index * 0.6, (index % 2) * 0.4], [1, 0.5, 1], { type: 'dynamic' });
  }
}

test("stepping the pipeline gives what Rapier's own step gives", async () => {
  const { rapier, contacts } = (await createYard(pile)).world.resource(Physics);
  const [ours, theirs] = [0, 1].map(() => RAPIER.World.restoreSnapshot(rapier.takeSnapshot()));
  ours.gravity.y = theirs.gravity.y = -10;

  for (let tick = 0; tick < 120; tick++) {
    stepPipeline(ours, contacts);
    theirs.step(contacts);
  }
  const places = (world) => world.bodies.getAll().map((body) => body.translation());
  expect(places(ours)).toEqual(places(theirs));
  expect(places(ours)).not.toEqual(places(rapier));
});

test('a collapsing pile with bodies coming and going survives rollback', async () => {
  const churn = defineSystem('churn', ({ world, random }) => {
    if (world.tick % 7 === 0) put(world, [random.next(), 6, random.next()], [BALL], { type: 'dynamic' });
    if (world.tick % 11 === 0) world.despawn(world.query(Body)[35 + random.below(20)]);
  });
  await expect(syncTest(yardSim(pile, { after: [churn] }), { ticks: 300, rollbackTicks: 1 })).resolves.toBeUndefined();
});

test('static geometry faces outwards and encloses the right volume', async () => {
  const { world } = await createYard();
  const volume = (layer) => {
    const { positions, indices } = staticGeometry(world, layer);
    let sum = 0;
    for (let index = 0; index < indices.length; index += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => positions.subarray(indices[index + corner] * 3));
      sum +=
        a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
    }
    return sum / 6;
  };

  box(world, [3, 1, 2], [1, 2, 3], { layer: 2 }, Quat.fromAngles(Quat.create(), 1, 1));
  box(world, [3, 1, 2], [1, 2, 3], { layer: 2, type: 'dynamic' });
  put(world, [1, 1, 1], [{ kind: 'convex', points: WEDGE }], { layer: 4 });
  put(world, [1, 1, 1], [{ kind: 'cylinder', radius: 1, height: 1 }], { layer: 8 });

  expect([2, 4, 8].map(volume)).toEqual([6, 4 / 3, 3.314].map((value) => expect.closeTo(value, 2)));
});
