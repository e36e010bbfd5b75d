// A level's triangles, sorted by how they face.

import { cos } from '../../math/trig.ts';
import { Vec3 } from '../../math/vector.ts';
import { type Floors, floorsOf } from '../ground.ts';

/** Triangles that face outwards when their corners run anticlockwise. */
export interface TriangleSoup {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

export const Facing = { ground: 0, steep: 1, wall: 2, ceiling: 3 } as const;

export interface Triangles {
  /** Nine numbers each. */
  readonly corners: Float32Array;
  readonly facings: Uint8Array;
}

/** The upward part of a unit normal below which a face is a wall, and below which it is a ceiling. */
const WALL_BELOW = 0.1;
const CEILING_BELOW = -0.7;

export function readTriangles({ positions, indices }: TriangleSoup, slopeDegrees: number): Triangles {
  const leastUpward = cos((slopeDegrees * Math.PI) / 180);
  const facings = new Uint8Array(Math.ceil(indices.length / 3));
  const corners = new Float32Array(facings.length * 9);
  const [a, b, c, normal] = [Vec3.create(), Vec3.create(), Vec3.create(), Vec3.create()];

  for (let triangle = 0; triangle < facings.length; triangle++) {
    Vec3.write(corners, triangle * 3, Vec3.read(a, positions, indices[triangle * 3]));
    Vec3.write(corners, triangle * 3 + 1, Vec3.read(b, positions, indices[triangle * 3 + 1]));
    Vec3.write(corners, triangle * 3 + 2, Vec3.read(c, positions, indices[triangle * 3 + 2]));
    if (!Number.isFinite(Vec3.dot(a, b) + Vec3.dot(b, c))) {
      throw new Error(`Triangle ${triangle} has a corner that is missing or not a number. Check its indices.`);
    }

    const length = Vec3.length(Vec3.cross(normal, Vec3.subtract(b, b, a), Vec3.subtract(c, c, a)));
    if (normal[1] > leastUpward * length) facings[triangle] = Facing.ground;
    else if (normal[1] > WALL_BELOW * length) facings[triangle] = Facing.steep;
    else facings[triangle] = normal[1] < CEILING_BELOW * length ? Facing.ceiling : Facing.wall;
  }
  return { corners, facings };
}

/** Some of the triangles, nine numbers each. */
export function pickTriangles({ corners }: Triangles, picked: readonly number[]): Float32Array {
  const copy = new Float32Array(picked.length * 9);

  for (let index = 0; index < picked.length; index++) {
    for (let part = 0; part < 9; part++) copy[index * 9 + part] = corners[picked[index] * 9 + part];
  }
  return copy;
}

export function trianglesFacing({ facings }: Triangles, facing: number): number[] {
  const picked: number[] = [];
  for (let triangle = 0; triangle < facings.length; triangle++) if (facings[triangle] === facing) picked.push(triangle);
  return picked;
}

/** The box around some of the triangles. */
export function boundsOf({ corners }: Triangles, picked: readonly number[]): [low: Vec3, high: Vec3] {
  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high: Vec3 = [-Infinity, -Infinity, -Infinity];

  for (const triangle of picked) {
    for (let part = 0; part < 9; part++) {
      low[part % 3] = Math.min(low[part % 3], corners[triangle * 9 + part]);
      high[part % 3] = Math.max(high[part % 3], corners[triangle * 9 + part]);
    }
  }
  return [low, high];
}

/** What a triangle covers seen from above: its area, and the length of its outline along the axes. */
export function coverOf({ corners }: Triangles, triangle: number): { area: number; outline: number } {
  const at = triangle * 9;
  const [abX, abZ] = [corners[at + 3] - corners[at], corners[at + 5] - corners[at + 2]];
  const [acX, acZ] = [corners[at + 6] - corners[at], corners[at + 8] - corners[at + 2]];
  const width = Math.max(0, abX, acX) - Math.min(0, abX, acX);
  const depth = Math.max(0, abZ, acZ) - Math.min(0, abZ, acZ);

  return { area: Math.abs(abX * acZ - abZ * acX) / 2, outline: width + depth };
}

export function floorsIn(triangles: Triangles): Floors {
  const ground = trianglesFacing(triangles, Facing.ground);
  return floorsOf(pickTriangles(triangles, ground.concat(trianglesFacing(triangles, Facing.steep))), ground.length);
}
