// Ray, shape and overlap queries that answer with entities. They change nothing, so frame systems may use them.
// Sensors are never found.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../ecs/component.ts';
import type { ReadonlyWorld } from '../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { ALL_LAYERS, QUERY_LAYER } from './bodies.ts';
import { Physics, type RapierWorld } from './rapier-world.ts';
import { checkFinite, fromVector, type Shape, toRapierShape, toVector } from './shapes.ts';

/** What a cast met. Make one with `createHit` and use it again and again. */
export interface Hit {
  entity: Entity;
  /** How far the ray or shape travelled. */
  distance: number;
  readonly point: Vec3;
  /** Points out of the surface that was met. Zero for a ray that starts inside it. */
  readonly normal: Vec3;
}

export interface QueryFilter {
  /** Only bodies on these layers; all unless given. */
  layers?: number;
  ignore?: Entity;
}

export const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };
const STILL = { x: 0, y: 0, z: 0 };
const EVERYTHING: QueryFilter = {};
const NO_COLLIDERS: readonly RAPIER.Collider[] = [];
const SOLIDS = RAPIER.QueryFilterFlags.EXCLUDE_SENSORS;

const start = { x: 0, y: 0, z: 0 };
const heading = { x: 0, y: 0, z: 0 };
const ray = new RAPIER.Ray(start, heading);

/** An empty result for casts to fill. */
export function createHit(): Hit {
  return { entity: 0, distance: 0, point: Vec3.create(), normal: Vec3.create() };
}

function groupsOf({ layers = ALL_LAYERS }: QueryFilter): number {
  return ((QUERY_LAYER << 16) | layers) >>> 0;
}

/** The matching colliders that were added since the last step, and so must be tested one by one. */
function unsteppedColliders(physics: RapierWorld, filter: QueryFilter): readonly RAPIER.Collider[] {
  if (physics.unstepped.length === 0) return NO_COLLIDERS;

  const { layers = ALL_LAYERS, ignore } = filter;
  return physics.unstepped
    .filter((entity) => entity !== ignore)
    .map((entity) => physics.bodyOf(entity))
    .flatMap((body) => Array.from({ length: body.numColliders() }, (_, index) => body.collider(index)))
    .filter((collider) => !collider.isSensor() && (collider.collisionGroups() >>> 16) & layers);
}

function aim(origin: ReadonlyVec3, direction: ReadonlyVec3): void {
  checkFinite("A cast's origin", origin);
  checkFinite("A cast's direction", direction);
  toVector(start, origin);
  toVector(heading, direction);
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
  const ignored = physics.bodies.get(filter.ignore ?? 0);
  aim(origin, direction);

  let nearest = physics.rapier.castRayAndGetNormal(
    ray,
    maxDistance,
    true,
    SOLIDS,
    groupsOf(filter),
    undefined,
    ignored,
  );
  for (const collider of unsteppedColliders(physics, filter)) {
    const found = collider.castRayAndGetNormal(ray, nearest?.timeOfImpact ?? maxDistance, true);
    if (found) nearest = { ...found, collider };
  }
  if (!nearest) return false;

  hit.entity = physics.entityOf(nearest.collider.parent());
  hit.distance = nearest.timeOfImpact;
  Vec3.scaleAndAdd(hit.point, origin, direction, hit.distance);
  fromVector(hit.normal, nearest.normal);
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
  const ignored = physics.bodies.get(filter.ignore ?? 0);
  const swept = toRapierShape(shape);
  const groups = groupsOf(filter);
  aim(origin, direction);

  const { rapier } = physics;
  let nearest = rapier.castShape(
    start,
    UPRIGHT,
    heading,
    swept,
    0,
    maxDistance,
    false,
    SOLIDS,
    groups,
    undefined,
    ignored,
  );
  for (const collider of unsteppedColliders(physics, filter)) {
    const reach = nearest?.time_of_impact ?? maxDistance;
    const found = collider.castShape(STILL, swept, start, UPRIGHT, heading, 0, reach, false);
    if (found) nearest = inWorldSpace(found, collider);
  }
  if (!nearest) return false;

  hit.entity = physics.entityOf(nearest.collider.parent());
  hit.distance = nearest.time_of_impact;
  fromVector(hit.point, nearest.witness1);
  fromVector(hit.normal, nearest.normal1);
  return true;
}

/** A cast against one collider answers in that collider's own space. */
function inWorldSpace(found: RAPIER.ShapeCastHit, collider: RAPIER.Collider): RAPIER.ColliderShapeCastHit {
  const { x, y, z, w } = collider.rotation();
  const place = (local: RAPIER.Vector, shift: RAPIER.Vector): RAPIER.Vector => {
    const turned = Vec3.transformQuat(Vec3.create(), [local.x, local.y, local.z], [x, y, z, w]);
    return { x: turned[0] + shift.x, y: turned[1] + shift.y, z: turned[2] + shift.z };
  };

  const witness1 = place(found.witness1, collider.translation());
  return { ...found, collider, witness1, normal1: place(found.normal1, STILL) };
}

export function overlappingColliders(
  physics: RapierWorld,
  shape: RAPIER.Shape,
  centre: ReadonlyVec3,
  filter: QueryFilter,
): RAPIER.Collider[] {
  checkFinite("An overlap's centre", centre);
  toVector(start, centre);

  const found = unsteppedColliders(physics, filter).filter((each) => each.intersectsShape(shape, start, UPRIGHT));
  const gather = (collider: RAPIER.Collider): boolean => found.push(collider) > 0;
  const ignored = physics.bodies.get(filter.ignore ?? 0);

  physics.rapier.intersectionsWithShape(start, UPRIGHT, shape, gather, SOLIDS, groupsOf(filter), undefined, ignored);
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
  const colliders = overlappingColliders(physics, toRapierShape(shape), centre, filter);

  return [...new Set(colliders.map((collider) => physics.entityOf(collider.parent())))].sort((a, b) => a - b);
}
