// Ray, shape and overlap queries that answer with entities. They change nothing, so frame systems may use them.
// Sensors are never found.

import type RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../ecs/component.ts';
import type { ReadonlyWorld } from '../ecs/world.ts';
import type { ReadonlyVec3 } from '../math/vector.ts';
import { ALL_LAYERS, QUERY_LAYER } from './bodies.ts';
import type { Hit, QueryFilter } from './hit.ts';
import { Physics, type RapierWorld } from './rapier-world.ts';
import { SWEEP } from './raw-queries.ts';
import { checkFinite, type Shape } from './shapes.ts';
import { castRayAtUnstepped, castShapeAtUnstepped, overlapUnstepped } from './unstepped.ts';

const EVERYTHING: QueryFilter = {};
const NO_COLLIDERS: readonly RAPIER.Collider[] = [];
/** Groups need all 32 bits, so they are boxed. Here that happens once, and not for every query. */
const groupsByLayers = new Map<number, number>();

function applyFilter({ queries, handles }: RapierWorld, { layers = ALL_LAYERS, ignore = 0 }: QueryFilter): void {
  if (!groupsByLayers.has(layers)) groupsByLayers.set(layers, ((QUERY_LAYER << 16) | layers) >>> 0);
  queries.groups = groupsByLayers.get(layers);
  queries.ignored = handles.get(ignore);
}

function aim(physics: RapierWorld, origin: ReadonlyVec3, direction: ReadonlyVec3, filter: QueryFilter): void {
  checkFinite("A cast's origin", origin);
  checkFinite("A cast's direction", direction);
  applyFilter(physics, filter);
  physics.queries.aim(origin, direction);
}

/** Finds the nearest body along a ray, and fills `hit` if there is one. `direction` has length 1. */
export function castRay(
  world: ReadonlyWorld,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  maxDistance: number,
  hit: Hit,
  filter: QueryFilter = EVERYTHING,
): boolean {
  const physics = world.resource(Physics);
  aim(physics, origin, direction, filter);
  const collider = physics.queries.castRay(physics.rapier, maxDistance);

  if (physics.unstepped.length > 0) {
    const reach = collider ? physics.queries.result[SWEEP.distance] : maxDistance;
    if (castRayAtUnstepped(physics, { origin, direction, reach, filter }, hit)) return true;
  }
  if (!collider) return false;

  const { result } = physics.queries;
  hit.entity = physics.entityOf(collider.parent());
  hit.distance = result[SWEEP.distance];
  for (let axis = 0; axis < 3; axis++) {
    hit.point[axis] = origin[axis] + direction[axis] * hit.distance;
    hit.normal[axis] = result[SWEEP.normal + axis];
  }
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
  filter: QueryFilter = EVERYTHING,
): boolean {
  const physics = world.resource(Physics);
  aim(physics, origin, direction, filter);
  const collider = physics.queries.castShape(physics.rapier, shape, maxDistance);

  if (physics.unstepped.length > 0) {
    const reach = collider ? physics.queries.result[SWEEP.distance] : maxDistance;
    if (castShapeAtUnstepped(physics, shape, { origin, direction, reach, filter }, hit)) return true;
  }
  if (!collider) return false;

  const { result } = physics.queries;
  hit.entity = physics.entityOf(collider.parent());
  hit.distance = result[SWEEP.distance];
  for (let axis = 0; axis < 3; axis++) {
    hit.point[axis] = result[SWEEP.point + axis];
    hit.normal[axis] = result[SWEEP.normal + axis];
  }
  return true;
}

export function overlappingColliders(
  physics: RapierWorld,
  shape: Shape,
  centre: ReadonlyVec3,
  filter: QueryFilter,
): readonly RAPIER.Collider[] {
  checkFinite("An overlap's centre", centre);
  applyFilter(physics, filter);
  physics.queries.aim(centre);

  const handles = physics.queries.overlap(physics.rapier, shape);
  if (handles.length === 0 && physics.unstepped.length === 0) return NO_COLLIDERS;

  const found = overlapUnstepped(physics, shape, centre, filter);
  for (const handle of handles) found.push(physics.rapier.getCollider(handle) as RAPIER.Collider);
  return found;
}

/** The entities that an unrotated shape touches, in ascending id. */
export function overlap(
  world: ReadonlyWorld,
  shape: Shape,
  centre: ReadonlyVec3,
  filter: QueryFilter = EVERYTHING,
): Entity[] {
  const physics = world.resource(Physics);
  const colliders = overlappingColliders(physics, shape, centre, filter);

  return [...new Set(colliders.map((collider) => physics.entityOf(collider.parent())))].sort((a, b) => a - b);
}
