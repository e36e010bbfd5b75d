import { Appearance, createSimulation, defineSim, defineSystem, Quat, Transform, teleport, Vec3 } from 'retake-engine';
import {
  addBody,
  addVehicle,
  Body,
  driveVehicle,
  heightfield,
  loadPhysics,
  moveControls,
  PhysicsTuning,
  physics,
  spawnShape,
  Vehicle,
  Wheel,
  wheelsOf,
} from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createCommand } from '../../../engine/sim/input/command.ts';

const DEGREE = Math.PI / 180;
const RADIUS = 0.35;
/** Of the hubs below the body. */
const DROP = 0.05;

const fourWheels = (y = -0.35) => [-1.3, 1.3].flatMap((z) => [-0.9, 0.9].map((x) => ({ position: [x, y, z] as Vec3 })));

const floor = (world, options = {}) =>
  spawnShape(world, { kind: 'box', size: [600, 1, 600] }, { position: [0, -0.5, 0], ...options });

/** A mesh 200 m square, of triangles 1 m across, that is level at the origin. */
function terrain(world, hillHeight) {
  const heightAt = (index) =>
    hillHeight * (1 - Math.cos((Math.floor(index / 201) - 100) / 8)) * (1 + Math.sin((index % 201) / 9) / 4);
  const ground = world.spawn();

  world.add(ground, Transform);
  addBody(world, ground, {
    type: 'static',
    colliders: [
      heightfield({
        heights: Array.from({ length: 201 * 201 }, (_, index) => heightAt(index)),
        columns: 201,
        spacing: 1,
      }),
    ],
  });
}

/** A car that stands on the origin. */
function spawnCar(world, { height = 0.6, rotation = Quat.create(), settings = {}, body = {} } = {}) {
  const position = Vec3.rotated([0, height / 2 + DROP + RADIUS, 0], rotation);
  const shape = { kind: 'box', size: [1.8, height, 4] } as const;
  const car = spawnShape(world, shape, { type: 'dynamic', mass: 1200, fast: true, position, rotation, ...body });

  addVehicle(world, car, { wheels: fourWheels(-height / 2 - DROP), ...settings });
  return car;
}

function trackSim(build, systems = []) {
  async function track({ world }) {
    await loadPhysics();
    build(world);
  }
  return defineSim({ tick: { move: systems, physics: [physics] }, scenarios: { track } });
}

async function openTrack(options = {}, ground: (world) => unknown = floor, systems = []) {
  const build = (world) => {
    ground(world);
    spawnCar(world, options);
  };
  const sim = await createSimulation(trackSim(build, systems));
  onTestFinished(() => sim.dispose());

  const { world } = sim;
  const car = world.first(Vehicle);
  const local = (vector) => Vec3.rotated(vector, Quat.inverse(world.get(car, Transform).rotation));
  const track = {
    sim,
    world,
    car,
    local,
    wheels: wheelsOf(world, car),
    at: (entity = car) => world.get(entity, Transform).position,
    speed: () => world.get(car, Vehicle).speed,
    /** The furthest that it has tilted, in degrees. */
    tilt: 0,

    drive(seconds, controls = {}) {
      driveVehicle(world, car, controls);
      for (let tick = 0; tick < seconds * 60; tick++) {
        sim.step();
        track.tilt = Math.max(track.tilt, Math.acos(Math.min(1, local([0, 1, 0])[1])) / DEGREE);
      }
    },
  };
  return track;
}

