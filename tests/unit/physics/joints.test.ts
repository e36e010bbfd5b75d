// Joints: what each kind holds, limits and motors, writes, despawns, refusals and rollback.

import { createSimulation, defineSim, defineSystem, Quat, Transform, Vec3 } from 'retake-engine';
import {
  addBody,
  applyImpulse,
  Body,
  Joint,
  JointKind,
  loadPhysics,
  Motor,
  physics,
  spawnJoint,
} from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Physics } from '../../../engine/physics/rapier-world.ts';
import { box, positionOf } from './yard.ts';

const GRAVITY = 18;
const CUBE = { type: 'dynamic', colliders: [{ kind: 'box', size: [0.5, 0.5, 0.5] }], mass: 10 } as const;

const near = (values, digits = 1) => values.map((value) => expect.closeTo(value, digits));
const cube = (world, at, options = {}, rotation?) => box(world, at, [0.5, 0.5, 0.5], { ...CUBE, ...options }, rotation);

const emptySky = (move = []) =>
  defineSim({ tick: { move, physics: [physics] }, scenarios: { sky: () => loadPhysics() } });

async function openSky() {
  const sim = await createSimulation(emptySky());
  onTestFinished(() => sim.dispose());
  const { world } = sim;

  /** Returns what `read` gave after each tick. */
  const run = (seconds, read = () => 0) =>
    Array.from({ length: Math.round(seconds * 60) }, () => {
      sim.step();
      return read();
    });

  return {
    sim,
    world,
    run,
    at: (entity) => positionOf(world, entity),
    reading: (joint) => world.get(joint, Joint).position,
    rapierJoints: () => world.resource(Physics).rapier.impulseJoints.len(),
  };
}

