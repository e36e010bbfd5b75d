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

const centre = Vec3.create();
const lean = Vec3.create();
/** How far along a ray it enters the shape last tried, or Infinity. As a result it would be boxed. */
const entry = new Float64Array(1);
/** The same for the nearest enemy so far, starting from the ray's range. */
const nearest = new Float64Array(1);

/** Sets `entry` for a zone's sphere around `centre`. */
function enterSphere(origin: ReadonlyVec3, direction: ReadonlyVec3, { radius }: Zone): void {
  Vec3.subtract(centre, centre, origin);
  const closest = Vec3.dot(centre, direction);
  const halfChordSquared = radius * radius - Vec3.dot(centre, centre) + closest * closest;
  entry[0] = halfChordSquared < 0 || closest < 0 ? Infinity : Math.max(0, closest - Math.sqrt(halfChordSquared));
}

/** The same for an upright cylinder that stands on `centre`. */
function enterCylinder(origin: ReadonlyVec3, direction: ReadonlyVec3, { radius, shoulder }: EnemyBody): void {
  Vec3.subtract(centre, centre, origin);
  const level = direction[0] * direction[0] + direction[2] * direction[2] || 1e-12;
  const closest = (centre[0] * direction[0] + centre[2] * direction[2]) / level;
  const halfChordSquared =
    closest * closest + (radius * radius - centre[0] * centre[0] - centre[2] * centre[2]) / level;
  entry[0] = Infinity;
  if (halfChordSquared < 0) return;

  const climb = direction[1] || 1e-12;
  const atFeet = centre[1] / climb;
  const atShoulder = (centre[1] + shoulder) / climb;
  const enters = Math.max(Math.max(0, closest - Math.sqrt(halfChordSquared)), Math.min(atFeet, atShoulder));
  const leaves = Math.min(closest + Math.sqrt(halfChordSquared), Math.max(atFeet, atShoulder));
  if (enters <= leaves) entry[0] = enters;
}

/** The centre of one of a living enemy's zones. */
export function zoneCentre(out: Vec3, world: ReadonlyWorld, entity: Entity, zone: Zone): Vec3 {
  const { facing } = world.store(Mind);
  const { kind, state, stateTicks, stateLength } = world.store(Enemy);
  const { postures = LIGHT_POSTURES } = KINDS[kind[entity]].body;
  const progress = Math.min(1, stateTicks[entity] / (stateLength[entity] || 1));

  if (zone.name === 'head') headLean(lean, postures, state[entity], progress);
  else Vec3.set(lean, 0, 0, 0);
  const forward = zone.forward + lean[2];
  Vec3.read(out, world.store(Transform).position, entity);
  out[0] += facing[entity * 3] * forward - facing[entity * 3 + 2] * lean[0];
  out[1] += zone.up + lean[1];
  out[2] += facing[entity * 3 + 2] * forward + facing[entity * 3] * lean[0];
  return out;
}

/** Finds the first living enemy along a ray, fills `hit` and names the zone; or returns ''. `direction` has length 1. */
export function castEnemies(
  world: ReadonlyWorld,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  range: number,
  hit: Hit,
): ZoneName | '' {
  nearest[0] = range;
  return findNearest(world, origin, direction, hit);
}

function findNearest(world: ReadonlyWorld, origin: ReadonlyVec3, direction: ReadonlyVec3, hit: Hit): ZoneName | '' {
  const { position } = world.store(Transform);
  const { kind } = world.store(Enemy);
  const living = world.query(Mind);
  const level = Math.sqrt(direction[0] * direction[0] + direction[2] * direction[2]);
  let found: ZoneName | '' = '';

  // For one ray, looking at everybody is quicker than filling a grid.
  for (let index = 0; index < living.length; index++) {
    const entity = living[index];
    const toX = position[entity * 3] - origin[0];
    const toZ = position[entity * 3 + 2] - origin[2];
    if (Math.abs(toX * direction[2] - toZ * direction[0]) > WIDEST * level) continue;

    const ahead = toX * direction[0] + toZ * direction[2];
    if (ahead < -WIDEST || ahead > nearest[0] + WIDEST) continue;

    const { body } = KINDS[kind[entity]];
    Vec3.read(centre, position, entity);
    enterCylinder(origin, direction, body);
    let distance = entry[0];
    let struck: ZoneName = 'body';

    for (let place = 0; place < body.zones.length; place++) {
      const zone = body.zones[place];
      zoneCentre(centre, world, entity, zone);
      enterSphere(origin, direction, zone);
      const toZone = entry[0];

      // A zone sunk in the trunk still counts from its own side.
      if (toZone >= distance + (struck === 'body' ? zone.radius : 0)) continue;
      distance = Math.min(distance, toZone);
      struck = zone.name;
    }
    if (distance >= nearest[0]) continue;

    nearest[0] = distance;
    hit.entity = entity;
    hit.distance = distance;
    Vec3.scaleAndAdd(hit.point, origin, direction, distance);
    Vec3.scale(hit.normal, direction, -1);
    found = struck;
  }
  return found;
}

/** The living enemies whose feet are within `radius` of a point, in a new list. */
export function enemiesNear(world: ReadonlyWorld, point: ReadonlyVec3, radius: number): Entity[] {
  const { position } = world.store(Transform);
  return Array.from(world.query(Mind)).filter(
    (entity) => Vec3.distance(Vec3.read(centre, position, entity), point) <= radius,
  );
}
