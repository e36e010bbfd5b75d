// Finds moving things near a point or a line, seen from above. The grid wraps round, so it needs no bounds.

import type { ReadonlyVec3 } from '../math/vector.ts';

const SIDE_BITS = 7;
const SIDE = 1 << SIDE_BITS;
const SIDE_MASK = SIDE - 1;
/** Ends a cell's list. */
const END_OF_LIST = 0;
/** Beyond this many cells from the origin, adding 1 to a row may not change it. */
const MAX_CELLS = 1e15;
/** The most rows that a line may cross. Each is visited. */
const MAX_ROWS = 1e7;

/** Finds the entities near a point or a line without visiting the rest. */
export class SpatialGrid {
  /** What the last query found, in its first places. The order depends only on what the grid was filled with. */
  readonly found: Uint32Array;

  private readonly cellsPerMetre: number;
  private readonly heads = new Uint32Array(SIDE * SIDE);
  private readonly next: Uint32Array;
  private positions: ArrayLike<number> = new Float32Array(0);

  /** For entities from 1 to `capacity`. Queries are quickest when `cellSize` is about twice their radius. */
  constructor(capacity: number, cellSize: number) {
    if (!Number.isInteger(capacity) || capacity < 0) {
      throw new Error(`A SpatialGrid's capacity is ${capacity}. Give it a whole number, such as world.capacity.`);
    }
    if (!(cellSize > 0)) {
      throw new Error(`A SpatialGrid's cellSize is ${cellSize}. Give it a length above 0, in metres.`);
    }

    this.cellsPerMetre = 1 / cellSize;
    this.next = new Uint32Array(capacity + 1);
    this.found = new Uint32Array(capacity);
  }

  /** Replaces the content. Fill it in the system that uses it: it is not state, and a rewind leaves it stale. */
  fill(entities: ArrayLike<number>, positions: ArrayLike<number>): this {
    const { heads, next, cellsPerMetre } = this;
    this.positions = positions;
    heads.fill(END_OF_LIST);

    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      if (entity >= next.length) {
        throw new Error(`Entity ${entity} is beyond a SpatialGrid's capacity. Make the grid with world.capacity.`);
      }

      const row = Math.floor(positions[entity * 3 + 2] * cellsPerMetre) & SIDE_MASK;
      const cell = (row << SIDE_BITS) | (Math.floor(positions[entity * 3] * cellsPerMetre) & SIDE_MASK);
      next[entity] = heads[cell];
      heads[cell] = entity;
    }
    return this;
  }

  /** Finds the entities within `radius` of a point, and returns how many. */
  near(center: ReadonlyVec3, radius: number): number {
    const { heads, next, found, positions, cellsPerMetre } = this;
    const x = center[0];
    const z = center[2];
    this.checkReach('near', Math.abs(x) + Math.abs(z) + radius, MAX_CELLS);

    const firstRow = Math.floor((z - radius) * cellsPerMetre);
    const firstColumn = Math.floor((x - radius) * cellsPerMetre);
    const lastRow = Math.min(Math.floor((z + radius) * cellsPerMetre), firstRow + SIDE_MASK);
    const lastColumn = Math.min(Math.floor((x + radius) * cellsPerMetre), firstColumn + SIDE_MASK);
    let count = 0;

    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = ((row & SIDE_MASK) << SIDE_BITS) | (column & SIDE_MASK);

        for (let entity = heads[cell]; entity !== END_OF_LIST; entity = next[entity]) {
          const gapX = positions[entity * 3] - x;
          const gapZ = positions[entity * 3 + 2] - z;
          if (gapX * gapX + gapZ * gapZ <= radius * radius) found[count++] = entity;
        }
      }
    }
    return count;
  }

  /** Finds the entities within `radius` of the line between two points, and returns how many. */
  along(from: ReadonlyVec3, to: ReadonlyVec3, radius: number): number {
    const { heads, next, found, positions, cellsPerMetre } = this;
    this.checkReach('along', Math.abs(from[0]) + Math.abs(from[2]) + Math.abs(to[0]) + Math.abs(to[2]), MAX_CELLS);
    this.checkReach('along', Math.abs(to[2] - from[2]) + radius, MAX_ROWS);

    const alongX = to[0] - from[0];
    const alongZ = to[2] - from[2];
    const squaredLength = alongX * alongX + alongZ * alongZ || 1;
    const lastRow = Math.floor((Math.max(from[2], to[2]) + radius) * cellsPerMetre);
    let count = 0;

    for (let row = Math.floor((Math.min(from[2], to[2]) - radius) * cellsPerMetre); row <= lastRow; row++) {
      const enters = alongZ === 0 ? 0 : (row / cellsPerMetre - radius - from[2]) / alongZ;
      const leaves = alongZ === 0 ? 1 : ((row + 1) / cellsPerMetre + radius - from[2]) / alongZ;
      const enterX = from[0] + alongX * Math.max(0, Math.min(1, enters));
      const leaveX = from[0] + alongX * Math.max(0, Math.min(1, leaves));
      const firstColumn = Math.floor((Math.min(enterX, leaveX) - radius) * cellsPerMetre);
      const lastColumn = Math.min(
        Math.floor((Math.max(enterX, leaveX) + radius) * cellsPerMetre),
        firstColumn + SIDE_MASK,
      );

      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = ((row & SIDE_MASK) << SIDE_BITS) | (column & SIDE_MASK);

        for (let entity = heads[cell]; entity !== END_OF_LIST; entity = next[entity]) {
          // A line longer than the grid meets a cell more than once.
          if (Math.floor(positions[entity * 3 + 2] * cellsPerMetre) !== row) continue;

          const offsetX = positions[entity * 3] - from[0];
          const offsetZ = positions[entity * 3 + 2] - from[2];
          const share = Math.max(0, Math.min(1, (offsetX * alongX + offsetZ * alongZ) / squaredLength));
          const gapX = offsetX - alongX * share;
          const gapZ = offsetZ - alongZ * share;
          if (gapX * gapX + gapZ * gapZ <= radius * radius) found[count++] = entity;
        }
      }
    }
    return count;
  }

  /** A query visits rows one by one, so one without end would never return. */
  private checkReach(query: string, metres: number, mostCells: number): void {
    if (!(metres * this.cellsPerMetre > mostCells)) return;

    throw new Error(
      `SpatialGrid.${query} was asked to look ${metres} m away. Give it finite places and a finite radius.`,
    );
  }
}
