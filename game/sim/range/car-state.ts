// What the car and its driver are, and the numbers that shape them.

import {
  defineComponent,
  defineTuning,
  type Entity,
  f32,
  type ReadonlyVec3,
  type ReadonlyWorld,
  ref,
  Transform,
  u16,
  Vec3,
  vec3,
} from 'retake-engine';

/** Its `Transform` is on the ground between the wheels. */
export const Car = defineComponent('game.Car', {
  /** Where it comes back after falling out of the level. */
  home: vec3(),
  /** Ticks left of a hop onto its wheels. */
  rightingTicks: u16(),
});

/** On a player who sits in a car. */
export const Driver = defineComponent('game.Driver', {
  car: ref(),
  /** Where the player stood before, which is the last resort on getting out. */
  boardedAt: vec3(),
  /** What the player collides with on foot. */
  collidesWith: u16(),
});

export const CarTuning = defineTuning('game.Car', {
  topSpeed: f32(22, { min: 0, max: 60, unit: 'm/s' }),
  acceleration: f32(11, { min: 0, max: 40, unit: 'm/s²' }),
  cornering: f32(19, { min: 0, max: 60, unit: 'm/s²' }),
  grip: f32(1.5, { min: 0, max: 5 }),
  /** How near its middle the player must be to get in. */
  reach: f32(3, { min: 1, max: 10, unit: 'm' }),
  /** Slower than this it harms nobody. */
  ramSpeed: f32(4, { min: 0, max: 60, unit: 'm/s' }),
  /** For each m/s of its speed. */
  ramDamage: f32(14, { min: 0, max: 500 }),
});

/** Within the car, in metres. The model in assets/scripts is built to the same numbers. */
export const CAR_LAYOUT = {
  wheel: { radius: 0.45, x: 0.92, z: 1.3 },
  /** The floor under the driver's hips. */
  seat: [-0.33, 0.48, 0.3],
  middle: [0, 0.9, 0],
} as const;

/** The car that a player sits in, or 0. */
export function carOf(world: ReadonlyWorld, player: Entity): Entity {
  return world.resolve(world.store(Driver).car[player]);
}

/** The player who sits in a car, or 0. */
export function driverOf(world: ReadonlyWorld, car: Entity): Entity {
  for (const player of world.query(Driver)) if (carOf(world, player) === car) return player;
  return 0;
}

/** Where a point of the car is in the world. */
export function pointOfCar(world: ReadonlyWorld, car: Entity, point: ReadonlyVec3): Vec3 {
  const { position, rotation } = world.store(Transform);
  return Vec3.sum(position.get(car), Vec3.rotated(point, rotation.get(car)));
}
