// The camera of a driver: behind the car, or at the driver's eyes if the camera's arm is folded away.
//
// The player's view angles do not turn with the car, so this keeps angles of its own. Looking around moves them, and
// soon afterwards they swing back behind the car.

import { clamp, type Entity, lerp, Quat, type ReadonlyVec3, Vec3, wrapAngle } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { sweepCamera, Vehicle } from 'retake-engine/physics';
import { WALLS } from '../sim/layers.ts';
import { CameraTuning } from '../sim/player/player.ts';
import { headingOf } from '../sim/range/car-seat.ts';
import { CAR_LAYOUT, CarTuning } from '../sim/range/car-state.ts';
import { easing } from './easing.ts';

type Angles = FrameContext['look'];

/** In metres above the car's middle and behind it, and in radians. */
const CHASE = { height: 1.3, arm: 5.2, armAtSpeed: 0.8, pitch: -0.2, armPerSecond: 5 };
const COCKPIT = { eyes: Vec3.sum(CAR_LAYOUT.seat, [0, 0.95, 0.08]), pitch: -0.08 };
const RETURN = { afterSeconds: 1, perSecond: 4.5 };
const PITCH = { least: -1.2, most: 0.6 };
/** At the top speed, in degrees. */
const WIDENING = 10;
const PACE_PER_SECOND = 3;
/** The car's heading is followed while its nose has this much along the ground. A somersault would whip it round. */
const LEAST_LEVEL = 0.6;
const UP: ReadonlyVec3 = [0, 1, 0];

export interface CarShot {
  readonly eye: Vec3;
  readonly rotation: Quat;
  /** In degrees, to add to the field of view. */
  readonly widening: number;
}

interface Ride {
  yaw: number;
  pitch: number;
  heading: number;
  lastLook: Angles;
  /** Since the player last looked around. */
  idleSeconds: number;
  arm: number;
  /** The car's speed as a share of the top speed, eased. */
  pace: number;
}

const CarView = defineViewState('game.CarView', () => ({
  ride: undefined as Ride | undefined,
  /** False after a seek, which has no earlier view to swing round from. */
  wasOnFoot: false,
}));

function beginRide({ world, look, state }: FrameContext, heading: number): Ride {
  const start = state(CarView).wasOnFoot
    ? { ...look, arm: world.tuning(CameraTuning).arm }
    : { yaw: heading, pitch: CHASE.pitch, arm: CHASE.arm };

  return { ...start, heading, lastLook: { ...look }, idleSeconds: Infinity, pace: 0 };
}

function turnView({ look, frameSeconds }: FrameContext, ride: Ride, restingPitch: number): void {
  const turned = wrapAngle(look.yaw - ride.lastLook.yaw);
  const tilted = look.pitch - ride.lastLook.pitch;
  ride.lastLook = { ...look };
  ride.idleSeconds = turned === 0 && tilted === 0 ? ride.idleSeconds + frameSeconds : 0;

  const share = ride.idleSeconds > RETURN.afterSeconds ? easing(RETURN.perSecond, frameSeconds) : 0;
  ride.yaw += turned + wrapAngle(ride.heading - ride.yaw) * share;
  ride.pitch = clamp(lerp(ride.pitch + tilted, restingPitch, share), PITCH.least, PITCH.most);
}

/** Turns the driver's view by one frame. Call it once a frame. In the cockpit it turns with the car at once. */
function followHeading(context: FrameContext, car: Entity, isInCockpit: boolean): Ride {
  const rotation = context.between.rotation(car);
  const view = context.state(CarView);
  view.ride ??= beginRide(context, headingOf(rotation));

  const { ride } = view;
  const isLevel = Vec3.lengthXZ(Vec3.rotated([0, 0, 1], rotation)) > LEAST_LEVEL;
  const swung = isLevel ? wrapAngle(headingOf(rotation) - ride.heading) : 0;
  ride.heading += swung;
  if (isInCockpit || ride.idleSeconds < RETURN.afterSeconds) ride.yaw += swung;

  turnView(context, ride, isInCockpit ? COCKPIT.pitch : CHASE.pitch);
  return ride;
}

/** The view angles of a driver, for a camera that places itself. */
export function lookInCar(context: FrameContext, car: Entity): Angles {
  return followHeading(context, car, false);
}

/** Where the camera is in this frame for the driver of `car`. */
export function carShot(context: FrameContext, car: Entity): CarShot {
  const { world, between, frameSeconds } = context;
  const rotation = between.rotation(car);
  const pointOfCar = (point: ReadonlyVec3): Vec3 => Vec3.sum(between.position(car), Vec3.rotated(point, rotation));
  const isInCockpit = world.tuning(CameraTuning).arm === 0;
  const ride = followHeading(context, car, isInCockpit);

  const pace = Math.abs(world.store(Vehicle).speed[car]) / Math.max(1, world.tuning(CarTuning).topSpeed);
  ride.pace = lerp(ride.pace, Math.min(1, pace), easing(PACE_PER_SECOND, frameSeconds));
  const widening = WIDENING * ride.pace;

  if (isInCockpit) {
    const head = Quat.euler(ride.yaw - ride.heading, ride.pitch);
    return { eye: pointOfCar(COCKPIT.eyes), rotation: Quat.product(rotation, head), widening };
  }

  const eye = Vec3.create();
  const wanted = lerp(ride.arm, CHASE.arm + CHASE.armAtSpeed * ride.pace, easing(CHASE.armPerSecond, frameSeconds));
  sweepCamera(world, eye, pointOfCar(CAR_LAYOUT.middle), UP, CHASE.height, WALLS);
  ride.arm = sweepCamera(world, eye, eye, Vec3.forward(ride.yaw, ride.pitch), -wanted, WALLS);
  return { eye, rotation: Quat.euler(ride.yaw, ride.pitch), widening };
}

/** The view angles on foot. A player who has just got out goes on looking where the car's camera did. */
export function lookOnFoot({ look, input, state }: FrameContext): Angles {
  const view = state(CarView);
  const { ride } = view;
  view.ride = undefined;
  view.wasOnFoot = true;

  if (ride) input.setView(ride.yaw, ride.pitch);
  return ride ?? look;
}

/** The way that the picture faces, in radians. */
export function shownYaw({ look, state }: FrameContext): number {
  return state(CarView).ride?.yaw ?? look.yaw;
}
