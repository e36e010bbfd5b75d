// What the city's scene adds to its buildings, as plain numbers: the air, the reach of shadows, and what moves.

import { type Triple, viewpointOf } from './scenes.ts';

export const CLOUD_COVER = 0.45;
/** The climb in metres over which the fog's density falls to 1/e. */
export const FOG_FALLOFF_HEIGHT = 35;
/** Where the low tier's shadows of scenery end. */
export const CITY_SHADOW_RANGE = 170;
export const CAR_FILE = 'city/car-red.glb';

/** About ten times a player's pace, so that a few frames outrun whatever an engine keeps from one to the next. */
const METRES_PER_FRAME = 1;
const WIDEST_GLANCE_RADIANS = 0.3;
const FRAMES_PER_LAP = 16;
const CAR_FROM_EYE: Triple = [0.3, -2, -9];

export interface Moment {
  readonly eye: Triple;
  /** Radians to the left of north. */
  readonly yaw: number;
  /** The car drives ahead of the camera, so no engine can leave its shadows as they were. */
  readonly car: Triple;
}

export function momentAt(frame: number): Moment {
  const [x, y, startZ] = viewpointOf({ scene: 'city' }).position;
  const step = frame % FRAMES_PER_LAP;
  const z = startZ - step * METRES_PER_FRAME;

  return {
    eye: [x, y, z],
    yaw: WIDEST_GLANCE_RADIANS * Math.sin((2 * Math.PI * step) / FRAMES_PER_LAP),
    car: [x + CAR_FROM_EYE[0], y + CAR_FROM_EYE[1], z + CAR_FROM_EYE[2]],
  };
}
