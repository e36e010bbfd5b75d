// Brings a stranded car back onto its wheels. It hops and turns as a body, so it can never end up inside a wall.

import {
  atan2,
  type Entity,
  Quat,
  type ReadonlyWorld,
  Transform,
  teleport,
  toTicks,
  Vec3,
  type World,
} from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { Body, PhysicsTuning, Wheel, wheelsOf } from 'retake-engine/physics';
import { Car } from './car-state.ts';

/** A car is stranded on fewer wheels than this, if it is also slower than this in m/s and rad/s. */
const STRANDED = { wheels: 3, speed: 0.5, spin: 0.5 };
/** It turns at `rate` times its tilt each second, up to `fastest` rad/s. */
const HOP = { height: 1.3, seconds: 0.8, rate: 9, fastest: 7 };
/** A car that is stranded upright also hops backwards, off what it ran onto, at this many m/s. */
const BACK_OFF_SPEED = 3;
/** A car is upright, or on its roof, while its up has more than this along the vertical. */
const LEVEL = 0.7;
/** A falling car comes home this many metres above the depth that would kill its driver. */
const RESCUE_HEIGHT = 10;
const UP: Vec3 = [0, 1, 0];

/** Whether a car has come to rest overturned, or with its wheels off the ground. */
export function isStranded(world: ReadonlyWorld, car: Entity): boolean {
  const { velocity, spin } = world.get(car, Body);
  const { grounded } = world.store(Wheel);
  const isStill = Vec3.length(velocity) < STRANDED.speed && Vec3.length(spin) < STRANDED.spin;
  if (!isStill || world.store(Car).rightingTicks[car] > 0) return false;

  return wheelsOf(world, car).filter((wheel) => grounded[wheel]).length < STRANDED.wheels;
}

export function startRighting(world: World, car: Entity): void {
  const rotation = world.store(Transform).rotation.get(car);
  const isUpright = Vec3.rotated(UP, rotation)[1] > LEVEL;
  const back = Vec3.horizontal(Vec3.rotated([0, 0, isUpright ? BACK_OFF_SPEED : 0], rotation));

  world.set(car, Body, {
    velocity: Vec3.raised(back, Math.sqrt(2 * world.tuning(PhysicsTuning).gravity * HOP.height)),
  });
  world.set(car, Car, { rightingTicks: toTicks(HOP.seconds) });
}

/** Goes on with a hop, and brings back a car that has fallen out of the level. */
export function keepUpright(world: World, car: Entity): void {
  const { home, rightingTicks } = world.get(car, Car);
  const { position, rotation } = world.get(car, Transform);

  if (position[1] < levelOf(world).abyssHeight + RESCUE_HEIGHT) {
    teleport(world, car, home);
    world.set(car, Transform, { rotation: Quat.create() });
    world.set(car, Body, { velocity: [0, 0, 0], spin: [0, 0, 0] });
  }
  if (rightingTicks === 0) return;

  // From its roof any way round is about as short, and rolling takes less room than pitching.
  const up = Vec3.rotated(UP, rotation);
  const shortest = Vec3.normalized(Vec3.crossProduct(up, UP));
  const along = Vec3.rotated([0, 0, 1], rotation);
  const axis = up[1] < -LEVEL ? Vec3.scaled(along, Vec3.dot(along, shortest) < 0 ? -1 : 1) : shortest;
  const tilt = atan2(Vec3.lengthXZ(up), up[1]);

  world.set(car, Body, { spin: Vec3.scaled(axis, Math.min(HOP.fastest, HOP.rate * tilt)) });
  world.set(car, Car, { rightingTicks: rightingTicks - 1 });
}
