// Finding enemies by ray or by distance. They have no physics bodies: each is a cylinder and a sphere for each zone.

import { type Entity, type ReadonlyVec3, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { Hit } from 'retake-engine/physics';
import { Enemy } from './enemy.ts';
import { type EnemyBody, KINDS, type Zone } from './kinds.ts';
import { Mind } from './mind.ts';
import { headLean, LIGHT_POSTURES, WIDEST_LEAN } from './postures.ts';

export type ZoneName = Zone['name'] | 'body';

/** No part of any kind is further than this from its axis, in metres. */
const WIDEST = Math.max(
  ...KINDS.flatMap(({ body }) => [
    body.radius,
    ...body.zones.map((zone) => Math.abs(zone.forward) + zone.radius + WIDEST_LEAN),
  ]),
);

/** How far along a ray it enters a sphere, or Infinity. `center` is measured from the ray's origin. */
function distanceToSphere(center: ReadonlyVec3, direction: ReadonlyVec3, { radius }: Zone): number {
  const closest = Vec3.dot(center, direction);
  const halfChordSquared = radius * radius - Vec3.dot(center, center) + closest * closest;
  return halfChordSquared < 0 || closest < 0 ? Infinity : Math.max(0, closest - Math.sqrt(halfChordSquared));
}

/** The same for an upright cylinder that stands on `base`. */
function distanceToCylinder(base: ReadonlyVec3, direction: ReadonlyVec3, { radius, shoulder }: EnemyBody): number {
  const [x, y, z] = base;
  const horizontalSquared = direction[0] * direction[0] + direction[2] * direction[2] || 1e-12;
  const closest = (x * direction[0] + z * direction[2]) / horizontalSquared;
  const halfChordSquared = closest * closest + (radius * radius - x * x - z * z) / horizontalSquared;
  if (halfChordSquared < 0) return Infinity;

  const climb = direction[1] || 1e-12;
  const atFeet = y / climb;
  const atShoulder = (y + shoulder) / climb;
  const enters = Math.max(0, closest - Math.sqrt(halfChordSquared), Math.min(atFeet, atShoulder));
  const leaves = Math.min(closest + Math.sqrt(halfChordSquared), Math.max(atFeet, atShoulder));
  return enters <= leaves ? enters : Infinity;
}

/** Writes the centre of one of a living enemy's zones into `out`. */
export function zoneCentre(out: Vec3, world: ReadonlyWorld, entity: Entity, zone: Zone): Vec3 {
  const { facing } = world.store(Mind);
  const { kind, state, stateTicks, stateLength } = world.store(Enemy);
  const { postures = LIGHT_POSTURES } = KINDS[kind[entity]].body;
  const progress = Math.min(1, stateTicks[entity] / (stateLength[entity] || 1));

  const [right, up, ahead] =
    zone.name === 'head' ? headLean(Vec3.create(), postures, state[entity], progress) : [0, 0, 0];
  const forward = zone.forward + ahead;
  return Vec3.add(out, world.store(Transform).position.get(entity), [
    facing.x(entity) * forward - facing.z(entity) * right,
    zone.up + up,
    facing.z(entity) * forward + facing.x(entity) * right,
  ]);
}

/** Where a ray meets one enemy. The distance is Infinity for a miss. */
function castEnemy(
  world: ReadonlyWorld,
  entity: Entity,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
): { distance: number; zone: ZoneName } {
  const { body } = KINDS[world.store(Enemy).kind[entity]];
  const feet = world.store(Transform).position.get(entity);
  let distance = distanceToCylinder(Vec3.difference(feet, origin), direction, body);
  let struck: ZoneName = 'body';

  for (const zone of body.zones) {
    const center = zoneCentre(Vec3.create(), world, entity, zone);
    const toZone = distanceToSphere(Vec3.difference(center, origin), direction, zone);

    // A zone sunk in the trunk still counts from its own side.
    if (toZone >= distance + (struck === 'body' ? zone.radius : 0)) continue;
    distance = Math.min(distance, toZone);
    struck = zone.name;
  }
  return { distance, zone: struck };
}

/** Finds the first living enemy along a ray, fills `hit` and names the zone; or returns ''. `direction` has length 1. */
export function castEnemies(
  world: ReadonlyWorld,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  range: number,
  hit: Hit,
): ZoneName | '' {
  const { position } = world.store(Transform);
  const widest = WIDEST * Vec3.lengthXZ(direction);
  let nearest = range;
  let found: ZoneName | '' = '';

  // For one ray, looking at everybody is quicker than filling a grid.
  for (const entity of world.query(Mind)) {
    const toX = position.x(entity) - origin[0];
    const toZ = position.z(entity) - origin[2];
    if (Math.abs(toX * direction[2] - toZ * direction[0]) > widest) continue;

    const ahead = toX * direction[0] + toZ * direction[2];
    if (ahead < -WIDEST || ahead > nearest + WIDEST) continue;

    const { distance, zone } = castEnemy(world, entity, origin, direction);
    if (distance >= nearest) continue;

    nearest = distance;
    found = zone;
    hit.entity = entity;
    hit.distance = distance;
    Vec3.scaleAndAdd(hit.point, origin, direction, distance);
    Vec3.scale(hit.normal, direction, -1);
  }
  return found;
}

/** The living enemies whose feet are within `radius` of a point, in a new list. */
export function enemiesNear(world: ReadonlyWorld, point: ReadonlyVec3, radius: number): Entity[] {
  const { position } = world.store(Transform);
  return [...world.query(Mind)].filter((entity) => Vec3.distance(position.get(entity), point) <= radius);
}
