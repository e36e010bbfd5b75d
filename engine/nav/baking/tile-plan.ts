// Divides a level into square tiles, with cells as fine as a bounded bake allows.

import type { Walker } from '../mesh-data.ts';
import { boundsOf, coverOf, Facing, type Triangles, trianglesFacing } from './triangles.ts';

export interface Tile {
  readonly column: number;
  readonly row: number;
  /** Those that touch it or its border. */
  readonly triangles: number[];
  hasGround: boolean;
  /** With no wall and no steep face, it may be open ground, for which coarse cells do. */
  hasWalls: boolean;
}

export interface TilePlan {
  readonly cell: number;
  readonly tileSize: number;
  /** Those with ground, row by row. */
  readonly tiles: readonly Tile[];
}

/** The widths that a cell may have, in metres. */
const CELLS = [0.1, 0.15, 0.2, 0.4, 0.8, 1.6, 3.2];
const TILE_CELLS = 128;
/** A coarse cell is this many cells wide. */
export const COARSE = 4;

/** A level of more work than this, in cells that triangles cover, gets wider cells. */
const WANTED_WORK = 40_000_000;
/** With the widest cells that it may have, a level of more work than this is refused. */
const MAX_WORK = 45_000_000;
/** The widest cells that a level may have are the first that it is no more than this many across, but at least these. */
const CELLS_ACROSS = 1500;
const LEAST_WIDEST_CELL = 0.2;
/** Recast counts in 32-bit numbers, which are too coarse for the finest cells beyond this many metres. */
const MAX_REACH = 50_000;

/** How far a tile looks beyond its sides, in cells of this size. */
export function borderCellsOf(walker: Walker, cell: number): number {
  return radiusCellsOf(walker, cell) + 3;
}

/** A wall fills every cell that it touches, which makes up the rest of the radius. */
export function radiusCellsOf({ radius }: Walker, cell: number): number {
  return radius > 0 ? Math.max(1, Math.ceil((radius - CELLS[0]) / cell - 1e-6)) : 0;
}

/** The least and greatest x of the part of a triangle between two values of z. */
function spanWithin(corners: Float32Array, triangle: number, lowZ: number, highZ: number): [number, number] {
  let [least, greatest] = [Infinity, -Infinity];

  for (let corner = 0; corner < 3; corner++) {
    const [from, to] = [triangle * 9 + corner * 3, triangle * 9 + ((corner + 1) % 3) * 3];
    const [z, endZ] = [corners[from + 2], corners[to + 2]];
    if (Math.max(z, endZ) < lowZ || Math.min(z, endZ) > highZ) continue;

    for (let end = 0; end < 2; end++) {
      const share = z === endZ ? end : Math.max(0, Math.min(1, ((end ? highZ : lowZ) - z) / (endZ - z)));
      const x = corners[from] + (corners[to] - corners[from]) * share;
      least = Math.min(least, x);
      greatest = Math.max(greatest, x);
    }
  }
  return [least, greatest];
}

/** The tiles for one size of cell, or undefined if they would be more work than `budget`. */
function tilesFor(triangles: Triangles, walker: Walker, cell: number, budget: number): Tile[] | undefined {
  const { corners, facings } = triangles;
  const tileSize = cell * TILE_CELLS;
  const border = borderCellsOf(walker, cell * COARSE) * cell * COARSE;
  const [low, high] = boundsOf(triangles, trianglesFacing(triangles, Facing.ground));
  const [firstColumn, firstRow] = [Math.floor(low[0] / tileSize), Math.floor(low[2] / tileSize)];
  const [lastColumn, lastRow] = [Math.floor(high[0] / tileSize), Math.floor(high[2] / tileSize)];

  const tiles = new Map<number, Tile & { work: number }>();
  let leastWork = 0;

  for (let triangle = 0; triangle < facings.length; triangle++) {
    const { area, outline } = coverOf(triangles, triangle);
    const at = triangle * 9;
    const lowZ = Math.min(corners[at + 2], corners[at + 5], corners[at + 8]) - border;
    const highZ = Math.max(corners[at + 2], corners[at + 5], corners[at + 8]) + border;
    const touched: (Tile & { work: number })[] = [];

    for (let row = Math.max(firstRow, Math.floor(lowZ / tileSize)); row <= lastRow && row * tileSize <= highZ; row++) {
      const [lowX, highX] = spanWithin(corners, triangle, row * tileSize - border, (row + 1) * tileSize + border);
      const end = Math.min(lastColumn, Math.floor((highX + border) / tileSize));

      for (let column = Math.max(firstColumn, Math.floor((lowX - border) / tileSize)); column <= end; column++) {
        const key = (row - firstRow) * (lastColumn - firstColumn + 1) + column - firstColumn;
        const tile = tiles.get(key) ?? { column, row, triangles: [], hasGround: false, hasWalls: false, work: 0 };
        tiles.set(key, tile);
        touched.push(tile);
      }
      if ((touched.length * TILE_CELLS * TILE_CELLS) / (COARSE * COARSE) > 4 * budget) return undefined;
    }

    const work = Math.min((area / (cell * cell) + outline / cell) / touched.length + 1, TILE_CELLS * TILE_CELLS);
    for (const tile of touched) {
      tile.triangles.push(triangle);
      tile.hasGround ||= facings[triangle] === Facing.ground;
      tile.hasWalls ||= facings[triangle] === Facing.wall || facings[triangle] === Facing.steep;
      tile.work += work;
      leastWork += work / (COARSE * COARSE);
    }
    if (leastWork > budget) return undefined;
  }

  const used = [...tiles].sort(([a], [b]) => a - b).flatMap(([, tile]) => (tile.hasGround ? [tile] : []));
  const total = used.reduce(
    (sum, { work, hasWalls }) => sum + (work + TILE_CELLS * TILE_CELLS) / (hasWalls ? 1 : COARSE * COARSE),
    0,
  );
  return total > budget ? undefined : used;
}

/** The level must have ground. Throws a `RangeError` if it is too much work. */
export function planTiles(triangles: Triangles, walker: Walker): TilePlan {
  const [low, high] = boundsOf(triangles, trianglesFacing(triangles, Facing.ground));
  const [width, depth] = [high[0] - low[0], high[2] - low[2]];
  const isInReach = [low[0], low[2], high[0], high[2]].every((value) => Math.abs(value) <= MAX_REACH);

  let area = 0;
  for (const triangle of trianglesFacing(triangles, Facing.ground)) area += coverOf(triangles, triangle).area;

  const leastWidest = Math.max(LEAST_WIDEST_CELL, Math.max(width, depth) / CELLS_ACROSS);
  const widest = CELLS.find((cell) => cell >= leastWidest) ?? CELLS[CELLS.length - 1];
  const isPossible = isInReach && area / (widest * widest) <= MAX_WORK;

  for (const cell of isPossible ? CELLS.filter((each) => each <= widest) : []) {
    const tiles = tilesFor(triangles, walker, cell, cell === widest ? MAX_WORK : WANTED_WORK);
    if (tiles) return { cell, tileSize: cell * TILE_CELLS, tiles };
  }

  throw new RangeError(
    `The level is too large for a navigation mesh: ${Math.round(area)} m² of ground in ${triangles.facings.length} triangles, ` +
      `from [${low.map(Math.round).join(', ')}] to [${high.map(Math.round).join(', ')}]. ` +
      'Make it smaller, or give it fewer storeys or simpler colliders.',
  );
}
