// Finds which of many fixed boxes lie in a region or along a line. The same boxes always give the same tree.

import type { ReadonlyVec3 } from '../math/vector.ts';
import type { Bounds } from './bounds.ts';

/** Low x, y and z, then high x, y and z. */
export const BOX_WIDTH = 6;
/** Covers Rapier's rounding to 32 bits, in metres. */
const SLACK = 0.01;
/** Up to this many metres, the box around a whole sweep is tight enough to pick the nodes by. */
const SHORT_SWEEP = 4;
/** Covers, as a share of its length, what rounding loses of a very long sweep's start. */
const ROUNDING = 1e-9;
const NO_LEAF = -1;

export const NO_DIRECTION: ReadonlyVec3 = [0, 0, 0];

export interface LeafAlong {
  readonly leaf: number;
  /** How far along the line its box begins. */
  readonly distance: number;
}

export function packBounds(all: readonly Bounds[]): Float32Array {
  const boxes = new Float32Array(all.length * BOX_WIDTH);

  for (const [index, { center, half }] of all.entries()) {
    for (let axis = 0; axis < 3; axis++) {
      boxes[index * BOX_WIDTH + axis] = center[axis] - half[axis];
      boxes[index * BOX_WIDTH + 3 + axis] = center[axis] + half[axis];
    }
  }
  return boxes;
}

/** The box around some items, and the box around their middles. */
function measure(boxes: Float32Array, items: Uint32Array): { whole: number[]; middles: number[] } {
  const whole = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  const middles = [...whole];

  for (let index = 0; index < items.length; index++) {
    for (let axis = 0; axis < 3; axis++) {
      const low = boxes[items[index] * BOX_WIDTH + axis];
      const high = boxes[items[index] * BOX_WIDTH + 3 + axis];
      const middle = (low + high) / 2;

      if (low < whole[axis]) whole[axis] = low;
      if (high > whole[3 + axis]) whole[3 + axis] = high;
      if (middle < middles[axis]) middles[axis] = middle;
      if (middle > middles[3 + axis]) middles[3 + axis] = middle;
    }
  }
  return { whole, middles };
}

/** Reorders the items into two groups, either side of the middle of their longest axis. Returns the first's size. */
function split(boxes: Float32Array, items: Uint32Array, middles: readonly number[]): number {
  const lengths = [0, 1, 2].map((axis) => middles[3 + axis] - middles[axis]);
  const axis = lengths.indexOf(Math.max(...lengths));
  const twiceMiddle = middles[axis] + middles[3 + axis];
  let count = 0;

  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (boxes[item * BOX_WIDTH + axis] + boxes[item * BOX_WIDTH + 3 + axis] >= twiceMiddle) continue;

    items[index] = items[count];
    items[count++] = item;
  }
  // No plane parts boxes that share their middle.
  return count > 0 && count < items.length ? count : items.length >> 1;
}

/** How far `moving` travels before it meets the box at `at`, or Infinity if it does not within `length`. */
function distanceTo(boxes: Float32Array, at: number, moving: Bounds, direction: ReadonlyVec3, length: number): number {
  let enters = 0;
  let leaves = length;

  for (let axis = 0; axis < 3; axis++) {
    const low = boxes[at + axis] - moving.half[axis] - SLACK - moving.center[axis];
    const high = boxes[at + 3 + axis] + moving.half[axis] + SLACK - moving.center[axis];
    const speed = direction[axis];

    if (speed === 0) {
      if (low > 0 || high < 0) return Infinity;
    } else {
      enters = Math.max(enters, (speed > 0 ? low : high) / speed);
      leaves = Math.min(leaves, (speed > 0 ? high : low) / speed);
    }
  }
  return enters <= leaves ? enters : Infinity;
}

/** Nodes lie in flat arrays, each before its descendants: as objects, a search takes twice as long in `rollback`. */
export class BoxTree {
  /** The items in each leaf, which lie close together. */
  readonly leaves: Uint32Array[] = [];

  /** By node: its box, the first node after its descendants, and its place in `leaves`. */
  private readonly boxes: Float32Array;
  private readonly ends: number[] = [];
  private readonly leafPlaces: number[] = [];

  constructor(boxes: Float32Array, mostPerLeaf: number) {
    const items = new Uint32Array(boxes.length / BOX_WIDTH).map((_, index) => index);
    const nodeBoxes: number[] = [];

    if (items.length > 0) this.build(boxes, items, mostPerLeaf, nodeBoxes);
    this.boxes = new Float32Array(nodeBoxes);
  }

  /** The leaves whose boxes touch a region. */
  within(region: Bounds): number[] {
    return this.along(region, NO_DIRECTION, 0).map(({ leaf }) => leaf);
  }

  /** The leaves whose boxes a moving box meets. */
  along(moving: Bounds, direction: ReadonlyVec3, length: number): LeafAlong[] {
    const { boxes, ends, leafPlaces } = this;
    const { center, half } = moving;
    const found: LeafAlong[] = [];

    // Around the whole sweep, with room to spare. An endless one gives NaN, which turns nothing away.
    const spare = 2 * SLACK + length * ROUNDING;
    const x = center[0] + (direction[0] * length) / 2;
    const y = center[1] + (direction[1] * length) / 2;
    const z = center[2] + (direction[2] * length) / 2;
    const halfX = half[0] + Math.abs(x - center[0]) + spare;
    const halfY = half[1] + Math.abs(y - center[1]) + spare;
    const halfZ = half[2] + Math.abs(z - center[2]) + spare;

    for (let node = 0; node < ends.length; ) {
      const at = node * BOX_WIDTH;
      const leaf = leafPlaces[node];
      const isAside =
        boxes[at] > x + halfX ||
        boxes[at + 2] > z + halfZ ||
        boxes[at + 3] < x - halfX ||
        boxes[at + 5] < z - halfZ ||
        boxes[at + 1] > y + halfY ||
        boxes[at + 4] < y - halfY;

      let distance = isAside ? Infinity : 0;
      if (!isAside && (leaf !== NO_LEAF || length > SHORT_SWEEP))
        distance = distanceTo(boxes, at, moving, direction, length);

      if (distance !== Infinity && leaf !== NO_LEAF) found.push({ leaf, distance });
      node = distance === Infinity ? ends[node] : node + 1;
    }
    return found;
  }

  private build(boxes: Float32Array, items: Uint32Array, mostPerLeaf: number, nodeBoxes: number[]): void {
    const { whole, middles } = measure(boxes, items);
    const isLeaf = items.length <= mostPerLeaf;
    const node = this.ends.push(0) - 1;

    nodeBoxes.push(...whole);
    this.leafPlaces.push(isLeaf ? this.leaves.push(items) - 1 : NO_LEAF);
    if (!isLeaf) {
      const count = split(boxes, items, middles);
      this.build(boxes, items.subarray(0, count), mostPerLeaf, nodeBoxes);
      this.build(boxes, items.subarray(count), mostPerLeaf, nodeBoxes);
    }
    this.ends[node] = this.ends.length;
  }
}
