// Where the pointer is along a line, on a plane and around a ring. Each stays near and steady when seen edge on.

import { RADIANS_PER_DEGREE } from '../../../../level/reading/make-object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import type { Ray } from '../../../inspect/picking.ts';
import type { Pixel, View } from './view.ts';

/** One drag takes a thing at most this many times as far from the camera as it was. */
const FARTHEST_FACTOR = 6;
/** A line or ring that shows less than this share of its size is seen end on or edge on. */
export const EDGE_ON = 0.25;

/** How far along a line through `origin` the pointer is, in metres. End on, upwards is towards the camera. */
export function alongLine(view: View, origin: ReadonlyVec3, direction: ReadonlyVec3, [x, y]: Pixel): number {
  if (!view.isAhead(origin)) return 0;

  const [originX, originY] = view.pixelOf(origin);
  const [slopeX, slopeY] = view.slopeOf(origin, direction);
  const slope = Math.hypot(slopeX, slopeY);
  const perPixel = view.metresPerPixel(origin);
  const recession = view.depthOf(Vec3.sum(origin, direction)) / view.depthOf(origin) - 1;
  if (slope < EDGE_ON) return (y - originY) * perPixel * Math.sign(recession);

  // Perspective shows a length L as L / (1 + L * recession).
  const shown = (((x - originX) * slopeX + (y - originY) * slopeY) * perPixel) / slope ** 2;
  const isPastLimit = 1 - shown * recession < 1 / FARTHEST_FACTOR;
  return isPastLimit ? (FARTHEST_FACTOR - 1) / recession : shown / (1 - shown * recession);
}

/** How far along the ray the plane is. Infinity if they never meet. */
export function distanceToPlane({ origin, direction }: Ray, point: ReadonlyVec3, normal: ReadonlyVec3): number {
  const distance = Vec3.dot(Vec3.difference(point, origin), normal) / Vec3.dot(direction, normal);
  return distance > 0 ? distance : Infinity;
}

export function farthestFrom(ray: Ray, point: ReadonlyVec3): number {
  return FARTHEST_FACTOR * Vec3.distance(ray.origin, point);
}

/** Where the pointer is on the plane through `point`. */
export function onPlane(ray: Ray, point: ReadonlyVec3, normal: ReadonlyVec3): Vec3 {
  const distance = Math.min(distanceToPlane(ray, point, normal), farthestFrom(ray, point));
  const reached = Vec3.moved(ray.origin, ray.direction, distance);
  return Vec3.moved(reached, normal, Vec3.dot(Vec3.difference(point, reached), normal));
}

/** It turns from `first` towards `second`, which are unit vectors at right angles. */
export interface Ring {
  readonly center: ReadonlyVec3;
  readonly first: ReadonlyVec3;
  readonly second: ReadonlyVec3;
  readonly radius: number;
}

export function onRing({ center, first, second, radius }: Ring, degrees: number): Vec3 {
  const angle = degrees * RADIANS_PER_DEGREE;
  return Vec3.moved(Vec3.moved(center, first, radius * Math.cos(angle)), second, radius * Math.sin(angle));
}

/** The angle of the ring's point that is nearest to the camera, in degrees. */
export function nearSideOf(view: View, { center, first, second }: Ring): number {
  const toCamera = Vec3.difference(view.camera.position, center);
  return Math.atan2(Vec3.dot(toCamera, second), Vec3.dot(toCamera, first)) / RADIANS_PER_DEGREE;
}

/** The pointer's angle around a ring, in degrees. Edge on, the ring rolls like a wheel under a finger. */
export function aroundRing(view: View, ring: Ring, pixel: Pixel): number {
  const { center, first, second, radius } = ring;
  const [centerX, centerY] = view.pixelOf(center);
  const [x, y] = [pixel[0] - centerX, pixel[1] - centerY];
  const [firstX, firstY] = view.slopeOf(center, first);
  const [secondX, secondY] = view.slopeOf(center, second);
  const area = firstX * secondY - firstY * secondX;

  if (Math.abs(area) >= EDGE_ON) {
    return Math.atan2((firstX * y - firstY * x) / area, (x * secondY - y * secondX) / area) / RADIANS_PER_DEGREE;
  }

  const nearSide = nearSideOf(view, ring);
  const [wayX, wayY] = view.slopeOf(center, Vec3.normalized(Vec3.difference(onRing(ring, nearSide + 90), center)));
  return nearSide + ((x * wayX + y * wayY) * view.metresPerPixel(center)) / radius / RADIANS_PER_DEGREE;
}

/** The same angle, above -180 and up to 180. */
export function wrapped(degrees: number): number {
  return degrees - 360 * Math.ceil((degrees - 180) / 360);
}
