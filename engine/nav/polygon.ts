// Convex polygons seen from above, and the seams that join them.

import { NO_POLYGON } from './nav-point.ts';

/** A convex polygon. Seen from above, its corners run anticlockwise. A straight side may be several edges. */
export interface Outline {
  /** Two numbers a corner: x and z. */
  readonly corners: readonly number[];
  /** The polygon beyond the edge that starts at each corner. */
  readonly neighbours: readonly number[];
}

export interface Polygon extends Outline {
  /** Its part of Recast's detail mesh: triangles that roughly follow the ground inside it, nine numbers each. */
  readonly detail: readonly number[];
}

export type Segment = readonly [x: number, z: number, endX: number, endZ: number];

/** A stretch of an edge that leads to another polygon. It runs the way that the edge does. */
export interface Seam {
  readonly edge: number;
  readonly stretch: Segment;
  readonly other: number;
}

/** Places nearer than this, in metres, are the same. */
export const SAME_PLACE = 1e-6;
/** A shorter stretch, in metres, is no way through. */
const SHORTEST_SEAM = 1e-3;

export function edgeOf(corners: readonly number[], edge: number): Segment {
  const next = (edge * 2 + 2) % corners.length;
  return [corners[edge * 2], corners[edge * 2 + 1], corners[next], corners[next + 1]];
}

/** The mean of the corners. */
export function centerOf(corners: readonly number[]): [x: number, z: number] {
  const sums: [number, number] = [0, 0];
  for (const [index, value] of corners.entries()) sums[index % 2] += (value * 2) / corners.length;
  return sums;
}

/** The part of an edge along which another runs the opposite way, if there is one. */
export function sharedStretch([x, z, endX, endZ]: Segment, other: Segment): Segment | undefined {
  const length = Math.sqrt((endX - x) * (endX - x) + (endZ - z) * (endZ - z));
  const along = (atX: number, atZ: number): number => ((atX - x) * (endX - x) + (atZ - z) * (endZ - z)) / length;
  const across = (atX: number, atZ: number): number => ((atX - x) * (endZ - z) - (atZ - z) * (endX - x)) / length;

  const [lastX, lastZ, firstX, firstZ] = other;
  if (Math.abs(across(firstX, firstZ)) > SAME_PLACE || Math.abs(across(lastX, lastZ)) > SAME_PLACE) return undefined;

  const [first, last] = [along(firstX, firstZ), along(lastX, lastZ)];
  if (!(Math.min(last, length) - Math.max(first, 0) >= SHORTEST_SEAM)) return undefined;

  const start = first > SAME_PLACE ? [firstX, firstZ] : [x, z];
  const end = last < length - SAME_PLACE ? [lastX, lastZ] : [endX, endZ];
  return [start[0], start[1], end[0], end[1]];
}

/** Divides edges where these seams begin and end. The rest of a divided edge is wall. */
export function withSeams(outline: Outline, seams: readonly Seam[]): Outline {
  const corners: number[] = [];
  const neighbours: number[] = [];

  for (const [edge, neighbour] of outline.neighbours.entries()) {
    const [x, z, endX, endZ] = edgeOf(outline.corners, edge);
    const progress = (atX: number, atZ: number): number => Math.abs(atX - x) + Math.abs(atZ - z);
    const own = seams.filter((seam) => seam.edge === edge);
    own.sort((a, b) => progress(a.stretch[0], a.stretch[1]) - progress(b.stretch[0], b.stretch[1]));
    let [reachedX, reachedZ] = [x, z];

    const extend = (toX: number, toZ: number, beyond: number): void => {
      if (progress(toX, toZ) - progress(reachedX, reachedZ) <= SAME_PLACE) return;

      corners.push(reachedX, reachedZ);
      neighbours.push(beyond);
      [reachedX, reachedZ] = [toX, toZ];
    };

    for (const { stretch, other } of own) {
      extend(stretch[0], stretch[1], NO_POLYGON);
      extend(stretch[2], stretch[3], other);
    }
    extend(endX, endZ, own.length > 0 ? NO_POLYGON : neighbour);
  }
  return { corners, neighbours };
}
