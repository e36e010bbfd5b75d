// Turns a vehicle's controls into what its engine, brakes and steering do in one tick.

import { approach, clamp } from '../../math/scalar.ts';
import { atan2, sin } from '../../math/trig.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import type { VehicleValues } from './vehicle.ts';

/** Below this speed, in m/s, a vehicle changes between forward and reverse, and with no throttle it parks. */
const CRAWL_SPEED = 1;
/** The share of `braking` with which the handbrake slows a vehicle. */
const HANDBRAKE_SHARE = 0.4;
/** In metres. Wheels that stand side by side still turn the vehicle at a finite rate. */
const LEAST_WHEELBASE = 0.01;

/** What the whole vehicle does in one tick. */
export interface Handling {
  /** The forward accelerations, in m/s², from the driven wheels, from all wheels and from the handbrake's. */
  readonly drive: number;
  readonly slowing: number;
  readonly locking: number;
  /** The tyres hold it where it stands. */
  readonly parked: boolean;
  /** `Vehicle.steering` after this tick. */
  readonly steering: number;
  /** Of a wheel that steers fully, in radians to the left. */
  readonly steerAngle: number;
  /** How fast that angle turns a vehicle that does not slide, in rad/s to the left. */
  readonly turnRate: number;
}

function driveOf({ throttle, speed, topSpeed, reverseSpeed, acceleration }: VehicleValues): number {
  const limit = throttle > 0 ? topSpeed : reverseSpeed;
  if (Math.abs(speed) >= limit) return 0;

  const share = speed / limit;
  return throttle * acceleration * (1 - share * share);
}

/** A turn of radius r takes an angle of atan(wheelbase / r), and a sideways acceleration of speed² / r. */
function fullSteerAngle({ speed, maxSteer, cornering }: VehicleValues, wheelbase: number): number {
  return Math.min((maxSteer * Math.PI) / 180, atan2(wheelbase * cornering, speed * speed));
}

export function handlingOf(vehicle: VehicleValues, axleDistance: number, gravity: number): Handling {
  const { throttle, brake, handbrake, speed, braking, coasting, steerSeconds } = vehicle;
  const isCrawling = Math.abs(speed) < CRAWL_SPEED;
  const isOpposed = throttle * speed < 0 && !isCrawling;
  const pedal = Math.max(brake, isOpposed ? Math.abs(throttle) : 0);
  const isDriven = throttle !== 0 && pedal === 0;
  const parked = isCrawling && !isDriven;

  // Rapier limits the push of a tyre only while it also slides sideways.
  const traction = vehicle.grip * gravity;
  const drive = isDriven ? clamp(driveOf(vehicle), -traction, traction) : 0;

  // Brakes never do more than stop it.
  const stopping = clamp(-speed / TICK_SECONDS, -traction, traction);
  const footbrake = parked ? braking : Math.max(pedal * braking, drive === 0 ? coasting : 0);
  const slowing = clamp(stopping, -footbrake, footbrake);
  const locking = handbrake ? clamp(stopping - slowing, -HANDBRAKE_SHARE * braking, HANDBRAKE_SHARE * braking) : 0;

  const wheelbase = Math.max(axleDistance, LEAST_WHEELBASE);
  const steering = approach(vehicle.steering, vehicle.steer, TICK_SECONDS / steerSeconds);
  const steerAngle = -steering * fullSteerAngle(vehicle, wheelbase);
  return { drive, slowing, locking, parked, steering, steerAngle, turnRate: (speed * sin(steerAngle)) / wheelbase };
}
