// Queries against bodies that were added since the last step, which Rapier's own queries do not see yet. They are
// rare, so they are tested one by one and may allocate.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { ALL_LAYERS } from './bodies.ts';
import type { Hit, QueryFilter } from './hit.ts';
import type { RapierWorld } from './rapier-world.ts';
import { fromVector, type Shape, toRapierShape, UPRIGHT } from './shapes.ts';

interface Cast {
  readonly origin: ReadonlyVec3;
  readonly direction: ReadonlyVec3;
  /** No further than this counts. */
  readonly reach: number;
  readonly filter: QueryFilter;
}

const STILL = { x: 0, y: 0, z: 0 };

function asVector([x, y, z]: ReadonlyVec3): RAPIER.Vector {
  return { x, y, z };
}

function matching(physics: RapierWorld, { layers = ALL_LAYERS, ignore }: QueryFilter): RAPIER.Collider[] {
  return physics.unstepped
    .filter((entity) => entity !== ignore)
    .map((entity) => physics.bodyOf(entity))
    .flatMap((body) => Array.from({ length: body.numColliders() }, (_, index) => body.collider(index)))
    .filter((collider) => !collider.isSensor() && (collider.collisionGroups() >>> 16) & layers);
}

/** Fills `hit` and returns true if one is within reach. */
export function castRayAtUnstepped(
  physics: RapierWorld,
  { origin, direction, reach, filter }: Cast,
  hit: Hit,
): boolean {
  const ray = new RAPIER.Ray(asVector(origin), asVector(direction));
  let met = false;

  for (const collider of matching(physics, filter)) {
    const found = collider.castRayAndGetNormal(ray, met ? hit.distance : reach, true);
    if (!found) continue;

    met = true;
    hit.entity = physics.entityOf(collider.parent());
    hit.distance = found.timeOfImpact;
    Vec3.scaleAndAdd(hit.point, origin, direction, hit.distance);
    fromVector(hit.normal, found.normal);
  }
  return met;
}

export function castShapeAtUnstepped(physics: RapierWorld, shape: Shape, cast: Cast, hit: Hit): boolean {
  const [swept, start, heading] = [toRapierShape(shape), asVector(cast.origin), asVector(cast.direction)];
  let met = false;

  for (const collider of matching(physics, cast.filter)) {
    const found = collider.castShape(STILL, swept, start, UPRIGHT, heading, 0, met ? hit.distance : cast.reach, false);
    if (!found) continue;

    met = true;
    hit.entity = physics.entityOf(collider.parent());
    hit.distance = found.time_of_impact;
    toWorldSpace(hit.point, found.witness1, collider.rotation(), collider.translation());
    toWorldSpace(hit.normal, found.normal1, collider.rotation(), STILL);
  }
  return met;
}

/** A cast against one collider answers in that collider's own space. */
function toWorldSpace(out: Vec3, local: RAPIER.Vector, { x, y, z, w }: RAPIER.Rotation, shift: RAPIER.Vector): void {
  fromVector(out, local);
  Vec3.add(out, Vec3.transformQuat(out, out, [x, y, z, w]), [shift.x, shift.y, shift.z]);
}

export function overlapUnstepped(
  physics: RapierWorld,
  shape: Shape,
  centre: ReadonlyVec3,
  filter: QueryFilter,
): RAPIER.Collider[] {
  return matching(physics, filter).filter((each) =>
    each.intersectsShape(toRapierShape(shape), asVector(centre), UPRIGHT),
  );
}