describe('each kind', () => {
  test('a fixed joint keeps the pose that two turned bodies had', async () => {
    const { world, run, at } = await openSky();
    const turn = Quat.euler(1, 0.4, -0.7);
    const base = cube(world, [0, 0, 0], { type: 'kinematic' }, Quat.euler(-2, 0.3));
    const body = cube(world, [1, 1, 0], {}, turn);
    spawnJoint(world, { kind: 'fixed', body, base });

    run(1);
    expect(at(body)).toEqual(near([1, 1, 0], 2));
    expect(world.get(body, Transform).rotation).toEqual(near(turn, 2));
  });

  test('a hinge swings down to its limit, and reads the angle by the right-hand rule', async () => {
    const { world, run, at, reading } = await openSky();
    const body = cube(world, [1, 0, 0]);
    const hinge = spawnJoint(world, { kind: 'hinge', body, at: [0, 0, 0], axis: [0, 0, 2], limits: [-0.5, 2] });

    run(2);
    expect(reading(hinge)).toBeCloseTo(-0.5, 2);
    expect(at(body)).toEqual(near([Math.cos(0.5), -Math.sin(0.5), 0], 2));
  });

  test.each([[[1, 1, 0]], [[-1, 1, 1]], [[0, 1, 0]]])('a slider runs down %j to its limit', async (axis: Vec3) => {
    const { world, run, at, reading } = await openSky();
    const body = cube(world, [0, 0, 0], {}, Quat.euler(1, 1));
    const slider = spawnJoint(world, { kind: 'slider', body, axis, limits: [-2, 1] });

    run(2);
    expect(reading(slider)).toBeCloseTo(-2, 2);
    expect(at(body)).toEqual(near(Vec3.scaled(Vec3.normalized(axis), -2)));
  });

  test('a ball swings any way, but leans no further than `swing` and twists no further than its limits', async () => {
    const { world, run, at, reading } = await openSky();
    const [free, held] = [0, 5].map((z) => cube(world, [1, 0, z]));
    spawnJoint(world, { kind: 'ball', body: free, at: [0, 0, 0], axis: [-1, 0, 0] });
    const ball = spawnJoint(world, {
      kind: 'ball',
      body: held,
      at: [0, 0, 5],
      axis: [1, 0, 0],
      swing: 0.4,
      limits: [-0.2, 0.3],
    });
    world.set(held, Body, { spin: [5, 0, 0] });

    expect(Math.min(...run(1, () => at(free)[1]))).toBeCloseTo(-1, 1);
    expect(at(held)[1]).toBeCloseTo(-Math.sin(0.4), 1);
    expect(reading(ball)).toBeGreaterThan(-0.21);
    expect(reading(ball)).toBeLessThan(0.31);
  });

  test('a rope lets a body fall until it is taut, and is wound in by a write', async () => {
    const { world, run, at, reading } = await openSky();
    const body = cube(world, [0, -1, 0]);
    const rope = spawnJoint(world, { kind: 'rope', body, baseAt: [0, 0, 0], length: 3 });
    expect(reading(rope)).toBe(1);

    run(0.25);
    expect(world.get(body, Body).velocity[1]).toBeCloseTo(-GRAVITY / 4, 2);
    run(4);
    expect(at(body)[1]).toBeCloseTo(-3, 2);

    run(1, () => (world.store(Joint).length[rope] -= 1 / 60));
    run(1);
    expect(reading(rope)).toBeCloseTo(2, 2);
  });

  test.each([{ kind: 'spring', baseAt: [0, 1, 0] }, { kind: 'slider' }] as const)(
    'a $kind with stiffness sags by weight over stiffness',
    async (options) => {
      const { world, run, at } = await openSky();
      const body = cube(world, [0, 0, 0]);
      spawnJoint(world, { ...options, body, stiffness: 600, damping: 100 });

      run(3);
      expect(at(body)[1]).toBeCloseTo((-10 * GRAVITY) / 600, 2);
    },
  );

  test.each(['hinge', 'ball'] as const)('stiffness turns a %s to `rest`', async (kind) => {
    const { world, run, reading } = await openSky();
    const joint = spawnJoint(world, { kind, body: cube(world, [0, 0, 0]), rest: 1, stiffness: 20, damping: 5 });

    run(3);
    expect(reading(joint)).toBeCloseTo(1, 1);
  });

  test('jointed bodies pass through each other until `collides` is set', async () => {
    const { world, run, at } = await openSky();
    const base = cube(world, [0, 0, 0], { type: 'kinematic' });
    const body = cube(world, [0, 1, 0]);
    const slider = spawnJoint(world, { kind: 'slider', body, base, limits: [-0.7, 0] });

    run(2);
    expect(at(body)[1]).toBeCloseTo(0.3, 2);
    world.set(slider, Joint, { collides: true });
    run(2);
    expect(at(body)[1]).toBeCloseTo(0.5, 1);
  });

  test('a chain barely stretches under a load of twenty links', async () => {
    const { world, run, at } = await openSky();
    let base: number | undefined;
    for (let link = 1; link <= 12; link++) {
      const body = cube(world, [0, -link * 0.6, 0], { mass: link === 12 ? 100 : 5 });
      spawnJoint(world, { kind: 'ball', body, base, at: [0, 0.3 - link * 0.6, 0] });
      base = body;
    }
    applyImpulse(world, base, [300, 0, 0]);

    expect(Math.max(...run(3, () => Vec3.distance(at(base), [0, -0.3, 0])))).toBeLessThan(6.9 * 1.02);
  });
});

describe('a motor', () => {
  test.each(['hinge', 'slider', 'ball'] as const)(
    'runs a %s slowly without sleeping, and obeys a write',
    async (kind) => {
      const { world, run, reading } = await openSky();
      const joint = spawnJoint(world, { kind, body: cube(world, [0, 0, 0]), motor: { speed: 0.02 } });

      run(5);
      expect(reading(joint)).toBeCloseTo(0.1, 2);
      world.store(Motor).speed[joint] = -3;
      run(1 / 60);
      expect(reading(joint)).toBeCloseTo(0.05, 2);
    },
  );

  test('goes to its target at its speed, sleeps there, and wakes for the next', async () => {
    const { world, run, reading } = await openSky();
    const body = cube(world, [0, 0, 0], { mass: 500 });
    const lift = spawnJoint(world, { kind: 'slider', body, motor: { speed: 2, target: 3 } });

    run(1);
    expect(reading(lift)).toBeCloseTo(2, 1);
    run(5);
    expect(reading(lift)).toBeCloseTo(3, 2);
    expect(world.get(body, Body).asleep).toBe(true);

    world.set(lift, Motor, { target: 1 });
    run(2);
    expect(reading(lift)).toBeCloseTo(1, 2);
  });

  test('takes the short way round, unless limits are in that way', async () => {
    const { world, run, reading } = await openSky();
    const hinges = [undefined, [-3, 3] as const].map((limits, x) =>
      spawnJoint(world, { kind: 'hinge', body: cube(world, [x, 0, 0]), limits, motor: { speed: 4, target: 2.5 } }),
    );
    run(2);
    for (const hinge of hinges) world.set(hinge, Motor, { target: -2.5 });

    run(0.1);
    expect(hinges.map(reading)).toEqual(near([2.9, 2.1]));
    run(2);
    expect(hinges.map(reading)).toEqual(near([-2.5, -2.5], 2));
  });

  test('lifts only what its force can', async () => {
    const { world, run, reading } = await openSky();
    const lifts = [170, 190].map((maxForce, x) =>
      spawnJoint(world, { kind: 'slider', body: cube(world, [x, 0, 0]), motor: { speed: 5, maxForce } }),
    );

    run(1);
    expect(lifts.map(reading)).toEqual(near([-0.5, 0.5]));
  });

  test('hands the joint back to its spring when it is removed', async () => {
    const { world, run, reading } = await openSky();
    const body = cube(world, [0, 0, 0]);
    const door = spawnJoint(world, { kind: 'hinge', body, stiffness: 20, damping: 5, motor: { speed: 3, target: 1 } });

    run(4);
    expect(reading(door)).toBeCloseTo(1, 2);
    world.remove(door, Motor);
    run(3);
    expect(reading(door)).toBeCloseTo(0, 1);
  });
});

