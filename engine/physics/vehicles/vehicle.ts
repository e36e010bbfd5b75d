// What a vehicle and its wheels are, and which values they accept. A vehicle's front is -Z.

import { defineComponent, type Entity } from '../../ecs/component.ts';
import { bool, f32, quat, ref, type Schema, type Values, vec3 } from '../../ecs/fields.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';

export const CONTROLS = {
  /** Forwards above 0 and backwards below. Against the way of travel it brakes first. */
  throttle: f32(0, { min: -1, max: 1 }),
  /** From -1 (left) to 1. */
  steer: f32(0, { min: -1, max: 1 }),
  brake: f32(0, { min: 0, max: 1 }),
  handbrake: bool(),
};

/** None is a force, so a vehicle drives alike whatever its mass. */
export const SETTINGS = {
  topSpeed: f32(30, { min: 0, max: 150, unit: 'm/s' }),
  reverseSpeed: f32(8, { min: 0, max: 150, unit: 'm/s' }),
  /** From rest. It falls to nothing at the top speed. */
  acceleration: f32(11, { min: 0, max: 100, unit: 'm/s²' }),
  braking: f32(18, { min: 0, max: 100, unit: 'm/s²' }),
  /** How it slows with no throttle. */
  coasting: f32(2.5, { min: 0, max: 100, unit: 'm/s²' }),
  maxSteer: f32(32, { min: 0, max: 80, unit: '°' }),
  /** The sideways acceleration that full steering asks for, so the wheels turn less as speed grows. */
  cornering: f32(17, { min: 0, max: 100, unit: 'm/s²' }),
  /** From straight ahead to full steering. */
  steerSeconds: f32(0.2, { min: 0, max: 5, unit: 's' }),
  /** The tyres' coefficient of friction. */
  grip: f32(1.4, { min: 0, max: 10 }),
  /** The share of its grip that a wheel keeps while the handbrake locks it. */
  handbrakeGrip: f32(0.55, { min: 0, max: 1 }),
  /** How fast a spin beyond what the steering asks for dies away, and so does a tumble in the air. */
  stability: f32(3, { min: 0, max: 30, unit: '/s' }),
  /** How far a wheel can rise from its place at rest. */
  travel: f32(0.25, { min: 0.01, max: 2, unit: 'm' }),
  /** How fast the body bounces on its springs. */
  springRate: f32(1.7, { min: 1, max: 3, unit: 'Hz' }),
  /** At 1 a bounce ends with no overshoot. */
  springDamping: f32(0.45, { min: 0, max: 1 }),
  /** The share of the inner or rear wheels' load that leaves them when it turns or brakes as hard as gravity. */
  lean: f32(0.25, { min: 0, max: 0.6 }),
};

/** A dynamic body on wheels, made by `addVehicle`. A write to a control or setting takes effect at the next step. */
export const Vehicle = defineComponent('engine.Vehicle', {
  ...CONTROLS,
  ...SETTINGS,
  /** Over the ground, and negative in reverse. */
  speed: f32(0, { unit: 'm/s' }),
  /** `steer`, eased. */
  steering: f32(),
  /** Whether any wheel is on the ground. */
  grounded: bool(),
  /** Of the kinematic bodies under its wheels. */
  groundVelocity: vec3(),
});

/** One wheel of a vehicle. Physics writes its `Transform`, and despawns it when the vehicle is gone. */
export const Wheel = defineComponent('engine.Wheel', {
  vehicle: ref(),
  /** Of the hub within the vehicle, when that stands at rest. */
  position: vec3(),
  /** Turns the wheel's model so that its axle lies along X. */
  rotation: quat(),
  radius: f32(0.35, { min: 0.01, max: 5, unit: 'm' }),
  /** Its share of the steering angle. A rear wheel steers with a negative one. */
  steers: f32(0, { min: -1, max: 1 }),
  driven: bool(true),
  hasHandbrake: bool(),

  grounded: bool(),
  /** Where it last met the ground, and the ground's normal there. */
  contact: vec3(),
  normal: vec3(0, 1, 0),
  /** How fast the tyre slides over the ground. */
  skid: f32(0, { unit: 'm/s' }),
  /** How far the hub is above `position`. */
  lift: f32(0, { unit: 'm' }),
  /** To the left. */
  steerAngle: f32(0, { unit: 'rad' }),
  /** Forwards. */
  spin: f32(0, { unit: 'rad/s' }),
  spinAngle: f32(0, { unit: 'rad' }),
});

export type VehicleValues = Values<typeof Vehicle.schema>;
export type WheelValues = Values<typeof Wheel.schema>;

/** The wheels of a vehicle, in ascending id. */
export function wheelsOf(world: ReadonlyWorld, entity: Entity): Entity[] {
  const { vehicle } = world.store(Wheel);
  const reference = world.ref(entity);

  return Array.from(world.query(Wheel)).filter((wheel) => vehicle[wheel] === reference);
}

/** How far apart the outermost hubs are: the track along axis 0, and the wheelbase along axis 2. */
export function spanOf(wheels: readonly WheelValues[], axis: 0 | 2): number {
  const places = wheels.map(({ position }) => position[axis]);
  return Math.max(...places) - Math.min(...places);
}

/** How far the hubs hang below their place at rest when nothing bears on them, in metres. */
export function sagOf({ springRate }: VehicleValues, gravity: number): number {
  const radiansPerSecond = 2 * Math.PI * springRate;
  return gravity / (radiansPerSecond * radiansPerSecond);
}

/** Refuses a number outside its field's range, NaN included. A limit holds also as a column rounds it. */
export function checkRanges(owner: string, schema: Schema, values: Readonly<Record<string, unknown>>): void {
  for (const name in values) {
    const { min, max } = schema[name];
    const value = values[name];
    if (min === undefined || max === undefined) continue;

    const stored = typeof value === 'number' ? Math.fround(value) : Number.NaN;
    if (stored >= Math.fround(min) && stored <= Math.fround(max)) continue;
    throw new Error(`${owner} cannot have ${value} as its ${name}. Give a number from ${min} to ${max}.`);
  }
}
