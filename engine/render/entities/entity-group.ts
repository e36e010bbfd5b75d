// The entities that share a model, in blocks of neighbours, so that a frame can cull a whole block at once.
// A block's bounds always hold its members. How near to each other they are decides only how well culling works.

import { grown } from '../grown.ts';
import type { EntityColumns } from './entity-columns.ts';
import { Grid } from './grid.ts';

const BLOCK_SIZE = 64;
/** Sorting an entity costs about as much as culling it alone twice, so sorting takes at most a tenth of the work. */
const LONE_CULLS_PER_SORT = 20;

/** Offsets into a block's bounds: a sphere around its members' origins through the tick, and their range of scale. */
export const BOUNDS = { center: 0, spread: 3, smallestScale: 4, largestScale: 5, floats: 6 } as const;
/** The least x, y and z, then the greatest. */
const BOX_FLOATS = 6;
const EMPTY_BOX = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

/** Where each row stands in its group. All the groups of a world share one. */
export interface RowPlaces {
  readonly slot: Int32Array;
  readonly block: Int32Array;
}

const box = new Float32Array(BOX_FLOATS);

export class EntityGroup {
  readonly label: number;
  readonly mirrored: boolean;
  size = 0;
  blockCount = 0;
  /** Block `n` has the rows from `starts[n]` up to `ends[n]`. Those that leave make gaps between the blocks. */
  rows: Int32Array = new Int32Array(0);
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  bounds = new Float32Array(0);
  /** How often, since the last sort, an entity had to be culled alone because its block was partly in view. */
  loneCulls = 0;

  readonly #columns: EntityColumns;
  readonly #places: RowPlaces;
  /** Around each block's positions at the last `fit`. */
  #boxes = new Float32Array(0);
  /** From the last sort. Each cell has the block of its number, and later blocks hold the overflow, in no order. */
  #grid: Grid | undefined;
  #sortedSlots = 0;
  #overflowSlots = 0;

  constructor(label: number, mirrored: boolean, columns: EntityColumns, places: RowPlaces) {
    this.label = label;
    this.mirrored = mirrored;
    this.#columns = columns;
    this.#places = places;
  }

  /** `from` is the column that says where the entity is drawn as the tick begins. */
  add(row: number, from: Float32Array): void {
    const block = this.#cellWithRoom(row) ?? this.#overflowBlock();
    const boxes = this.#boxes;

    this.#place(row, block, this.ends[block]++);
    this.coverScale(row);
    this.size++;

    for (let axis = 0, at = block * BOX_FLOATS; axis < 3; axis++, at++) {
      boxes[at] = Math.min(boxes[at], from[row * 3 + axis]);
      boxes[at + 3] = Math.max(boxes[at + 3], from[row * 3 + axis]);
    }
  }

  remove(row: number): void {
    const block = this.#places.block[row];

    this.#place(this.rows[--this.ends[block]], block, this.#places.slot[row]);
    this.size--;
  }

  /** Call when a member's scale has changed. */
  coverScale(row: number): void {
    const { bounds } = this;
    const at = this.#places.block[row] * BOUNDS.floats;
    const scale = largestScale(this.#columns.scale, row * 3);

    if (scale < bounds[at + BOUNDS.smallestScale]) bounds[at + BOUNDS.smallestScale] = scale;
    if (scale > bounds[at + BOUNDS.largestScale]) bounds[at + BOUNDS.largestScale] = scale;
  }

  /** Brings the bounds up to date. `followsOn` says that the positions at the last call are now those before. */
  fit(followsOn: boolean): void {
    const { position, positionBefore } = this.#columns;
    const isUntidy = this.#overflowSlots > this.size / 2 || this.#sortedSlots > 2 * this.size;
    const sorts = isUntidy || this.loneCulls > LONE_CULLS_PER_SORT * this.size;

    if (sorts) this.#sort();
    for (let block = 0; block < this.blockCount; block++) {
      if (sorts || !followsOn) {
        this.#measure(block, positionBefore);
        this.#boxes.set(box, block * BOX_FLOATS);
      }
      this.#measure(block, position);
      this.#fitSphere(block);
    }
  }

  /** The block of the row's cell, if another has left it. */
  #cellWithRoom(row: number): number | undefined {
    if (!this.#grid) return undefined;

    const cell = this.#grid.cellOf(row);
    const limit = cell + 1 < this.#grid.cellCount ? this.starts[cell + 1] : this.#sortedSlots;
    return this.ends[cell] < limit ? cell : undefined;
  }

  #overflowBlock(): number {
    const last = this.blockCount - 1;
    const isOpen = last >= (this.#grid?.cellCount ?? 0) && this.ends[last] - this.starts[last] < BLOCK_SIZE;
    const block = isOpen ? last : this.#openBlock(this.#sortedSlots + this.#overflowSlots);

    this.#overflowSlots = this.ends[block] + 1 - this.#sortedSlots;
    this.rows = grown(this.rows, this.ends[block] + 1);
    return block;
  }

  #sort(): void {
    const members = new Int32Array(this.size);
    for (let block = 0, count = 0; block < this.blockCount; block++) {
      for (let slot = this.starts[block]; slot < this.ends[block]; slot++) members[count++] = this.rows[slot];
    }

    this.#grid = new Grid(members, this.#columns.position, BLOCK_SIZE);
    const { sorted, ends } = this.#grid.sort(members);

    this.rows = sorted;
    this.blockCount = 0;
    this.loneCulls = 0;
    this.#sortedSlots = this.size;
    this.#overflowSlots = 0;

    for (let cell = 0, slot = 0; cell < ends.length; cell++) {
      this.#openBlock(slot);
      this.ends[cell] = ends[cell];

      for (; slot < ends[cell]; slot++) {
        this.#place(sorted[slot], cell, slot);
        this.coverScale(sorted[slot]);
      }
    }
  }

