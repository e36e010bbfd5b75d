// Prepares a mesh to cast its shadow with back faces culled. The sun reaches a solid's front faces first, so its back
// faces add nothing. Any other shape, such as a single plane or a room seen from inside, is given a face on each side.

import { POSE_VERTEX, VERTEX } from './layouts.ts';

const VERTEX_FLOATS = VERTEX.bytes / 4;
const POSE_WORDS = POSE_VERTEX.bytes / 4;
/** Vertices on one point of a grid this fine, in steps to the metre, are one corner. */
const WELD_STEPS = 2 ** 14;
/** A mesh that needs more of its triangles twice costs less with no culling. */
const MOST_DOUBLED_SHARE = 0.125;

/**
 * The triangles that cast the shadow of `indices` by their front faces alone: `indices` itself if it holds only solids,
 * and null if culling would not pay. `vertices` and `poses` are the model's packed buffers.
 */
export function solidCasters(
  indices: Uint16Array | Uint32Array,
  vertices: Float32Array,
  poses: Int32Array | null,
): ArrayLike<number> | null {
  const corners = weld(indices, vertices, poses);
  const shapes = findShapes(corners);
  const openEdges = new Int32Array(indices.length);
  const volumes = new Float64Array(indices.length);

  for (let first = 0; first < indices.length; first += 3) {
    openEdges[shapes[first]] += edgeHashes(corners, first);
    volumes[shapes[first]] += signedVolume(indices, first, vertices);
  }

  const backs: number[] = [];
  for (let first = 0; first < indices.length; first += 3) {
    if (openEdges[shapes[first]] === 0 && volumes[shapes[first]] >= 0) continue;

    backs.push(indices[first], indices[first + 2], indices[first + 1]);
    if (backs.length > indices.length * MOST_DOUBLED_SHARE) return null;
  }
  return backs.length === 0 ? indices : [...indices, ...backs];
}

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

/** For each index, the first one whose vertex is at the same place. Those that are posed differently may come apart. */
function weld(indices: Uint16Array | Uint32Array, vertices: Float32Array, poses: Int32Array | null): Int32Array {
  const corners = new Int32Array(indices.length);
  const firstByHash = new Map<number, number>();

  for (let at = 0; at < indices.length; at++) {
    const vertex = indices[at];
    let hash = 1;

    for (let axis = 0; axis < 3; axis++)
      hash = mixed(hash, Math.round(vertices[vertex * VERTEX_FLOATS + axis] * WELD_STEPS));
    for (let word = 0; poses && word < POSE_WORDS; word++) hash = mixed(hash, poses[vertex * POSE_WORDS + word]);

    corners[at] = firstByHash.get(hash) ?? at;
    if (corners[at] === at) firstByHash.set(hash, at);
  }
  return corners;
}

/** A union-find. Gives the same number to all the corners of triangles that hang together. */
function findShapes(corners: Int32Array): Int32Array {
  const parents = corners.slice();

  function rootOf(corner: number): number {
    let root = corner;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  for (let at = 0; at < corners.length; at++) parents[rootOf(at)] = rootOf(at - (at % 3));
  return corners.map(rootOf);
}

/** An edge and its opposite cancel, so the sum over a closed shape is 0. */
function edgeHashes(corners: Int32Array, first: number): number {
  let sum = 0;

  for (let edge = 0; edge < 3; edge++) {
    const from = corners[first + edge];
    const to = corners[first + ((edge + 1) % 3)];
    sum += mixed(mixed(1, from), to) - mixed(mixed(1, to), from);
  }
  return sum;
}

/** Six times the volume between a triangle and the origin. Over a closed shape that faces inwards, the sum is negative. */
function signedVolume(indices: ArrayLike<number>, first: number, vertices: Float32Array): number {
  const one = indices[first] * VERTEX_FLOATS;
  const two = indices[first + 1] * VERTEX_FLOATS;
  const three = indices[first + 2] * VERTEX_FLOATS;
  let volume = 0;

  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3;
    const last = (axis + 2) % 3;
    volume +=
      vertices[one + axis] *
      (vertices[two + next] * vertices[three + last] - vertices[two + last] * vertices[three + next]);
  }
  return volume;
}
