// Pulls a way through a row of seams tight, one corner at a time.

import type { NavPoint } from './nav-point.ts';
import { NONE, type WaySearch } from './way-search.ts';

/** In the place of a crossing: the corner is the target. */
export const ARRIVED = -2;
/** The most of a seam's length that clearance takes from each end. */
const MAX_INSET = 0.4;

/**
 * Narrows a funnel from `apex` through the seams from `start` on, and moves `apex` to the first corner that the
 * funnel closes on, or to the start of a link, or to the target. Returns the crossing there, or `ARRIVED`.
 */
export function pullString(search: WaySearch, apex: NavPoint, start: number, clearance: number): number {
  const { ends } = search.layout.edges;
  const { x, z } = apex;
  let leftX = 0;
  let leftZ = 0;
  let rightX = 0;
  let rightZ = 0;
  let leftCrossing = NONE;
  let rightCrossing = NONE;

  for (let crossing = start; ; crossing = search.next[crossing]) {
    const end = crossing === NONE ? search.target : search.linkOf(crossing)?.from;
    let newLeftX = end ? end.x - x : 0;
    let newLeftZ = end ? end.z - z : 0;
    let newRightX = newLeftX;
    let newRightZ = newLeftZ;

    if (!end) {
      const at = search.edgeOf(crossing) * 4;
      const alongX = ends[at + 2] - ends[at];
      const alongZ = ends[at + 3] - ends[at + 1];
      const inset = Math.min(MAX_INSET, clearance / Math.sqrt(alongX * alongX + alongZ * alongZ));
      newRightX = ends[at] + alongX * inset - x;
      newRightZ = ends[at + 1] + alongZ * inset - z;
      newLeftX = ends[at + 2] - alongX * inset - x;
      newLeftZ = ends[at + 3] - alongZ * inset - z;

      // A seam that the apex stands on gives the funnel no direction.
      if (leftCrossing === NONE && newRightZ * newLeftX - newRightX * newLeftZ < 1e-3) continue;
    }

    // `az * bx - ax * bz` is positive when b lies to the left of a.
    const rightNarrows = rightZ * newRightX - rightX * newRightZ >= 0;
    const leftNarrows = leftZ * newLeftX - leftX * newLeftZ <= 0;
    const closesLeft = rightNarrows && leftZ * newRightX - leftX * newRightZ > 0;
    const closesRight = leftNarrows && rightZ * newLeftX - rightX * newLeftZ < 0;
    const behind = !rightNarrows && !leftNarrows && end !== undefined;

    if (closesLeft || closesRight || behind) {
      apex.x = x + (closesLeft ? leftX : rightX);
      apex.z = z + (closesLeft ? leftZ : rightZ);
      const corner = closesLeft ? leftCrossing : rightCrossing;
      apex.polygon = search.graph.sides[corner * 2 + 1 - search.farSide[corner]];
      return corner;
    }
    if (end) {
      apex.copy(end);
      return crossing === NONE ? ARRIVED : crossing;
    }

    if (rightNarrows) {
      rightX = newRightX;
      rightZ = newRightZ;
      rightCrossing = crossing;
    }
    if (leftNarrows) {
      leftX = newLeftX;
      leftZ = newLeftZ;
      leftCrossing = crossing;
    }
  }
}