  #openBlock(start: number): number {
    const block = this.blockCount++;

    this.starts = grown(this.starts, this.blockCount);
    this.ends = grown(this.ends, this.blockCount);
    this.bounds = grown(this.bounds, this.blockCount * BOUNDS.floats);
    this.#boxes = grown(this.#boxes, this.blockCount * BOX_FLOATS);

    this.starts[block] = this.ends[block] = start;
    this.#boxes.set(EMPTY_BOX, block * BOX_FLOATS);
    this.bounds[block * BOUNDS.floats + BOUNDS.smallestScale] = Number.POSITIVE_INFINITY;
    this.bounds[block * BOUNDS.floats + BOUNDS.largestScale] = 0;
    return block;
  }

  #place(row: number, block: number, slot: number): void {
    this.rows[slot] = row;
    this.#places.block[row] = block;
    this.#places.slot[row] = slot;
  }

  #measure(block: number, position: Float32Array): void {
    measureBox(box, position, this.rows, this.starts[block], this.ends[block]);
  }

  /** Fits the sphere around the block's last box and its new one, which it then keeps. */
  #fitSphere(block: number): void {
    const { bounds } = this;
    const boxes = this.#boxes;
    let square = 0;

    for (let axis = 0, at = block * BOX_FLOATS; axis < 3; axis++, at++) {
      const least = Math.min(boxes[at], box[axis]);
      const greatest = Math.max(boxes[at + 3], box[axis + 3]);

      bounds[block * BOUNDS.floats + BOUNDS.center + axis] = (least + greatest) / 2;
      square += (greatest - least) * (greatest - least);
      boxes[at] = box[axis];
      boxes[at + 3] = box[axis + 3];
    }
    bounds[block * BOUNDS.floats + BOUNDS.spread] = Math.sqrt(square) / 2;
  }
}

/** The longest of the three scales that start at `at`. */
export function largestScale(scale: Float32Array, at: number): number {
  return Math.max(Math.abs(scale[at]), Math.abs(scale[at + 1]), Math.abs(scale[at + 2]));
}

function measureBox(out: Float32Array, position: Float32Array, rows: Int32Array, start: number, end: number): void {
  let leastX = Number.POSITIVE_INFINITY;
  let leastY = leastX;
  let leastZ = leastX;
  let greatestX = Number.NEGATIVE_INFINITY;
  let greatestY = greatestX;
  let greatestZ = greatestX;

  for (let slot = start; slot < end; slot++) {
    const at = rows[slot] * 3;
    const x = position[at];
    const y = position[at + 1];
    const z = position[at + 2];

    if (x < leastX) leastX = x;
    if (x > greatestX) greatestX = x;
    if (y < leastY) leastY = y;
    if (y > greatestY) greatestY = y;
    if (z < leastZ) leastZ = z;
    if (z > greatestZ) greatestZ = z;
  }

  out[0] = leastX;
  out[1] = leastY;
  out[2] = leastZ;
  out[3] = greatestX;
  out[4] = greatestY;
  out[5] = greatestZ;
}
