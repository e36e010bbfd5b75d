// Ray, shape and overlap queries that answer with entities. They change nothing, so frame systems may use them.
// Sensors are never found.

import type { Entity } from '../ecs/component.ts';
import type { ReadonlyWorld } from '../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { checkFinite } from './checks.ts';
import { firstAlongRay, firstAlongSweep, overlappingColliders } from './collider-search.ts';
import type { Hit, QueryFilter } from './hit.ts';
import { Physics } from './rapier-world.ts';
import { checkShape, type Shape } from './shapes.ts';

function checkCast(origin: ReadonlyVec3, direction: ReadonlyVec3, maxDistance: number): void {
  checkFinite("A cast's origin", origin);
  checkFinite("A cast's direction", direction);
  if (!(maxDistance >= -Infinity)) throw new Error(`A cast's maxDistance cannot be ${maxDistance}. Give a number.`);
}

/** Finds the nearest body along a ray, and fills `hit` if there is one. `direction` has length 1. */
export function castRay(
  world: ReadonlyWorld,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  maxDistance: number,
  hit: Hit,
  filter: QueryFilter = {},
): boolean {
  checkCast(origin, direction, maxDistance);

  const nearest = firstAlongRay(world.resource(Physics), origin, direction, maxDistance, filter);
  if (!nearest) return false;

  hit.entity = nearest.entity;
  hit.distance = nearest.distance;
  Vec3.scaleAndAdd(hit.point, origin, direction, hit.distance);
  Vec3.copy(hit.normal, nearest.normal);
  return true;
}

/** As `castRay`, for an unrotated shape. A shape that starts in contact is free to move away. */
export function castShape(
  world: ReadonlyWorld,
  shape: Shape,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  maxDistance: number,
  hit: Hit,
  filter: QueryFilter = {},
): boolean {
  const physics = world.resource(Physics);
  checkCast(origin, direction, maxDistance);
  checkShape(shape);

  const nearest = firstAlongSweep(physics, shape, origin, direction, maxDistance, filter);
  if (!nearest) return false;

  hit.entity = nearest.entity;
  hit.distance = nearest.distance;
  Vec3.copy(hit.point, nearest.point);
  Vec3.copy(hit.normal, nearest.normal);
  return true;
}

/** The entities that an unrotated shape touches, in ascending id. */
export function overlap(world: ReadonlyWorld, shape: Shape, center: ReadonlyVec3, filter: QueryFilter = {}): Entity[] {
  const physics = world.resource(Physics);
  checkShape(shape);

  const found = overlappingColliders(physics, shape, center, filter);
  return [...new Set(found.map(({ entity }) => entity))].sort((a, b) => a - b);
}