describe('a change', () => {
  test('of limits, kind or anchor moves a sleeping body', async () => {
    const { world, run, at } = await openSky();
    const body = cube(world, [0, 0, 0]);
    const joint = spawnJoint(world, { kind: 'slider', body, limits: [-1, 0] });
    run(4);
    expect(world.get(body, Body).asleep).toBe(true);

    world.set(joint, Joint, { min: -2 });
    run(4);
    expect(at(body)).toEqual(near([0, -2, 0]));
    world.set(joint, Joint, { kind: JointKind.fixed, baseAnchor: [0.5, -2, 0] });
    run(1);
    expect(at(body)).toEqual(near([0.5, -2, 0]));
  });

  test.each([{ type: 'kinematic' }, { type: 'static' }, { type: 'static', scenery: true }])(
    'of the place of a base of %j takes a sleeping body along',
    async (options) => {
      const { world, run, at } = await openSky();
      const base = cube(world, [0, 1, 0], options, Quat.euler(1));
      const body = cube(world, [0, 0, 0]);
      spawnJoint(world, { kind: 'fixed', body, base });
      run(4);

      run(4, () => world.store(Transform).position.addX(base, 0.002));
      expect(at(body)).toEqual(near([0.48, 0, 0]));
    },
  );

  test('of body keeps the joint, which is slack while there is no body', async () => {
    const { world, run, at, rapierJoints } = await openSky();
    const base = cube(world, [0, 1, 0], { type: 'static' });
    const body = cube(world, [0, 0, 0]);
    spawnJoint(world, { kind: 'ball', body, base });
    run(0.1);

    addBody(world, body, CUBE);
    run(0.5);
    expect(at(body)[1]).toBeCloseTo(0, 2);

    world.remove(base, Body);
    run(0.1);
    expect(at(body)[1]).toBeLessThan(-0.05);
    addBody(world, base, { ...CUBE, type: 'kinematic' });
    run(1);
    expect(at(body)[1]).toBeCloseTo(0, 2);
    expect(rapierJoints()).toBe(1);
  });

  test('to a bad value stops the step and names the joint', async () => {
    const { sim, world } = await openSky();
    const joint = spawnJoint(world, { kind: 'slider', body: cube(world, [0, 0, 0]), limits: [0, 1] });
    sim.step();

    world.set(joint, Joint, { min: 2 });
    expect(() => sim.step()).toThrow(`The Joint of entity ${joint}: the limits run from 2 down to 1`);
  });
});

describe('despawning', () => {
  test.each([
    ['joint', false],
    ['base', false],
    ['base', true],
  ])('the %s frees a sleeping body, and leaves no joint, with scenery %s', async (which, scenery) => {
    const { world, run, at, rapierJoints } = await openSky();
    const base = cube(world, [0, 1, 0], { type: 'static', scenery });
    const body = cube(world, [0, 0, 0]);
    const joint = spawnJoint(world, { kind: 'rope', body, base });
    run(4);
    expect(at(body)).toEqual(near([0, 0, 0]));

    world.despawn({ joint, base }[which]);
    run(1);
    expect(at(body)[1]).toBeLessThan(-8);
    expect([world.query(Joint).length, rapierJoints()]).toEqual([0, 0]);
  });

  test("a body spares the joint and the entity that take over its joint's slot and its id", async () => {
    const { world, run, at } = await openSky();
    const early = world.spawn();
    const [first, second] = [0, 2].map((x) => cube(world, [x, 0, 0]));
    spawnJoint(world, { kind: 'fixed', body: first });
    run(0.1);

    // A lower id is linked before the orphan is cleared away.
    world.despawn(early);
    expect(spawnJoint(world, { kind: 'fixed', body: second })).toBe(early);
    world.despawn(first);
    const heir = cube(world, [4, 0, 0]);
    run(1);

    expect(heir).toBe(first);
    expect(at(heir)[1]).toBeLessThan(-8);
    expect(at(second)[1]).toBeCloseTo(-0.09, 1);
  });
});

