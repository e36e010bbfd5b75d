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

  const direction = Vec3.scaled(Vec3.difference(to, from), 1 / length);
  const center = capsuleCenter(capsule, from);
  const sweep = (share: number, reach: number): number | undefined => {
    const core = thinned(capsule, capsule.radius * share);
    return firstAlongSweep(world.resource(Physics), core, center, direction, reach, { ...filter, onlyStatic: true })
      ?.distance;
  };

  const blockedAt = sweep(CORE_RADIUS, length);
  // A core that starts in touch with something now and then misses it, which a thinner one then shows.
  if (sweep(CORE_RADIUS / 2, blockedAt ?? length) !== undefined) return [...from];
  return blockedAt === undefined ? [...to] : Vec3.moved(from, direction, Math.max(0, blockedAt - SKIN));
}

/** Where feet end that are moved in a straight line from `from` towards `to`. */
export function stopAtStatic(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3, to: ReadonlyVec3): Vec3 {
  const end = sweepCore(world, probe, from, to);
  const onFloor = end[1] < from[1] ? keepOnFloor(world, probe, from, end) : end;

  return onFloor[1] > end[1] ? sweepCore(world, probe, from, onFloor) : end;
}
