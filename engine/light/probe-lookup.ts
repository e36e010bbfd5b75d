// Finds the probes that light a place, as `shaders/scene/probes.wgsl` does.

import { ALL_CORNERS, CORNERS, cornerOffsets, POCKET_REACH, type ProbeGrid, ROLE, WALL } from './probe-grid.ts';

export class ProbeLookup {
  /** After `locate`: the cell, the place in it from 0 to 1, and a bit for each corner that a wall hides. */
  cell = 0;
  readonly part = new Float64Array(3);
  hidden = 0;
  /** After `weigh`: the probe at each corner, and its share. */
  readonly probes = new Int32Array(CORNERS);
  readonly weights = new Float64Array(CORNERS);

  readonly #grid: ProbeGrid;
  readonly #walls: Uint32Array;
  readonly #planes: Int16Array;
  readonly #offsets: readonly number[];

  constructor(grid: ProbeGrid, walls: Uint32Array) {
    this.#grid = grid;
    this.#walls = walls;
    this.#planes = new Int16Array(walls.buffer, walls.byteOffset, walls.length * 2);
    this.#offsets = cornerOffsets(grid);
  }

  /** A place outside the grid counts as the nearest within it. */
  locate(x: number, y: number, z: number): void {
    const { counts } = this.#grid;
    const { part } = this;
    const planes = this.#planes;

    this.cell = this.#stepAlong(0, x) + counts[0] * (this.#stepAlong(1, y) + counts[1] * this.#stepAlong(2, z));
    this.hidden = 0;

    let wall = this.cell;
    let inPocket = true;

    do {
      const at = wall * WALL.words * 2;
      const height = planes[at] * (part[0] - 0.5) + planes[at + 1] * (part[1] - 0.5) + planes[at + 2] * (part[2] - 0.5);
      const inFront = height + planes[at + 3] > 0;
      const meaning = this.#walls[wall * WALL.words + WALL.meaning];
      const role = meaning >> (2 * CORNERS);

      if (inPocket && inFront && role >= ROLE.lastSide) {
        this.#borrow(role - ROLE.lastSide);
        return;
      }

      const hidden = this.hidden | ((inFront ? meaning : meaning >> CORNERS) & ALL_CORNERS);
      if (hidden !== ALL_CORNERS) this.hidden = hidden;
      inPocket = role !== ROLE.side || (inPocket && inFront);
      wall = this.#walls[wall * WALL.words + WALL.next];
    } while (wall !== 0);
  }

  /** After `locate`. */
  weigh(): void {
    const { weights, part } = this;
    let total = 0;

    for (let corner = 0; corner < CORNERS; corner++) {
      let weight = this.hidden & (1 << corner) ? 0 : 1;
      for (let axis = 0; axis < 3; axis++) weight *= 0.01 + 0.98 * (corner & (1 << axis) ? part[axis] : 1 - part[axis]);

      this.probes[corner] = this.cell + this.#offsets[corner];
      weights[corner] = weight;
      total += weight;
    }
    for (let corner = 0; corner < CORNERS; corner++) weights[corner] /= total;
  }

  #borrow(steps: number): void {
    for (let axis = 0; axis < 3; axis++)
      this.cell += (((steps >> (3 * axis)) & 7) - POCKET_REACH) * this.#offsets[1 << axis];
    this.part.fill(0);
    this.hidden = ALL_CORNERS - 1;
  }

  #stepAlong(axis: number, metres: number): number {
    const { origin, spacing, counts } = this.#grid;
    const spot = Math.min(Math.max((metres - origin[axis]) / spacing, 0), counts[axis] - 1.001) || 0;
    const step = Math.floor(spot);

    this.part[axis] = spot - step;
    return step;
  }
}
