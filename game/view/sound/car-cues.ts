// When the car is heard: its engine follows the wheels and the throttle, its tyres squeal, and its body bangs.

import { clamp, type Entity, lerp, seatOf, Transform } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { Vehicle, Wheel, wheelsOf } from 'retake-engine/physics';
import { carOf, Driver } from '../../sim/range/car-state.ts';
import { crashOf } from '../car-crash.ts';
import { easing } from '../easing.ts';
import { Speakers } from './speakers.ts';

/** What the top speed, the throttle, and the throttle in the air each add to the idling engine's rate. */
const REVS = { speed: 1.7, throttle: 0.35, free: 0.7, perSecond: 6 };
const IDLE_VOLUME = 0.6;
/** Tyres are heard from one speed of sliding, in m/s, and fully at the other. */
const SKID = { from: 2, full: 8 };
const QUIETEST_CRASH = 0.05;

const Engine = defineViewState('game.CarEngine', () => ({ rate: 1 }));

export function playCarSounds(context: FrameContext, listener: Entity): void {
  const { world, state, views, frameSeconds } = context;
  const driver = world.first(Driver);
  const car = carOf(world, driver);
  if (!car || (driver !== listener && views.includes(seatOf(world, driver)))) return;

  const at = driver === listener ? undefined : world.store(Transform).position.get(car);
  const { speed, topSpeed, throttle, grounded } = world.get(car, Vehicle);
  const engine = state(Engine);
  const load = Math.abs(throttle);
  const pace = Math.min(1, Math.abs(speed) / Math.max(1, topSpeed));
  const rate = 1 + REVS.speed * pace + (grounded ? REVS.throttle : REVS.free) * load;
  engine.rate = lerp(engine.rate, rate, easing(REVS.perSecond, frameSeconds));

  const skid = Math.max(0, ...wheelsOf(world, car).map((wheel) => world.store(Wheel).skid[wheel]));
  state(Speakers).sustain('engine', lerp(IDLE_VOLUME, 1, load), engine.rate, at);
  state(Speakers).sustain('skid', clamp((skid - SKID.from) / (SKID.full - SKID.from), 0, 1), 1, at);

  const crash = crashOf(context, car);
  if (crash > QUIETEST_CRASH) state(Speakers).play('crash', { volume: crash, at });
}
