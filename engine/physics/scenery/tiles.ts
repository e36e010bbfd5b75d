// Cuts a large mesh into small tiles of neighbouring triangles.

import { BOX_WIDTH, BoxTree } from '../box-tree.ts';
import type { MeshShape } from '../shapes.ts';

const TILE_TRIANGLES = 32;

const trees = new WeakMap<MeshShape, BoxTree>();

function triangleBoxes({ positions, indices }: MeshShape): Float32Array {
  const boxes = new Float32Array((indices.length / 3) * BOX_WIDTH);

  for (let triangle = 0; triangle < indices.length / 3; triangle++) {
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[indices[triangle * 3] * 3 + axis];
      const b = positions[indices[triangle * 3 + 1] * 3 + axis];
      const c = positions[indices[triangle * 3 + 2] * 3 + axis];
      boxes[triangle * BOX_WIDTH + axis] = Math.min(a, b, c);
      boxes[triangle * BOX_WIDTH + 3 + axis] = Math.max(a, b, c);
    }
  }
  return boxes;
}

/** Each leaf is a tile. It is worked out once for a mesh, wherever that is put. */
export function tilesOf(mesh: MeshShape): BoxTree {
  const tree = trees.get(mesh) ?? new BoxTree(triangleBoxes(mesh), TILE_TRIANGLES);
  trees.set(mesh, tree);
  return tree;
}

/** One tile as a mesh of its own. */
export function tileShape(mesh: MeshShape, tile: number): MeshShape {
  const corners = Array.from(tilesOf(mesh).leaves[tile]).flatMap((triangle) => [
    ...mesh.indices.subarray(triangle * 3, triangle * 3 + 3),
  ]);
  const vertices = [...new Set(corners)];

  return {
    kind: 'mesh',
    positions: new Float32Array(vertices.flatMap((vertex) => [...mesh.positions.subarray(vertex * 3, vertex * 3 + 3)])),
    indices: Uint32Array.from(corners, (vertex) => vertices.indexOf(vertex)),
  };
}
