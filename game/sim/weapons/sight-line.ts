// Whether a wall stands between two points.

import { type ReadonlyVec3, type ReadonlyWorld, Vec3 } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { WALLS } from '../layers.ts';

const hit = createHit();

/** Leaves the unit vector from `from` to `to` in `direction`. Returns the distance, or Infinity if a wall is between. */
export function clearDistance(world: ReadonlyWorld, from: ReadonlyVec3, to: ReadonlyVec3, direction: Vec3): number {
  const distance = Vec3.distance(from, to);
  Vec3.normalize(direction, Vec3.subtract(direction, to, from));

  return distance > 0 && castRay(world, from, direction, distance, hit, WALLS) ? Infinity : distance;
}
