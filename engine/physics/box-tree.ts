// Finds which of many fixed boxes lie in a region or along a line. The same boxes always give the same tree.

import type { ReadonlyVec3 } from '../math/vector.ts';
import type { Bounds } from './bounds.ts';

/** Low x, y and z, then high x, y and z. */
export const BOX_WIDTH = 6;
/** Covers Rapier's rounding to 32 bits, in metres. */
const SLACK = 0.01;

interface TreeNode {
  readonly box: readonly number[];
  readonly children?: readonly [TreeNode, TreeNode];
  /** Its place in `leaves`, if it has no children. */
  readonly leaf: number;
}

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

/** How far `moving` travels before it meets the box, or Infinity if it does not within `length`. */
function distanceTo(box: readonly number[], moving: Bounds, direction: ReadonlyVec3, length: number): number {
  let enters = 0;
  let leaves = length;

  for (let axis = 0; axis < 3; axis++) {
    const low = box[axis] - moving.half[axis] - SLACK - moving.center[axis];
    const high = box[3 + axis] + moving.half[axis] + SLACK - moving.center[axis];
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

export class BoxTree {
  /** The items in each leaf, which lie close together. */
  readonly leaves: Uint32Array[] = [];
  private readonly root: TreeNode | undefined;

  constructor(boxes: Float32Array, mostPerLeaf: number) {
    const items = new Uint32Array(boxes.length / BOX_WIDTH).map((_, index) => index);
    this.root = items.length > 0 ? this.build(boxes, items, mostPerLeaf) : undefined;
  }

  /** The leaves whose boxes touch a region. */
  within(region: Bounds): number[] {
    return this.along(region, [0, 0, 0], 0).map(({ leaf }) => leaf);
  }

  /** The leaves whose boxes a moving box meets. */
  along(moving: Bounds, direction: ReadonlyVec3, length: number): LeafAlong[] {
    const found: LeafAlong[] = [];
    const open = this.root ? [this.root] : [];

    for (let node = open.pop(); node; node = open.pop()) {
      const distance = distanceTo(node.box, moving, direction, length);
      if (distance === Infinity) continue;

      if (node.children) open.push(node.children[1], node.children[0]);
      else found.push({ leaf: node.leaf, distance });
    }
    return found;
  }

  private build(boxes: Float32Array, items: Uint32Array, mostPerLeaf: number): TreeNode {
    const { whole, middles } = measure(boxes, items);
    if (items.length <= mostPerLeaf) return { box: whole, children: undefined, leaf: this.leaves.push(items) - 1 };

    const count = split(boxes, items, middles);
    const first = this.build(boxes, items.subarray(0, count), mostPerLeaf);
    const second = this.build(boxes, items.subarray(count), mostPerLeaf);
    return { box: whole, children: [first, second], leaf: -1 };
  }
}
