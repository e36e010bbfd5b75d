// Bakes a level tile by tile, with fine cells. It keeps stairs, narrow doors and storeys that overlap themselves, and
// its time follows the area.

import type { Baked, Walker } from '../mesh-data.ts';
import { NO_POLYGON } from '../nav-point.ts';
import { edgeOf, type Polygon } from '../polygon.ts';
import { joinTiles } from './join-tiles.ts';
import { type Recast, type RecastResult, type RecastSettings, runRecast } from './recast.ts';
import { borderCellsOf, COARSE, planTiles, radiusCellsOf, type Tile, type TilePlan } from './tile-plan.ts';
import { boundsOf, Facing, floorsIn, pickTriangles, type Triangles } from './triangles.ts';

const FINEST_CELL_HEIGHT = 0.025;
/** Recast counts a place's height in 13 bits, and its headroom in 8. */
const MAX_CELLS_HIGH = 8000;
const MAX_HEADROOM_CELLS = 250;
/** Smaller islands are dropped, in m². */
const LEAST_ISLAND = 1.44;
const MAX_OUTLINE_WORK = 4_000_000;
/** Cells this wide, in metres, close ordinary doors. */
const WARNED_CELL = 0.2;
const MAX_WARNINGS = 8;
/** Recast skips what lies further below the lowest ground than this, in metres, such as the undersides of floors. */
const UNDERGROUND = 0.06;

/** Tried in turn until Recast has no complaint. Each gives more polygons than the one before, and fails less. */
const ATTEMPTS: readonly Pick<RecastSettings, 'regions' | 'wallErrorCells' | 'mostOutlineWork'>[] = [
  { regions: 'layers', wallErrorCells: 1.1, mostOutlineWork: MAX_OUTLINE_WORK },
  { regions: 'monotone', wallErrorCells: 1.1, mostOutlineWork: Infinity },
  { regions: 'monotone', wallErrorCells: 0.5, mostOutlineWork: Infinity },
];

interface Job {
  readonly recast: Recast;
  readonly triangles: Triangles;
  readonly walker: Walker;
  readonly plan: TilePlan;
}

function settingsFor({ triangles, walker, plan }: Job, tile: Tile, cell: number): RecastSettings {
  const ground = tile.triangles.filter((triangle) => triangles.facings[triangle] === Facing.ground);
  const [least, greatest] = boundsOf(triangles, ground);
  const [bottom, top] = [least[1] - UNDERGROUND, greatest[1] + walker.height + 1];
  const cellHeight = Math.max(FINEST_CELL_HEIGHT, (top - bottom) / MAX_CELLS_HIGH, walker.height / MAX_HEADROOM_CELLS);

  const borderCells = borderCellsOf(walker, cell);
  const [x, z] = [tile.column * plan.tileSize, tile.row * plan.tileSize];
  const [before, after] = [borderCells * cell, plan.tileSize + borderCells * cell];

  return {
    low: [x - before, bottom, z - before],
    high: [x + after, top, z + after],
    cell,
    cellHeight,
    slopeDegrees: walker.slopeDegrees,
    // Floors are rounded up to a cell and ceilings down, which must not close a way that is just passable.
    heightCells: Math.max(1, Math.floor(walker.height / cellHeight) - 1),
    // A slope rises from cell to cell as a stair does.
    climbCells: Math.floor(Math.max(walker.climb, plan.cell * 1.1) / cellHeight + 1.01),
    radiusCells: radiusCellsOf(walker, cell),
    borderCells,
    dropsLedges: false,
    leastIslandCells: Math.round(LEAST_ISLAND / (cell * cell)),
    longestWallCells: 0,
    detailSpacing: plan.cell * 8,
    detailError: 0.2,
    ...ATTEMPTS[0],
  };
}

/** Puts the corners exactly on the grid of cells, so that neighbouring tiles agree about them. */
function snap(polygon: Polygon, cell: number): Polygon {
  return { ...polygon, corners: polygon.corners.map((value) => Math.round(value / cell) * cell) };
}

/** Whether there are polygons, and their only open edges are the tile's sides. */
function isOpenGround(polygons: readonly Polygon[], { tileSize }: TilePlan): boolean {
  const isOnSide = (start: number, end: number): boolean =>
    start === end && Math.abs(start / tileSize - Math.round(start / tileSize)) < 1e-4;
  const hasWall = ({ corners, neighbours }: Polygon): boolean =>
    neighbours.some((neighbour, edge) => {
      const [x, z, endX, endZ] = edgeOf(corners, edge);
      return neighbour === NO_POLYGON && !isOnSide(x, endX) && !isOnSide(z, endZ);
    });

  return polygons.length > 0 && !polygons.some(hasWall);
}

function bakeTile(job: Job, tile: Tile): RecastResult {
  const { recast, triangles, plan } = job;
  const corners = pickTriangles(triangles, tile.triangles);

  const run = (settings: RecastSettings): RecastResult => {
    const { polygons, warnings } = runRecast(recast, corners, settings);
    return { polygons: polygons?.map((polygon) => snap(polygon, plan.cell)), warnings };
  };

  if (!tile.hasWalls) {
    const coarse = run(settingsFor(job, tile, plan.cell * COARSE));
    if (coarse.polygons && coarse.warnings.length === 0 && isOpenGround(coarse.polygons, plan)) return coarse;
  }

  const settings = settingsFor(job, tile, plan.cell);
  let result: RecastResult = { polygons: undefined, warnings: [] };
  for (const attempt of ATTEMPTS) {
    result = run({ ...settings, ...attempt });
    if (result.polygons && result.warnings.length === 0) break;
  }
  return result;
}

/** The level must have ground. */
export function bakeInTiles(recast: Recast, triangles: Triangles, walker: Walker): Baked {
  const plan = planTiles(triangles, walker);
  const job = { recast, triangles, walker, plan };
  const tiles: Polygon[][] = [];
  const warnings: string[] = [];

  if (plan.cell >= WARNED_CELL) {
    warnings.push(
      `The level is so large that its cells are ${plan.cell} m wide, and doors under ` +
        `${(plan.cell * (2 * radiusCellsOf(walker, plan.cell) + 3.5)).toFixed(1)} m may be closed. Make it smaller, or its doors wider.`,
    );
  }

  for (const tile of plan.tiles) {
    const result = bakeTile(job, tile);
    tiles.push(result.polygons ?? []);
    if ((result.polygons && result.warnings.length === 0) || warnings.length >= MAX_WARNINGS) continue;

    const [x, z] = [tile.column, tile.row].map((index) => Math.round((index + 0.5) * plan.tileSize));
    warnings.push(
      `Ground may be missing near x ${x}, z ${z}. Simplify the colliders there. Recast: ${result.warnings[0]}`,
    );
  }
  return { polygons: joinTiles(tiles, walker.height), floors: floorsIn(triangles), isTiled: true, walker, warnings };
}
