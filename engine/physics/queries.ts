// Ray, shape and overlap queries that answer with entities. They change nothing, so frame systems may use them.
// Sensors are never found.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../ecs/component.ts';
import type { ReadonlyWorld } from '../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { ALL_LAYERS, isSolidOn, QUERY_LAYER } from './bodies.ts';
import type { Hit, QueryFilter } from './hit.ts';
import { Physics, type RapierWorld } from './rapier-world.ts';
import { checkFinite, fromRotation, fromVector, NO_ROTATION, type Shape, toRapierShape, toVector } from './shapes.ts';

const AT_REST = { x: 0, y: 0, z: 0 };

/** The arguments with which each of Rapier's queries ends. */
type RapierFilter = [flags: RAPIER.QueryFilterFlags, groups: number, collider: undefined, ignored?: RAPIER.RigidBody];

function toRapierFilter({ bodies }: RapierWorld, { layers = ALL_LAYERS, ignore = 0 }: QueryFilter): RapierFilter {
  const groups = ((QUERY_LAYER << 16) | layers) >>> 0;
  return [RAPIER.QueryFilterFlags.EXCLUDE_SENSORS, groups, undefined, bodies.get(ignore)];
}

/** Rapier's own queries do not see a body until the next step, so new ones are tested one by one. */
function unsteppedColliders(physics: RapierWorld, { layers = ALL_LAYERS, ignore }: QueryFilter): RAPIER.Collider[] {
  return physics.unstepped
    .filter((entity) => entity !== ignore)
    .flatMap((entity) => physics.collidersOf(entity))
    .filter((collider) => isSolidOn(collider, layers));
}

function checkCast(origin: ReadonlyVec3, direction: ReadonlyVec3): void {
  checkFinite("A cast's origin", origin);
  checkFinite("A cast's direction", direction);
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
  const physics = world.resource(Physics);
  checkCast(origin, direction);

  const ray = new RAPIER.Ray(toVector(origin), toVector(direction));
  let nearest = physics.rapier.castRayAndGetNormal(ray, maxDistance, true, ...toRapierFilter(physics, filter));

  for (const collider of unsteppedColliders(physics, filter)) {
    const found = collider.castRayAndGetNormal(ray, nearest?.timeOfImpact ?? maxDistance, true);
    if (found) nearest = { ...found, collider };
  }
  if (!nearest) return false;

  hit.entity = physics.entityOf(nearest.collider.parent());
  hit.distance = nearest.timeOfImpact;
  Vec3.scaleAndAdd(hit.point, origin, direction, hit.distance);
  Vec3.copy(hit.normal, fromVector(nearest.normal));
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
  checkCast(origin, direction);

  const swept = toRapierShape(shape);
  const start = toVector(origin);
  const heading = toVector(direction);
  const rapierFilter = toRapierFilter(physics, filter);
  let nearest = physics.rapier.castShape(start, NO_ROTATION, heading, swept, 0, maxDistance, false, ...rapierFilter);

  for (const collider of unsteppedColliders(physics, filter)) {
    const reach = nearest?.time_of_impact ?? maxDistance;
    const found = collider.castShape(AT_REST, swept, start, NO_ROTATION, heading, 0, reach, false);
    if (found) nearest = toWorldSpace(found, collider);
  }
  if (!nearest) return false;

  hit.entity = physics.entityOf(nearest.collider.parent());
  hit.distance = nearest.time_of_impact;
  Vec3.copy(hit.point, fromVector(nearest.witness1));
  Vec3.copy(hit.normal, fromVector(nearest.normal1));
  return true;
}

/** A cast against one collider gives the point and the normal in that collider's own space. */
function toWorldSpace(local: RAPIER.ShapeCastHit, collider: RAPIER.Collider): RAPIER.ColliderShapeCastHit {
  const rotation = fromRotation(collider.rotation());
  const point = Vec3.sum(Vec3.rotated(fromVector(local.witness1), rotation), fromVector(collider.translation()));
  const normal = Vec3.rotated(fromVector(local.normal1), rotation);

  return { ...local, collider, witness1: toVector(point), normal1: toVector(normal) };
}

export function overlappingColliders(
  physics: RapierWorld,
  shape: Shape,
  center: ReadonlyVec3,
  filter: QueryFilter,
): RAPIER.Collider[] {
  checkFinite("An overlap's centre", center);

  const tested = toRapierShape(shape);
  const position = toVector(center);
  const found = unsteppedColliders(physics, filter).filter((each) =>
    each.intersectsShape(tested, position, NO_ROTATION),
  );

  function keepAndContinue(collider: RAPIER.Collider): boolean {
    found.push(collider);
    return true;
  }

  physics.rapier.intersectionsWithShape(
    position,
    NO_ROTATION,
    tested,
    keepAndContinue,
    ...toRapierFilter(physics, filter),
  );
  return found;
}

/** The entities that an unrotated shape touches, in ascending id. */
export function overlap(world: ReadonlyWorld, shape: Shape, center: ReadonlyVec3, filter: QueryFilter = {}): Entity[] {
  const physics = world.resource(Physics);
  const colliders = overlappingColliders(physics, shape, center, filter);

  return [...new Set(colliders.map((collider) => physics.entityOf(collider.parent())))].sort((a, b) => a - b);
}