describe('driving', () => {
  test.each([18, 4])('at rest under a gravity of %i, its wheels are where they were put', async (gravity) => {
    const { world, car, wheels, at, drive } = await openTrack();
    world.tune(PhysicsTuning, 'gravity', gravity);
    drive(3);

    expect(Vec3.length(world.get(car, Body).velocity)).toBeLessThan(1e-3);
    expect(Vec3.distance(at(), [0, 0.7, 0])).toBeLessThan(0.002);
    expect(Vec3.distance(at(wheels[0]), [-0.9, RADIUS, -1.3])).toBeLessThan(0.002);
  });

  test('the throttle takes it to its top speed, and held the other way brakes and then reverses', async () => {
    const { at, speed, drive } = await openTrack({ settings: { topSpeed: 20 } });

    drive(6, { throttle: 1 });
    expect(speed()).toBeCloseTo(20, 0);
    expect(at()[2]).toBeLessThan(-80);
    drive(1, { throttle: -1 });
    expect(speed()).toBeCloseTo(2, 0);
    drive(3, { throttle: -1 });
    expect(speed()).toBeCloseTo(-8, 0);
  });

  test('left alone it coasts to a stop', async () => {
    const { speed, drive } = await openTrack();

    drive(1, { throttle: 1 });
    drive(1);
    expect(speed()).toBeGreaterThan(6);
    drive(4);
    expect(speed()).toBeCloseTo(0, 3);
  });

  test('it turns and brakes alike whatever its mass', async () => {
    const ends = [];
    for (const mass of [1, 1200, 30_000]) {
      const { at, speed, drive } = await openTrack({ body: { mass } });
      drive(2, { throttle: 1 });
      drive(1, { throttle: 1, steer: 1 });
      drive(2, { brake: 1 });

      expect(speed()).toBeCloseTo(0, 3);
      ends.push(at());
    }

    expect(ends[0][0]).toBeGreaterThan(10);
    for (const end of ends) expect(Vec3.distance(end, ends[0])).toBeLessThan(1);
  });

  test('the wheels steer less at speed', async () => {
    const { world, wheels, drive } = await openTrack();
    const angles = () => wheels.map((wheel) => Math.round(world.get(wheel, Wheel).steerAngle / DEGREE) + 0);

    drive(0.5, { steer: -1 });
    expect(angles()).toEqual([32, 32, 0, 0]);
    drive(6, { throttle: 1, steer: -1 });
    expect(angles()).toEqual([3, 3, 0, 0]);
  });

  test.each([0.6, 2.2])('a body %d m tall leans, but does not roll over, in a slalom at full speed', async (height) => {
    const track = await openTrack({ height });

    track.drive(4, { throttle: 1 });
    for (const steer of [1, -1, 1, -1]) track.drive(0.7, { throttle: 1, steer });
    track.drive(2, { brake: 1, steer: 1 });
    expect(track.tilt).toBeGreaterThan(2);
    expect(track.tilt).toBeLessThan(12);
  });

  test('nor does a toy car', async () => {
    const track = await openTrack();
    const wheels = fourWheels().map(({ position }) => ({ position: Vec3.scaled(position, 0.2), radius: 0.07 }));
    addBody(track.world, track.car, { type: 'dynamic', colliders: [{ kind: 'box', size: [0.36, 0.12, 0.8] }] });
    addVehicle(track.world, track.car, { wheels, topSpeed: 10, travel: 0.05, springRate: 3 });

    track.drive(1);
    track.drive(2, { throttle: 1 });
    for (const steer of [1, -1, 1, -1]) track.drive(0.7, { throttle: 1, steer });
    expect(track.speed()).toBeGreaterThan(9);
    expect(track.tilt).toBeLessThan(12);
  });

  test('the handbrake locks the rear wheels and swings the tail out, and the slide ends when it is let go', async () => {
    const skids = [];
    for (const handbrake of [false, true]) {
      const { world, wheels, drive } = await openTrack();
      drive(2, { throttle: 1 });
      drive(0.7, { steer: 1, handbrake });

      const sliding = () => Math.abs(world.get(wheels[2], Wheel).skid);
      skids.push(sliding());
      expect(world.get(wheels[2], Wheel).spin === 0).toBe(handbrake);
      drive(1, { throttle: 1 });
      expect(sliding()).toBeLessThan(0.1);
    }

    expect(skids[0]).toBeLessThan(1);
    expect(skids[1]).toBeGreaterThan(10);
  });

  test('a diagonal is full throttle and full steering, and half a push is half', () => {
    const controls = (moveX, moveY) => moveControls({ ...createCommand(), moveX, moveY });

    expect(controls(-90, 90)).toEqual({ throttle: 1, steer: -1 });
    expect(controls(0, -64).throttle).toBeCloseTo(-0.5, 1);
    expect(controls(0, 0)).toEqual({ throttle: 0, steer: 0 });
  });
});

