// The grid of probes that holds a level's baked light, and the walls that cross its cells.

import type { ReadonlyVec3 } from '../math/vector.ts';

/** Each probe has the light for a surface that faces +X, -X, +Y, -Y, +Z and -Z. */
export const FACES = 6;
/** Of a cell. A corner's number is x + 2y + 4z. */
export const CORNERS = 8;
/** A set of corners has a bit for each. */
export const ALL_CORNERS = 0xff;

/** Probes, and the cells that start at them, are numbered along x, then y, then z. */
export interface ProbeGrid {
  readonly origin: ReadonlyVec3;
  readonly spacing: number;
  readonly counts: ReadonlyVec3;
}

/**
 * A wall takes four words, and the first of each cell stands at the cell's own number:
 *
 * - 0 and 1: its plane as four signed 16-bit numbers, in cells from the cell's middle
 * - 2: a bit for each corner that is hidden from in front of it, and from bit 8 on, from behind it. From bit 16 on,
 *   its `ROLE`
 * - 3: the number of the cell's next wall, or 0
 */
export const WALL = { plane: 0, meaning: 2, next: 3, words: 4, perLine: 1024 } as const;

/**
 * A pocket is the space in front of a run of sides. To `lastSide` are added the steps to the probe that lights it, plus
 * `POCKET_REACH`, in three bits for each axis.
 */
export const ROLE = { wall: 0, side: 1, lastSide: 2 } as const;
/** In cells around its own. */
export const POCKET_REACH = 2;

export function probeCount({ counts }: ProbeGrid): number {
  return counts[0] * counts[1] * counts[2];
}

/** In cells. 0 for a place among the probes. */
export function distanceOutside({ origin, spacing, counts }: ProbeGrid, place: ArrayLike<number>): number {
  const gaps = counts.map((count, axis) => {
    const spot = (place[axis] - origin[axis]) / spacing;
    return Math.max(-spot, spot - (count - 1), 0);
  });
  return Math.hypot(...gaps);
}

/** What is added to a cell's number for the probe at each of its corners. */
export function cornerOffsets({ counts: [across, up] }: ProbeGrid): number[] {
  return Array.from(
    { length: CORNERS },
    (_, corner) => (corner & 1) + across * (((corner >> 1) & 1) + up * (corner >> 2)),
  );
}

/** Its x, y and z, counted in probes. */
export function stepsTo({ counts: [across, up] }: ProbeGrid, probe: number): [number, number, number] {
  return [probe % across, Math.floor(probe / across) % up, Math.floor(probe / (across * up))];
}

/** The face that is nearest to a direction. */
export function faceOf(x: number, y: number, z: number): number {
  const most = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));

  if (Math.abs(x) === most) return x < 0 ? 1 : 0;
  if (Math.abs(y) === most) return y < 0 ? 3 : 2;
  return z < 0 ? 5 : 4;
}
