// Cuts a large mesh into small tiles of neighbouring triangles.
//
// Props slide over a mesh without tripping because Rapier keeps only the contacts that an edge's two faces allow. At an
// edge with one face it keeps none, and a ball would drop through a ridge. So a tile also has the triangles just beyond
// its border, and the edges at which the whole mesh ends become lines of their own.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { BOX_WIDTH, BoxTree } from '../box-tree.ts';
import type { MeshShape } from '../shapes.ts';

const TILE_TRIANGLES = 32;

export interface Tile {
  readonly faces: MeshShape;
  /** The edges that have no face beyond them, six numbers each. */
  readonly rim: Float32Array;
}

interface Cutting {
  /** Each leaf is a tile. */
  readonly tree: BoxTree;
  /** Those that have been asked for. */
  readonly tiles: Map<number, Tile>;
}

const cuttings = new WeakMap<MeshShape, Cutting>();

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

/** It is worked out once for a mesh, wherever that is put. */
export function cuttingOf(mesh: MeshShape): Cutting {
  const cutting = cuttings.get(mesh) ?? { tree: new BoxTree(triangleBoxes(mesh), TILE_TRIANGLES), tiles: new Map() };
  cuttings.set(mesh, cutting);
  return cutting;
}

function cornersOf({ positions, indices }: MeshShape, triangle: number): Vec3[] {
  return [0, 1, 2].map((corner) => Vec3.read(Vec3.create(), positions, indices[triangle * 3 + corner]));
}

/** By place, since models repeat a vertex wherever its normal or its texture changes. */
function hasCorner({ positions, indices }: MeshShape, triangle: number, point: ReadonlyVec3): boolean {
  for (let corner = 0; corner < 3; corner++) {
    const at = indices[triangle * 3 + corner] * 3;
    if (positions[at] === point[0] && positions[at + 1] === point[1] && positions[at + 2] === point[2]) return true;
  }
  return false;
}

function cutTile(mesh: MeshShape, tree: BoxTree, leaf: number): Tile {
  const own = tree.leaves[leaf];
  const triangles = new Set(own);
  const rim: number[] = [];

  for (const triangle of own) {
    const corners = cornersOf(mesh, triangle);

    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % 3];
      const isBeyond = (other: number): boolean =>
        other !== triangle && hasCorner(mesh, other, from) && hasCorner(mesh, other, to);
      if (own.some(isBeyond)) continue;

      const near = tree.within({ center: Vec3.mixed(from, to, 0.5), half: [0, 0, 0] });
      const beyond = near.map((other) => tree.leaves[other].find(isBeyond)).find((other) => other !== undefined);
      if (beyond !== undefined) triangles.add(beyond);
      else if (Vec3.distance(from, to) > 0) rim.push(...from, ...to);
    }
  }

  const positions = new Float32Array([...triangles].flatMap((triangle) => cornersOf(mesh, triangle).flat()));
  const indices = new Uint32Array(positions.length / 3).map((_, index) => index);
  return { faces: { kind: 'mesh', positions, indices }, rim: new Float32Array(rim) };
}

export function tileOf(mesh: MeshShape, leaf: number): Tile {
  const { tree, tiles } = cuttingOf(mesh);
  const tile = tiles.get(leaf) ?? cutTile(mesh, tree, leaf);

  tiles.set(leaf, tile);
  return tile;
}