describe('the ground', () => {
  test.each([
    [25, 0],
    [0, 25],
    [-20, 20],
  ])('parked on a slope of pitch %i° and roll %i°, it stays put and can drive off', async (pitch, roll) => {
    const rotation = Quat.euler(0, pitch * DEGREE, roll * DEGREE);
    const slope = (world) => floor(world, { rotation, position: Vec3.rotated([0, -0.5, 0], rotation) });
    const { at, drive } = await openTrack({ rotation }, slope);

    drive(2);
    const parked = at();
    drive(4);
    expect(Vec3.distance(at(), parked)).toBeLessThan(0.002);
    drive(2, { throttle: 1 });
    expect(at()[2]).toBeLessThan(parked[2] - 3);
  });

  test.each([
    ['a sensor', { sensor: true }],
    ['a layer that it does not touch', { layer: 2 }],
    ['a body that does not touch it', { collidesWith: 2 }],
  ])('wheels pass through %s', async (_, options) => {
    const ground = (world) => [floor(world), floor(world, { ...options, position: [0, -0.3, 0] })];
    const { at, drive } = await openTrack({ body: { collidesWith: 1 } }, ground);

    drive(2);
    expect(at()[1]).toBeCloseTo(0.7, 2);
  });

  test('it drives on a flat mesh as on a box', async () => {
    const ends = [];
    for (const ground of [floor, (world) => terrain(world, 0)]) {
      const { at, drive } = await openTrack({}, ground);
      drive(3, { throttle: 1 });
      drive(1, { throttle: 1, steer: 1 });
      ends.push(at());
    }

    expect(Vec3.distance(ends[0], ends[1])).toBeLessThan(0.05);
  });

  test('wheels far below the body find a mesh', async () => {
    const { world, car, at, drive } = await openTrack({ settings: { wheels: fourWheels(-2) } }, (world) =>
      terrain(world, 0),
    );

    teleport(world, car, [0, 2.6, 0]);
    drive(2);
    expect(at()[1]).toBeCloseTo(2 + RADIUS, 2);
  });

  test('its wheels follow the hills of a heightfield', async () => {
    const { world, wheels, at, drive } = await openTrack({ settings: { topSpeed: 18 } }, (world) => terrain(world, 1));
    let highest = 0;

    drive(0.5);
    for (let tick = 0; tick < 270; tick++) {
      drive(1 / 60, { throttle: 1 });
      highest = Math.max(highest, at()[1]);
      expect(wheels.every((wheel) => world.get(wheel, Wheel).grounded)).toBe(true);
    }
    expect(highest).toBeGreaterThan(2);
  });

  test('a kinematic platform carries it, and its wheels stand still', async () => {
    const glide = defineSystem('glide', ({ world, dt }) =>
      world.store(Transform).position.add(world.first(Body), [2, 0.5, -2], dt),
    );
    const { world, wheels, at, drive } = await openTrack({}, (world) => floor(world, { type: 'kinematic' }), [glide]);
    const onPlatform = () => Vec3.difference(at(), at(world.first(Body)));

    drive(2);
    const parked = onPlatform();
    drive(3);
    expect(Vec3.distance(onPlatform(), parked)).toBeLessThan(0.02);
    expect(world.get(wheels[0], Wheel).spin).toBeCloseTo(0, 1);
  });

  test('its weight tips a loose plank', async () => {
    let plank: number;
    const { world, drive } = await openTrack({}, (world) => {
      floor(world, { position: [0, -1.2, 0] });
      spawnShape(world, { kind: 'box', size: [4, 0.5, 1] }, { position: [0, -0.45, 3] });
      plank = spawnShape(
        world,
        { kind: 'box', size: [3, 0.2, 12] },
        { type: 'dynamic', mass: 300, position: [0, -0.1, 3] },
      );
    });

    drive(2);
    expect(Vec3.rotated([0, 0, -6], world.get(plank, Transform).rotation)[1]).toBeLessThan(-0.3);
  });

  test('it lands a jump nearly level', async () => {
    const rotation = Quat.euler(0, 14 * DEGREE);
    const ramp = (world) => spawnShape(world, { kind: 'box', size: [6, 0.2, 10] }, { position: [0, 0, -20], rotation });
    const track = await openTrack({}, (world) => [floor(world), ramp(world)]);

    track.drive(2.6, { throttle: 1 });
    expect(track.at()[1]).toBeGreaterThan(2);
    track.tilt = 0;
    track.drive(1.5, { throttle: 1 });
    expect(track.tilt).toBeLessThan(15);
  });

  test('a parked car falls when its ground is despawned', async () => {
    const { world, car, at, drive } = await openTrack();

    drive(5);
    world.despawn(world.first(Body));
    drive(1);
    expect(at()[1]).toBeLessThan(-5);
    expect(world.get(car, Vehicle).grounded).toBe(false);
  });
});

