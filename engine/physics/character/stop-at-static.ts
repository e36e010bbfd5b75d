// Keeps a character from being pushed or carried through static bodies.
//
// It is the capsule's core that is stopped. The rest may sink in, and is pushed out again in the next move, which lets
// a character that is carried against a wall slide along it.

import type { ReadonlyWorld } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { firstAlongRay, firstAlongSweep } from '../collider-search.ts';
import { Physics } from '../rapier-world.ts';
import { capsuleCenter } from './character.ts';
import { DOWN, type Probe, SKIN, stepHeightOf, thinned } from './probe.ts';

/** As a share of the capsule's radius. What is left over must count as a shallow overlap. */
const CORE_RADIUS = 0.6;

/** The capsule floats, so nothing else would keep its feet from being pressed into the floor. */
function keepOnFloor(world: ReadonlyWorld, { capsule, filter }: Probe, from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  const knees = from[1] + stepHeightOf(capsule);
  const origin: Vec3 = [to[0], knees, to[2]];
  const floor = firstAlongRay(world.resource(Physics), origin, DOWN, knees - to[1], { ...filter, onlyStatic: true });

  const lowest = floor && floor.normal[1] > 0 ? Math.min(from[1], knees - floor.distance) : to[1];
  return [to[0], Math.max(to[1], lowest), to[2]];
}

function sweepCore(world: ReadonlyWorld, { capsule, filter }: Probe, from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  const length = Vec3.distance(from, to);
  if (length === 0) return [...to];

  const core = thinned(capsule, capsule.radius * CORE_RADIUS);
  const direction = Vec3.scaled(Vec3.difference(to, from), 1 / length);
  const hit = firstAlongSweep(world.resource(Physics), core, capsuleCenter(capsule, from), direction, length, {
    ...filter,
    onlyStatic: true,
  });
  return hit ? Vec3.moved(from, direction, Math.max(0, hit.distance - SKIN)) : [...to];
}

/** Where feet end that are moved in a straight line from `from` towards `to`. */
export function stopAtStatic(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  const end = sweepCore(world, probe, from, to);
  const onFloor = end[1] < from[1] ? keepOnFloor(world, probe, from, end) : end;

  return onFloor[1] > end[1] ? sweepCore(world, probe, from, onFloor) : end;
}
