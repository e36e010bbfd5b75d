// Chooses the place that a walker should head for now, so that it neither dithers nor sticks.

import { hypot } from '../math/scalar.ts';
import { ARRIVED, pullString } from './funnel.ts';
import { NavPoint } from './nav-point.ts';
import { isLineClear, slideAcross } from './tracing.ts';
import { NONE, type WaySearch } from './way-search.ts';

/** Lengths are in metres. A corner nearer than this counts as reached: heading for it would make a walker dither. */
const REACHED = 0.25;
/** A walk that ends further than this from its goal was stopped. */
const SHORT_OF_GOAL = 0.02;
/** How far past a seam a walker aims to get through it. */
const THROUGH_SEAM = 0.05;

function isReached(start: NavPoint, corner: NavPoint): boolean {
  return Math.abs(corner.x - start.x) + Math.abs(corner.z - start.z) < REACHED;
}

function doublesBack(start: NavPoint, corner: NavPoint, next: NavPoint): boolean {
  return (corner.x - start.x) * (next.x - corner.x) + (corner.z - start.z) * (next.z - corner.z) < 0;
}

function canWalkTo({ layout }: WaySearch, start: NavPoint, goal: NavPoint): boolean {
  const end = new NavPoint().copy(start);
  const metWall = slideAcross(layout.edges, end, [goal.x - start.x, 0, goal.z - start.z]);
  return !metWall || Math.abs(end.x - goal.x) + Math.abs(end.z - goal.z) < SHORT_OF_GOAL;
}

/** Aims through the middle of a seam of the walker's own polygon, which nothing can be in the way of. */
function aimThrough(search: WaySearch, start: NavPoint, crossing: number, out: NavPoint): void {
  const { places } = search.graph;
  const { lines } = search.layout.edges;
  const edge = search.edgeOf(crossing);
  const x = places[crossing * 2] + lines[edge * 3] * THROUGH_SEAM - start.x;
  const z = places[crossing * 2 + 1] + lines[edge * 3 + 1] * THROUGH_SEAM - start.z;
  const stretch = Math.max(1, REACHED / hypot(x, z));

  out.copy(start);
  out.x += x * stretch;
  out.z += z * stretch;
}

/** `first` is the crossing by which the way leaves the piece that `start` is in. */
export function findNextCorner(
  search: WaySearch,
  start: NavPoint,
  first: number,
  clearance: number,
  out: NavPoint,
): void {
  const { edges, cuts, data } = search.layout;
  // Tiles and obstacles leave slivers and short seams, which need more care. Other meshes keep the ways in their replays.
  const hasSlivers = data.isTiled || cuts.size > 0;
  let crossing = pullString(search, out.copy(start), first, clearance);

  while (crossing !== ARRIVED && !search.linkOf(crossing) && (hasSlivers || isReached(start, out))) {
    const line = search.edgeOf(crossing) * 3;
    const next = new NavPoint().copy(out);
    crossing = pullString(search, next, search.next[crossing], clearance);
    if (!isReached(start, out) && !doublesBack(start, out, next)) break;

    if (isLineClear(edges, start, next)) {
      out.copy(next);
      continue;
    }

    // A hairpin: the walker must get through the seam before it can turn.
    if (isReached(start, out)) {
      out.x += edges.lines[line] * REACHED;
      out.z += edges.lines[line + 1] * REACHED;
    }
    break;
  }

  const leavesBySeam = first !== NONE && !search.linkOf(first);
  if (hasSlivers && leavesBySeam && !canWalkTo(search, start, out)) aimThrough(search, start, first, out);
}
