// Collision shapes as plain data, and the conversion of shapes, vectors and rotations to and from Rapier's.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Quat, ReadonlyQuat, ReadonlyVec3, Vec3 } from '../math/vector.ts';

/** A shape centred on its origin. Sizes are whole extents; a capsule's `height` includes its caps. */
export type Shape =
  | { readonly kind: 'box'; readonly size: ReadonlyVec3 }
  | { readonly kind: 'sphere'; readonly radius: number }
  | { readonly kind: 'capsule' | 'cylinder'; readonly radius: number; readonly height: number }
  | { readonly kind: 'convex'; readonly points: Float32Array }
  | { readonly kind: 'mesh'; readonly positions: Float32Array; readonly indices: Uint32Array };

/** A shape placed within its body. */
export type Collider = Shape & { readonly position?: ReadonlyVec3; readonly rotation?: ReadonlyQuat };

export const NO_ROTATION = { x: 0, y: 0, z: 0, w: 1 };

/** NaN silently disables a Rapier body, so it is refused before Rapier sees it. */
export function checkFinite(what: string, values: ArrayLike<number>): void {
  for (let index = 0; index < values.length; index++) {
    if (!Number.isFinite(values[index])) throw new Error(`${what} holds ${values[index]}. Give finite numbers.`);
  }
}

function checkSize(kind: string, size: number): number {
  if (size > 0 && size < Infinity) return size;
  throw new Error(`A ${kind} shape cannot measure ${size}. Give a size above 0.`);
}

export function toRapierShape(shape: Shape): RAPIER.Shape {
  switch (shape.kind) {
    case 'box': {
      const [x, y, z] = shape.size.map((extent) => checkSize('box', extent) / 2);
      return new RAPIER.Cuboid(x, y, z);
    }
    case 'sphere':
      return new RAPIER.Ball(checkSize('sphere', shape.radius));
    case 'capsule': {
      const halfStem = Math.max(0, checkSize('capsule', shape.height) / 2 - shape.radius);
      return new RAPIER.Capsule(halfStem, checkSize('capsule', shape.radius));
    }
    case 'cylinder':
      return new RAPIER.Cylinder(checkSize('cylinder', shape.height) / 2, checkSize('cylinder', shape.radius));
    case 'convex':
      return checkedHull(shape.points);
    case 'mesh':
      return checkedMesh(shape.positions, shape.indices);
  }
}

function checkedHull(points: Float32Array): RAPIER.Shape {
  checkFinite('A convex shape', points);

  const hull = new RAPIER.ConvexPolyhedron(points, null);
  const raw = points.length >= 12 ? hull.intoRaw() : undefined;
  if (!raw) throw new Error('A convex shape needs at least four points that enclose a volume.');
  raw.free();
  return hull;
}

function checkedMesh(positions: Float32Array, indices: Uint32Array): RAPIER.Shape {
  checkFinite('A mesh shape', positions);

  if (indices.length === 0 || indices.length % 3 !== 0 || indices.some((index) => index * 3 >= positions.length)) {
    throw new Error('A mesh shape needs whole triangles whose indices all name one of its vertices.');
  }
  return new RAPIER.TriMesh(positions, indices);
}

export function toVector(vector: ReadonlyVec3): RAPIER.Vector {
  return { x: vector[0], y: vector[1], z: vector[2] };
}

export function toRotation(rotation: ReadonlyQuat): RAPIER.Rotation {
  return { x: rotation[0], y: rotation[1], z: rotation[2], w: rotation[3] };
}

export function fromVector({ x, y, z }: RAPIER.Vector): Vec3 {
  return [x, y, z];
}

export function fromRotation({ x, y, z, w }: RAPIER.Rotation): Quat {
  return [x, y, z, w];
}
