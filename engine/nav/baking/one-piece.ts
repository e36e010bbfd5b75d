// Bakes a whole level in one piece, with coarse cells. It gives the fewest and best-shaped polygons, but can lose routes.
// Replays store polygon numbers, so no setting here may change.

import type { Vec3 } from '../../math/vector.ts';
import type { Baked, Walker } from '../mesh-data.ts';
import { type Recast, runRecast } from './recast.ts';
import { boundsOf, coverOf, Facing, floorsIn, readTriangles, type TriangleSoup, trianglesFacing } from './triangles.ts';

/** These cells cannot tell a step of 0.35 m from one of 0.3 m. */
const DEFAULT_WALKER: Walker = { radius: 0.4, height: 1.8, climb: 0.3, slopeDegrees: 45 };
const FINEST_CELL = 0.2;
/** A level too wide for this many of the finest cells gets coarser ones. */
const MAX_CELLS_ACROSS = 1200;
const CELL_HEIGHT = 0.1;
/** Each of these is a few seconds of work: cells that triangles cover, and `mostOutlineWork`. */
const MAX_COVERED_CELLS = 12_000_000;
const MAX_OUTLINE_WORK = 500_000_000;

/** Undefined if the level is too large or too intricate for it. */
export function bakeInOnePiece(recast: Recast, soup: TriangleSoup, given: Partial<Walker>): Baked | undefined {
  const walker = { ...DEFAULT_WALKER, ...given };
  const triangles = readTriangles(soup, walker.slopeDegrees);
  const ground = trianglesFacing(triangles, Facing.ground);
  if (ground.length === 0) return undefined;

  const [least, greatest] = boundsOf(triangles, ground);
  const low = least.map((value) => Math.floor(value - walker.radius)) as Vec3;
  const high = greatest.map((value) => Math.ceil(value + walker.height)) as Vec3;
  const cell = Math.max(FINEST_CELL, Math.max(high[0] - low[0], high[2] - low[2]) / MAX_CELLS_ACROSS);

  let covered = 0;
  for (let triangle = 0; triangle < triangles.facings.length; triangle++) {
    const { area, outline } = coverOf(triangles, triangle);
    covered += Math.min(area / (cell * cell) + outline / cell + 1, MAX_CELLS_ACROSS * MAX_CELLS_ACROSS);
  }
  if (covered > MAX_COVERED_CELLS) return undefined;

  const { polygons, warnings } = runRecast(recast, triangles.corners, {
    low,
    high,
    cell,
    cellHeight: CELL_HEIGHT,
    slopeDegrees: walker.slopeDegrees,
    heightCells: Math.round(walker.height / CELL_HEIGHT),
    climbCells: Math.round(walker.climb / CELL_HEIGHT),
    radiusCells: Math.ceil(walker.radius / cell),
    borderCells: 0,
    dropsLedges: true,
    regions: 'watershed',
    leastIslandCells: 36,
    wallErrorCells: 1.1,
    longestWallCells: Math.round(12 / cell),
    detailSpacing: Math.fround(cell) * 10,
    detailError: Math.fround(CELL_HEIGHT) * 2,
    mostOutlineWork: MAX_OUTLINE_WORK,
  });
  if (!polygons?.length) return undefined;

  return {
    polygons,
    floors: floorsIn(triangles),
    isTiled: false,
    walker,
    warnings: warnings.map((text) => `Recast: ${text}`),
  };
}