describe('wheels in the picture', () => {
  test('they roll forwards as far as the car goes, and the front ones point into the turn', async () => {
    const wheels = fourWheels().map((wheel) => ({ ...wheel, model: 'tyre' }));
    const track = await openTrack({ settings: { wheels } });
    const axis = (wheel, vector) => track.local(Vec3.rotated(vector, track.world.get(wheel, Transform).rotation));

    track.drive(1);
    track.drive(0.3, { throttle: 1 });
    const top = axis(track.wheels[3], [0, 1, 0]);
    expect(Math.atan2(-top[2], top[1]) * RADIUS).toBeCloseTo(-track.at()[2], 1);
    expect(track.world.get(track.wheels[3], Appearance).model).toBe('tyre');

    track.drive(1, { brake: 1, steer: 1 });
    expect(axis(track.wheels[0], [1, 0, 0])[2]).toBeCloseTo(Math.sin(32 * DEGREE), 3);
    expect(axis(track.wheels[2], [1, 0, 0])[2]).toBeCloseTo(0, 3);
  });

  test('they hang in the air, and on landing rise into the body without sinking into the ground', async () => {
    const { world, car, wheels, at, drive } = await openTrack();
    const lifts = [];

    teleport(world, car, [5, 1.5, 0]);
    for (let tick = 0; tick < 60; tick++) {
      drive(1 / 60);
      const { lift, grounded } = world.get(wheels[0], Wheel);
      lifts.push(lift);
      if (grounded) expect(at(wheels[0])[1]).toBeGreaterThan(RADIUS - 0.005);
    }

    expect(Math.min(...lifts)).toBeLessThan(-0.15);
    expect(Math.max(...lifts)).toBeGreaterThan(0.1);
    expect(world.get(wheels[0], Transform).teleports).toBe(1);
  });
});

