// Whether a wall stands between two points.

import { type ReadonlyVec3, type ReadonlyWorld, Vec3 } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { WALLS } from '../layers.ts';

export function isWallBetween(world: ReadonlyWorld, from: ReadonlyVec3, to: ReadonlyVec3): boolean {
  const distance = Vec3.distance(from, to);
  return distance > 0 && castRay(world, from, directionTo(from, to), distance, createHit(), WALLS);
}

/** The unit vector from one point towards another. */
export function directionTo(from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  return Vec3.normalized(Vec3.difference(to, from));
}

/** The distance, or Infinity if a wall is between. Writes the unit vector into `direction`. Mods call it. */
export function clearDistance(world: ReadonlyWorld, from: ReadonlyVec3, to: ReadonlyVec3, direction: Vec3): number {
  Vec3.copy(direction, directionTo(from, to));
  return isWallBetween(world, from, to) ? Infinity : Vec3.distance(from, to);
}