test.each([
  [{ kind: 'hing' }, 'Did you mean "hinge"?'],
  [{ body: 999 }, 'its body, entity 999, has no physics body'],
  [{ base: 0 }, 'its base, entity 0, has no physics body'],
  [{ base: 1 }, 'both its body and its base'],
  [{ at: [0, Number.NaN, 0] }, 'at cannot be [0,NaN,0]'],
  [{ at: [0, 1e39, 0] }, 'anchor holds Infinity'],
  [{ axis: [0, 0, 0] }, 'axis has no length'],
  [{ limits: [1, -1] }, 'lower one first'],
  [{ limits: [0, 90] }, 'Give radians'],
  [{ limit: [0, 1] }, 'Did you mean "limits"?'],
  [{ stiffness: -1 }, 'stiffness cannot be -1'],
  [{ motor: { target: 1 } }, 'speed holds NaN'],
  [{ motor: { speed: 1, maxForce: -1 } }, 'maxForce cannot be -1'],
  [{ kind: 'fixed', motor: { speed: 1 } }, 'Unknown fixed joint option "motor"'],
  [{ kind: 'rope' }, 'a rope has only one end'],
  [{ kind: 'rope', baseAt: [0, 1, 0], length: -1 }, 'length cannot be -1'],
  [{ kind: 'spring', baseAt: [0, 1, 0] }, 'a spring has no stiffness'],
])('%j is refused, and changes nothing', async (options, message) => {
  const { sim, world } = await openSky();
  const body = cube(world, [0, 0, 0]);
  const before = sim.hash();

  expect(() => spawnJoint(world, { kind: 'hinge', body, ...options } as never)).toThrow(message);
  expect(sim.hash()).toBe(before);
});

test.each([1, 2])('joints that come, change and go at random pass the sync test, seed %i', async (seed) => {
  const kindsMade = new Set();
  const churn = defineSystem('churn', ({ world, random }) => {
    const pick = (list) => list[random.below(list.length)];
    const place = (): Vec3 => [random.next() * 4, random.next() * 4, random.next() * 4];
    const [body, other] = [pick(world.query(Body)), pick(world.query(Body))];
    const joint = pick(world.query(Joint));
    const roll = random.next();

    if (world.query(Body).length < 10)
      cube(world, place(), { type: pick(['dynamic', 'dynamic', 'static', 'kinematic']) });
    else if (roll < 0.2) {
      const options = pick([
        { kind: 'fixed' },
        { kind: 'hinge', axis: place(), limits: [-1, 1], motor: { speed: 1, maxForce: 50 } },
        { kind: 'slider', axis: place(), motor: { speed: 1, target: 0.5, maxForce: 500 } },
        { kind: 'ball', swing: 1, stiffness: 5, motor: { speed: 0, maxForce: 1 } },
        { kind: 'rope', baseAt: place() },
        { kind: 'spring', baseAt: place(), stiffness: 200 },
      ]);
      spawnJoint(world, { ...options, body, base: other === body || roll < 0.05 ? undefined : other });
      kindsMade.add(options.kind);
    } else if (roll < 0.25) world.despawn(body);
    else if (roll < 0.3) addBody(world, body, { ...CUBE, type: pick(['dynamic', 'static']), scenery: roll < 0.28 });
    else if (roll < 0.32) world.set(body, Body, { type: random.below(3) });
    else if (joint && roll < 0.35) world.despawn(joint);
    else if (joint && roll < 0.45) world.set(joint, Joint, { length: roll * 8, collides: roll < 0.4 });
    else if (joint && roll < 0.55 && world.has(joint, Motor)) world.set(joint, Motor, { speed: roll });
  });

  await syncTest(emptySky([churn]), { ticks: 300, seed, rollbackTicks: 2 + seed * 3 });
  expect(kindsMade.size).toBe(6);
});
