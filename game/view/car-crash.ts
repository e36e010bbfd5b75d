// How hard the car has just been hit, for the camera and the sound.

import type { Entity } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Impact } from 'retake-engine/physics';

/** In kg·m/s: a wall met at about 40 km/h. */
const HARDEST_IMPULSE = 10_000;

/** From 0 to 1: the hardest blow to the car since the last frame. */
export function crashOf({ events }: FrameContext, car: Entity): number {
  const impulses = events(Impact).flatMap(({ a, b, impulse }) => (a === car || b === car ? [impulse] : []));
  return Math.min(1, Math.sqrt(Math.max(0, ...impulses) / HARDEST_IMPULSE));
}
