// Follows straight lines from polygon to polygon, seen from above.

import type { ReadonlyVec3 } from '../math/vector.ts';
import type { Edges } from './edges.ts';
import { type NavPoint, NO_POLYGON } from './nav-point.ts';

/** How far outside its polygon a point may be, in metres. It covers the rounding of positions to 32 bits. */
export const TOLERANCE = 1e-4;
/** The most edges that one slide crosses or is turned by. */
const MAX_SLIDE_STEPS = 12;

/** Of the edges that make up the straight side that begins with `edge`, the one that holds a place. */
function partAt({ beyond, ends, lines, continues }: Edges, edge: number, x: number, z: number): number {
  let part = edge;

  for (; continues[part + 1] === 1; part++) {
    const past = (x - ends[part * 4 + 2]) * lines[edge * 3 + 1] - (z - ends[part * 4 + 3]) * lines[edge * 3];
    // Where a wall meets a seam, the seam wins.
    if (past < (beyond[part] === NO_POLYGON ? -2 : beyond[part + 1] === NO_POLYGON ? 2 : 0) * TOLERANCE) break;
  }
  return part;
}

/** Moves a point by the level part of `step`, along any wall, and leaves its height. Returns whether it met a wall. */
export function slideAcross(edges: Edges, point: NavPoint, step: ReadonlyVec3): boolean {
  const { first, beyond, lines, continues } = edges;
  let { x, z, polygon } = point;
  let endX = x + step[0];
  let endZ = z + step[2];
  let metWall = false;

  for (let steps = 0; steps < MAX_SLIDE_STEPS; steps++) {
    let exit = -1;
    let share = Infinity;
    let overshoot = 0;

    for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
      const after = lines[edge * 3] * endX + lines[edge * 3 + 1] * endZ - lines[edge * 3 + 2];
      if (after <= TOLERANCE || continues[edge] === 1) continue;

      const before = Math.min(0, lines[edge * 3] * x + lines[edge * 3 + 1] * z - lines[edge * 3 + 2]);
      const crossing = before / (before - after);
      const part = partAt(edges, edge, x + (endX - x) * crossing, z + (endZ - z) * crossing);
      if (crossing > share || (crossing === share && beyond[part] === NO_POLYGON)) continue;

      exit = part;
      share = crossing;
      overshoot = after;
    }

    if (exit < 0) {
      x = endX;
      z = endZ;
      break;
    }

    x += (endX - x) * share;
    z += (endZ - z) * share;
    if (beyond[exit] === NO_POLYGON) {
      endX -= lines[exit * 3] * overshoot;
      endZ -= lines[exit * 3 + 1] * overshoot;
      metWall = true;
    } else {
      polygon = beyond[exit];
    }
  }

  point.x = x;
  point.z = z;
  point.polygon = polygon;
  return metWall;
}

export function isLineClear(edges: Edges, from: NavPoint, to: NavPoint): boolean {
  const { first, beyond, lines, continues } = edges;
  const { x, z } = from;
  const alongX = to.x - x;
  const alongZ = to.z - z;
  let { polygon } = from;

  for (let steps = 1; steps < first.length && polygon !== NO_POLYGON; steps++) {
    if (polygon === to.polygon) return true;

    let next = NO_POLYGON;
    let share = Infinity;
    for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
      const speed = lines[edge * 3] * alongX + lines[edge * 3 + 1] * alongZ;
      if (speed <= 0 || continues[edge] === 1) continue;

      let part = edge;
      if (continues[edge + 1] === 1) {
        const met = (lines[edge * 3 + 2] - lines[edge * 3] * x - lines[edge * 3 + 1] * z) / speed;
        part = partAt(edges, edge, x + alongX * met, z + alongZ * met);
      }

      // Walls stand a little back, so that a line that grazes one is clear.
      const margin = beyond[part] === NO_POLYGON ? 2 * TOLERANCE : 0;
      const crossing = (lines[edge * 3 + 2] + margin - lines[edge * 3] * x - lines[edge * 3 + 1] * z) / speed;
      if (crossing >= share) continue;

      share = crossing;
      next = beyond[part];
    }

    // The line ends over this polygon, so `to` is on another storey.
    if (share > 1 + TOLERANCE) return false;
    polygon = next;
  }
  return false;
}

/** Moves a point that is outside its polygon to the nearest place on the polygon's boundary. */
export function clampToPolygon({ first, ends, lines }: Edges, point: NavPoint): void {
  const { x, z, polygon } = point;
  let nearest = Infinity;

  for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
    if (lines[edge * 3] * x + lines[edge * 3 + 1] * z <= lines[edge * 3 + 2]) continue;

    const alongX = ends[edge * 4 + 2] - ends[edge * 4];
    const alongZ = ends[edge * 4 + 3] - ends[edge * 4 + 1];
    const offsetX = x - ends[edge * 4];
    const offsetZ = z - ends[edge * 4 + 1];
    const share = Math.max(0, Math.min(1, (offsetX * alongX + offsetZ * alongZ) / (alongX * alongX + alongZ * alongZ)));
    const gapX = offsetX - alongX * share;
    const gapZ = offsetZ - alongZ * share;
    if (gapX * gapX + gapZ * gapZ >= nearest) continue;

    nearest = gapX * gapX + gapZ * gapZ;
    point.x = x - gapX;
    point.z = z - gapZ;
  }
}
