// A level's point or spot light.

import type { ReadonlyVec3 } from '../math/vector.ts';

export interface Lamp {
  readonly position: ReadonlyVec3;
  readonly color: ReadonlyVec3;
  readonly intensity: number;
  readonly range: number;
  /** In radians from the direction. */
  readonly cone?: { readonly direction: ReadonlyVec3; readonly inner: number; readonly outer: number };
  readonly shadows: boolean;
  readonly beam: number;
  readonly circuit: string;
}

/** The renderer draws such a lamp in each frame, and only what bounces of its light is baked. */
export function isLive({ shadows, beam }: Lamp): boolean {
  return shadows || beam > 0;
}