describe('changes', () => {
  test.each([
    ['despawning it', (world, car) => world.despawn(car)],
    ['removing Vehicle', (world, car) => world.remove(car, Vehicle)],
  ])('%s takes its wheels away, even if its id is used again at once', async (_, end) => {
    const { sim, world, car, drive } = await openTrack();

    drive(0.5, { throttle: 1 });
    end(world, car);
    const next = spawnCar(world);
    sim.step();
    expect([...world.query(Wheel)]).toEqual(wheelsOf(world, next));
    expect(world.query(Wheel)).toHaveLength(4);
  });

  test('a new body, new wheels and a written setting all take effect', async () => {
    const { world, car, at, speed, drive } = await openTrack();

    drive(0.5);
    addBody(world, car, { type: 'dynamic', colliders: [{ kind: 'box', size: [1.8, 0.6, 4] }], mass: 50 });
    addVehicle(world, car, { wheels: fourWheels(-0.5) });
    world.set(car, Vehicle, { topSpeed: 5 });
    drive(3, { throttle: 1 });

    expect(world.query(Wheel)).toHaveLength(4);
    expect(at()[1]).toBeCloseTo(0.85, 2);
    expect(speed()).toBeCloseTo(5, 1);
  });

  const withWheel = (wheel) => ({ wheels: [...fourWheels(), { position: [0, 0, 0], ...wheel }] });

  test.each([
    [{ wheels: fourWheels().slice(2) }, 'A vehicle cannot stand on 2 wheels.'],
    [{ wheels: fourWheels(), grip: Number.NaN }, 'A vehicle cannot have NaN as its grip. Give a number from 0 to 10.'],
    [{ wheels: fourWheels(), topspeed: 3 }, 'Did you mean "topSpeed"?'],
    [withWheel({ radius: 0 }), 'Wheel 4 of a vehicle cannot have 0 as its radius.'],
    [withWheel({ position: [0, Infinity, 0] }), 'cannot have [0,Infinity,0] as its position'],
    [withWheel({ rotation: [0, 0, 0, 0] }), 'rotation cannot be [0, 0, 0, 0]'],
  ])('bad options are refused and change nothing: %#', async (options, message) => {
    const { sim, world, car } = await openTrack();
    const before = sim.hash();

    expect(() => addVehicle(world, car, options)).toThrow(message);
    expect(sim.hash()).toBe(before);
  });

  test('bad controls, a wrong entity and a bad write are named', async () => {
    const { sim, world, car } = await openTrack();
    const ground = world.first(Body);
    const before = sim.hash();

    expect(() => driveVehicle(world, car, { throttle: 1, steer: 127 })).toThrow('cannot have 127 as its steer');
    expect(() => driveVehicle(world, ground, {})).toThrow('Make it one with addVehicle');
    expect(() => addVehicle(world, ground, { wheels: fourWheels() })).toThrow('it has no dynamic body');
    expect(sim.hash()).toBe(before);

    world.set(car, Vehicle, { springRate: 0 });
    expect(() => sim.step()).toThrow(`The Vehicle of entity ${car} cannot have 0 as its springRate`);
  });
});

test('it passes the sync test while it drives on a mesh, jumps, crashes, slides and is replaced', async () => {
  const seen = { flew: false, crashed: false, skidded: false };
  const driver = defineSystem('driver', ({ world }) => {
    const { tick } = world;
    const car = world.first(Vehicle);
    const { grounded, speed } = world.get(car, Vehicle);
    const [, y, z] = world.get(car, Transform).position;

    seen.flew ||= !grounded && y > 2;
    seen.crashed ||= z < -70 && tick < 290 && speed < 1;
    seen.skidded ||= world.get(wheelsOf(world, car)[2], Wheel).skid > 2;
    driveVehicle(world, car, tick < 290 ? { throttle: 1 } : { throttle: -1, steer: 1, handbrake: tick > 370 });
    if (tick !== 401) return;

    world.despawn(car);
    spawnCar(world);
  });

  function build(world) {
    terrain(world, 0.1);
    spawnCar(world);
    spawnShape(world, { kind: 'box', size: [6, 0.2, 10] }, { position: [0, 0, -20], rotation: Quat.euler(0, 0.25) });
    spawnShape(world, { kind: 'box', size: [40, 20, 2] }, { position: [0, 10, -75] });
    for (const z of [-6, -8, -65]) {
      spawnShape(world, { kind: 'box', size: [0.6, 0.3, 0.6] }, { type: 'dynamic', mass: 5, position: [0.9, 0.5, z] });
    }
  }

  await syncTest(trackSim(build, [driver]), { ticks: 420 });
  expect(seen).toEqual({ flew: true, crashed: true, skidded: true });
});
