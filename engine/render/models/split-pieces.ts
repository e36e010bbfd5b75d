// Reorders a large mesh's triangles into compact pieces that can be culled one by one.

import { Vec3 } from '../../math/vector.ts';
import { VERTEX } from './layouts.ts';

/** Offsets into a piece: its box, then its indices. Neighbours in space tend to be neighbours in the index buffer. */
export const PIECE = { center: 0, halfSize: 3, firstIndex: 6, indexCount: 7, numbers: 8 } as const;

export const PIECE_TRIANGLES = 384;
const MILLIMETRES = 1000;
const VERTEX_FLOATS = VERTEX.bytes / 4;

/**
 * Sorts `indexCount` of `indices` from `firstIndex` in place. `vertices` is the model's packed vertex buffer. Within a
 * piece, a surface that is `solid` is put in the order that shades the fewest pixels, and a blended one keeps its own.
 */
export function splitPieces(
  indices: Uint16Array | Uint32Array,
  firstIndex: number,
  indexCount: number,
  vertices: Float32Array,
  solid: boolean,
): Float64Array {
  const source = indices.slice(firstIndex, firstIndex + indexCount);
  const order = inOrder(indexCount / 3);
  const centers = cornerSums(source, vertices);
  const heights = solid ? layerHeights(source, vertices) : new Float32Array(order.length);
  const pieces: number[] = [];

  function split(start: number, end: number): void {
    const middle = end - start > PIECE_TRIANGLES ? partition(order, start, end, centers) : start;

    if (middle > start && middle < end) {
      split(start, middle);
      split(middle, end);
      return;
    }

    order.subarray(start, end).sort((first, second) => heights[second] - heights[first] || first - second);
    for (let place = start; place < end; place++) {
      for (let corner = 0; corner < 3; corner++)
        indices[firstIndex + place * 3 + corner] = source[order[place] * 3 + corner];
    }

    const pieceStart = firstIndex + start * 3;
    pieces.push(...boxOf(indices, pieceStart, (end - start) * 3, vertices), pieceStart, (end - start) * 3);
  }

  split(0, order.length);
  return new Float64Array(pieces);
}

function inOrder(count: number): Uint32Array {
  const order = new Uint32Array(count);

  for (let place = 0; place < count; place++) order[place] = place;
  return order;
}

/** Three times each triangle's centre. */
function cornerSums(indices: Uint16Array | Uint32Array, vertices: Float32Array): Float32Array {
  const sums = new Float32Array(indices.length);

  for (let first = 0; first < indices.length; first += 3) {
    for (let corner = first; corner < first + 3; corner++) {
      for (let axis = 0; axis < 3; axis++) sums[first + axis] += vertices[indices[corner] * VERTEX_FLOATS + axis];
    }
  }
  return sums;
}

/**
 * How far each triangle's plane lies along its own normal, in whole millimetres. Of two that face the same way, the
 * higher hides the lower from every side, so a sign that is drawn before its wall spares the wall those pixels. A
 * triangle that shares a vertex with the one before takes its height, which keeps the order that suits the vertex cache.
 */
function layerHeights(indices: Uint16Array | Uint32Array, vertices: Float32Array): Float32Array {
  const heights = new Float32Array(indices.length / 3);
  const corners = [Vec3.create(), Vec3.create(), Vec3.create()];
  const [origin, along, normal] = corners;

  for (let first = 0; first < indices.length; first += 3) {
    let joins = false;

    for (let corner = 0; corner < 3; corner++) {
      const index = indices[first + corner];
      joins ||= index === indices[first - 1] || index === indices[first - 2] || index === indices[first - 3];
      for (let axis = 0; axis < 3; axis++) corners[corner][axis] = vertices[index * VERTEX_FLOATS + axis];
    }

    Vec3.cross(normal, Vec3.subtract(along, along, origin), Vec3.subtract(normal, normal, origin));
    const height = Math.round(Vec3.dot(Vec3.normalize(normal, normal), origin) * MILLIMETRES);
    heights[first / 3] = joins ? heights[first / 3 - 1] : height;
  }
  return heights;
}

/** The centre and half size of the box around some indexed vertices. */
export function boxOf(indices: ArrayLike<number>, firstIndex: number, count: number, vertices: Float32Array): number[] {
  const box = [0, 0, 0, 0, 0, 0];

  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;

    for (let index = firstIndex; index < firstIndex + count; index++) {
      const value = vertices[indices[index] * VERTEX_FLOATS + axis];
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    box[PIECE.center + axis] = (low + high) / 2;
    box[PIECE.halfSize + axis] = (high - low) / 2;
  }
  return box;
}

/** Parts triangles at the middle of the axis along which they spread most, and returns where the far half starts. */
function partition(order: Uint32Array, start: number, end: number, centers: Float32Array): number {
  let widest = { axis: 0, width: 0, middle: 0 };

  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;

    for (let place = start; place < end; place++) {
      low = Math.min(low, centers[order[place] * 3 + axis]);
      high = Math.max(high, centers[order[place] * 3 + axis]);
    }
    if (high - low > widest.width) widest = { axis, width: high - low, middle: (low + high) / 2 };
  }

  let boundary = start;
  for (let place = start; place < end; place++) {
    const triangle = order[place];
    if (centers[triangle * 3 + widest.axis] >= widest.middle) continue;

    order[place] = order[boundary];
    order[boundary++] = triangle;
  }
  return boundary;
}
