// A bounding volume hierarchy over triangles, for the millions of rays that a bake casts.
// Its loops read only locals and typed arrays: the `light` benchmark sets it against Rapier's rays.

import type { ReadonlyVec3 } from '../../math/vector.ts';
import { BOX_FLOATS, buildTree, type Tree } from './build-tree.ts';

export const MISSED = -1;
/** Triangles count as this share larger, so that no ray slips between two. */
const OVERLAP = 1e-5;
const DEEPEST = 256;

export class RayTree {
  /** After `cast`: how far the ray went. */
  distance = 0;

  readonly #corners: Float32Array;
  readonly #tree: Tree;
  readonly #stack = new Int32Array(DEEPEST);

  constructor(corners: Float32Array, count: number) {
    this.#corners = corners;
    this.#tree = buildTree(corners, count);
  }

  /** The nearest triangle within `reach`, from either side, or `MISSED`. `direction` has length 1. */
  cast(origin: ReadonlyVec3, direction: ReadonlyVec3, reach: number): number {
    const { boxes, firsts, sizes, order } = this.#tree;
    const stack = this.#stack;
    const x = origin[0];
    const y = origin[1];
    const z = origin[2];
    const perX = 1 / (direction[0] || 1e-20);
    const perY = 1 / (direction[1] || 1e-20);
    const perZ = 1 / (direction[2] || 1e-20);
    // Which of a box's two sides the ray meets first, along each axis.
    const nearX = perX < 0 ? 3 : 0;
    const nearY = perY < 0 ? 4 : 1;
    const nearZ = perZ < 0 ? 5 : 2;
    let nearest = reach;
    let found = MISSED;

    stack[0] = 0;
    for (let depth = order.length > 0 ? 1 : 0; depth > 0; ) {
      const node = stack[--depth];
      const at = node * BOX_FLOATS;
      const enters = Math.max(
        (boxes[at + nearX] - x) * perX,
        (boxes[at + nearY] - y) * perY,
        (boxes[at + nearZ] - z) * perZ,
      );
      const leaves = -Math.max(
        (x - boxes[at + 3 - nearX]) * perX,
        (y - boxes[at + 5 - nearY]) * perY,
        (z - boxes[at + 7 - nearZ]) * perZ,
      );
      if (enters > leaves || enters > nearest || leaves < 0) continue;

      const first = firsts[node];
      const size = sizes[node];

      if (size <= 0) {
        const nearerChild = direction[-size] < 0 ? 1 : 0;
        stack[depth++] = first + 1 - nearerChild;
        stack[depth++] = first + nearerChild;
      }
      for (let slot = first; slot < first + size; slot++) {
        const distance = this.distanceTo(order[slot], origin, direction);
        if (distance >= nearest) continue;

        nearest = distance;
        found = order[slot];
      }
    }
    this.distance = nearest;
    return found;
  }

  /** By Möller and Trumbore, in lengths of `direction`. Infinity if the ray misses. */
  distanceTo(triangle: number, origin: ReadonlyVec3, direction: ReadonlyVec3): number {
    const corners = this.#corners;
    const at = triangle * 9;
    const firstX = corners[at + 3] - corners[at];
    const firstY = corners[at + 4] - corners[at + 1];
    const firstZ = corners[at + 5] - corners[at + 2];
    const secondX = corners[at + 6] - corners[at];
    const secondY = corners[at + 7] - corners[at + 1];
    const secondZ = corners[at + 8] - corners[at + 2];
    const fromX = origin[0] - corners[at];
    const fromY = origin[1] - corners[at + 1];
    const fromZ = origin[2] - corners[at + 2];

    const sideX = direction[1] * secondZ - direction[2] * secondY;
    const sideY = direction[2] * secondX - direction[0] * secondZ;
    const sideZ = direction[0] * secondY - direction[1] * secondX;
    const scale = 1 / (firstX * sideX + firstY * sideY + firstZ * sideZ);
    const along = (fromX * sideX + fromY * sideY + fromZ * sideZ) * scale;
    if (!(along >= -OVERLAP && along <= 1 + OVERLAP)) return Infinity;

    const upX = fromY * firstZ - fromZ * firstY;
    const upY = fromZ * firstX - fromX * firstZ;
    const upZ = fromX * firstY - fromY * firstX;
    const across = (direction[0] * upX + direction[1] * upY + direction[2] * upZ) * scale;
    const distance = (secondX * upX + secondY * upY + secondZ * upZ) * scale;

    return across >= -OVERLAP && along + across <= 1 + OVERLAP && distance > 0 ? distance : Infinity;
  }

  /** The triangles that touch this box, and some near it. */
  near(min: ReadonlyVec3, max: ReadonlyVec3): number[] {
    const { boxes, firsts, sizes, order } = this.#tree;
    const found: number[] = [];

    for (const waiting = order.length > 0 ? [0] : []; waiting.length > 0; ) {
      const node = waiting.pop() as number;
      let touches = true;

      for (let axis = 0, at = node * BOX_FLOATS; axis < 3; axis++, at++)
        touches &&= boxes[at] <= max[axis] && boxes[at + 3] >= min[axis];
      if (!touches) continue;

      if (sizes[node] <= 0) waiting.push(firsts[node], firsts[node] + 1);
      for (let slot = firsts[node]; slot < firsts[node] + sizes[node]; slot++) found.push(order[slot]);
    }
    return found;
  }
}
