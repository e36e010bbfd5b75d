// How the tools' cameras answer to keys and to the pointer.

import { clamp } from '../../math/scalar.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';

const RADIANS_PER_PIXEL = 0.004;
const STEEPEST_PITCH = 1.55;

/** The way that each key flies, as the camera sees it. */
export const THRUST: Readonly<Record<string, ReadonlyVec3>> = {
  KeyW: [0, 0, -1],
  KeyS: [0, 0, 1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
};

/** In radians. */
export interface Heading {
  readonly yaw: number;
  readonly pitch: number;
}

export function headingOf(direction: ReadonlyVec3): Heading {
  return { yaw: Math.atan2(-direction[0], -direction[2]), pitch: Math.atan2(direction[1], Vec3.lengthXZ(direction)) };
}

export function turnedBy({ yaw, pitch }: Heading, pixelsX: number, pixelsY: number): Heading {
  return {
    yaw: yaw - pixelsX * RADIANS_PER_PIXEL,
    pitch: clamp(pitch - pixelsY * RADIANS_PER_PIXEL, -STEEPEST_PITCH, STEEPEST_PITCH),
  };
}
