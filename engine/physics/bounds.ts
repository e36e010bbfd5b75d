// Boxes along the world's axes, which bound shapes.

import { type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import type { Collider, Shape } from './shapes.ts';

export interface Bounds {
  readonly center: ReadonlyVec3;
  /** Half of the size along each axis. */
  readonly half: ReadonlyVec3;
}

/** Of points with three numbers each. With none, it is the origin. */
export function boundsOfPoints(points: ArrayLike<number>): Bounds {
  const low: Vec3 = [points[0] ?? 0, points[1] ?? 0, points[2] ?? 0];
  const high: Vec3 = [...low];

  for (let index = 0; index < points.length; index++) {
    low[index % 3] = Math.min(low[index % 3], points[index]);
    high[index % 3] = Math.max(high[index % 3], points[index]);
  }
  return { center: Vec3.mixed(low, high, 0.5), half: Vec3.scaled(Vec3.difference(high, low), 0.5) };
}

export function boundsOfShape(shape: Shape): Bounds {
  if (shape.kind === 'convex') return boundsOfPoints(shape.points);
  if (shape.kind === 'mesh') return boundsOfPoints(shape.positions);
  if (shape.kind === 'box') return { center: [0, 0, 0], half: Vec3.scaled(shape.size, 0.5) };

  const { radius } = shape;
  const halfHeight = shape.kind === 'sphere' ? radius : shape.height / 2;
  return {
    center: [0, 0, 0],
    half: [radius, shape.kind === 'capsule' ? Math.max(radius, halfHeight) : halfHeight, radius],
  };
}

/** Of a box once it is turned and then moved. */
export function placeBounds({ center, half }: Bounds, position: ReadonlyVec3, rotation: ReadonlyQuat): Bounds {
  const x = Vec3.rotated([half[0], 0, 0], rotation);
  const y = Vec3.rotated([0, half[1], 0], rotation);
  const z = Vec3.rotated([0, 0, half[2]], rotation);
  const reach = (axis: number): number => Math.abs(x[axis]) + Math.abs(y[axis]) + Math.abs(z[axis]);

  return { center: Vec3.sum(Vec3.rotated(center, rotation), position), half: [reach(0), reach(1), reach(2)] };
}

export function boundsOfColliders(colliders: readonly Collider[]): Bounds {
  const corners = colliders.flatMap(({ position = [0, 0, 0], rotation = [0, 0, 0, 1], ...shape }) => {
    const { center, half } = placeBounds(boundsOfShape(shape), position, rotation);
    return [...Vec3.difference(center, half), ...Vec3.sum(center, half)];
  });
  return boundsOfPoints(corners);
}

/** Of all that a box passes through on its way along `travel`, and `margin` metres more on every side. */
export function sweepBounds({ center, half }: Bounds, travel: ReadonlyVec3, margin: number): Bounds {
  const reach = (axis: number): number => half[axis] + Math.abs(travel[axis]) / 2 + margin;
  return { center: Vec3.moved(center, travel, 0.5), half: [reach(0), reach(1), reach(2)] };
}
