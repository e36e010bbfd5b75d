// The colliders of a glTF's objects as triangles in the world, and two questions about them. There may be a million.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { type Bounds, boundsOfPoints } from '../../physics/bounds.ts';
import type { LevelObject, Solid } from '../object.ts';

export interface WorldMesh {
  /** Nine numbers for each triangle. */
  readonly corners: Float32Array;
  readonly bounds: Bounds;
}

/** Upright lines through a square of the ground. */
export interface Grid {
  readonly middle: ReadonlyVec3;
  readonly width: number;
  /** Along each side. */
  readonly lines: number;
}

export interface Hit {
  readonly at: Vec3;
  /** The upward part of the triangle's normal. */
  readonly up: number;
}

export function placeSolid({ positions, indices }: Solid, { at, rotation, scale }: LevelObject): WorldMesh {
  const corners = new Float32Array(indices.length * 3);
  const point = Vec3.create();

  for (let corner = 0; corner < indices.length; corner++) {
    for (let axis = 0; axis < 3; axis++) point[axis] = positions[indices[corner] * 3 + axis] * scale[axis];
    Vec3.write(corners, corner, Vec3.add(point, Vec3.transformQuat(point, point, rotation), at));
  }
  return { corners, bounds: boundsOfPoints(corners) };
}

/** Of the three corners of the triangle whose numbers include `at`, along that axis. */
const lowOf = (corners: Float32Array, at: number): number => Math.min(corners[at], corners[at + 3], corners[at + 6]);
const highOf = (corners: Float32Array, at: number): number => Math.max(corners[at], corners[at + 3], corners[at + 6]);

function triangleAt(corners: Float32Array, first: number): { a: Vec3; b: Vec3; c: Vec3; normal: Vec3 } {
  const [a, b, c] = [0, 1, 2].map((corner) => Vec3.read(Vec3.create(), corners, first / 3 + corner));
  return { a, b, c, normal: Vec3.crossProduct(Vec3.difference(b, a), Vec3.difference(c, a)) };
}

function hitAt(corners: Float32Array, first: number, x: number, z: number): Hit | undefined {
  const { a, b, c, normal } = triangleAt(corners, first);
  const shareOf = (from: Vec3, to: Vec3): number =>
    ((from[2] - z) * (to[0] - x) - (from[0] - x) * (to[2] - z)) / normal[1];

  const shares = [shareOf(b, c), shareOf(c, a), shareOf(a, b)];
  if (normal[1] === 0 || shares.some((share) => share < 0)) return undefined;

  return { at: [x, Vec3.dot(shares, [a[1], b[1], c[1]]), z], up: normal[1] / Vec3.length(normal) };
}

/** For each line of the grid, where it meets the triangles. */
export function castGrid(meshes: readonly WorldMesh[], { middle, width, lines }: Grid): Hit[][] {
  const hits = Array.from({ length: lines * lines }, (): Hit[] => []);
  const spacing = width / lines;
  const [left, near] = [middle[0], middle[2]].map((part) => part - (width - spacing) / 2);

  const firstFrom = (offset: number): number => Math.max(0, Math.ceil(offset / spacing));
  const lastTo = (offset: number): number => Math.min(lines - 1, Math.floor(offset / spacing));

  for (const { corners } of meshes) {
    for (let first = 0; first < corners.length; first += 9) {
      const lastRow = lastTo(highOf(corners, first + 2) - near);
      const lastColumn = lastTo(highOf(corners, first) - left);

      for (let row = firstFrom(lowOf(corners, first + 2) - near); row <= lastRow; row++) {
        for (let column = firstFrom(lowOf(corners, first) - left); column <= lastColumn; column++) {
          const hit = hitAt(corners, first, left + column * spacing, near + row * spacing);
          if (hit) hits[row * lines + column].push(hit);
        }
      }
    }
  }
  return hits;
}

/** Whether a triangle reaches into the box. A slanted one may be taken to, though it only comes near. */
export function touchesBox({ corners, bounds }: WorldMesh, { center, half }: Bounds): boolean {
  if (half.some((side, axis) => Math.abs(center[axis] - bounds.center[axis]) > side + bounds.half[axis])) return false;

  const isApart = (first: number, axis: number): boolean =>
    lowOf(corners, first + axis) > center[axis] + half[axis] ||
    highOf(corners, first + axis) < center[axis] - half[axis];

  for (let first = 0; first < corners.length; first += 9) {
    if (isApart(first, 0) || isApart(first, 2) || isApart(first, 1)) continue;

    const { a, normal } = triangleAt(corners, first);
    if (Math.abs(Vec3.dot(normal, Vec3.difference(center, a))) < Vec3.dot(normal.map(Math.abs), half)) return true;
  }
  return false;
}
