// Gets a character out of the solids that it overlaps.
//
// The shortest push is right for a shallow overlap. From deep inside it can lead through the floor, into the next block
// or off the edge of the world, and then the character is put on the nearest ground that has room for it. One that a
// moving body has squeezed is only pushed, and only as far as static bodies allow, since that body may yet draw back.

import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { type Found, firstAlongRay, overlappingColliders } from '../collider-search.ts';
import { createHit } from '../hit.ts';
import { castRay } from '../queries.ts';
import { Physics } from '../rapier-world.ts';
import { capsuleCenter, wasJustPlaced } from './character.ts';
import { DOWN, type Probe, probeOf, pushOut, SKIN, stepHeightOf, thinned } from './probe.ts';
import { stopAtStatic } from './stop-at-static.ts';

/** An overlap of up to this share of the radius is simply pushed out of. */
const SHALLOW_OVERLAP = 0.5;
/** A character that this many more ticks of pushing would leave deeper than `depth` metres is stuck. */
const STUCK = { pushes: 4, depth: 0.02 };
/** A kinematic body within this many metres of a character may be squeezing it. */
const SQUEEZE_REACH = 0.25;
/** Places are tried at distances that grow by a factor, in metres. */
const SEARCH = { nearest: 0.25, growth: 1.15, furthestOnThisSide: 32, furthest: 1024 };
const DIAGONAL = Math.SQRT1_2;
const SEARCH_DIRECTIONS: readonly ReadonlyVec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [DIAGONAL, 0, DIAGONAL],
  [DIAGONAL, 0, -DIAGONAL],
  [-DIAGONAL, 0, DIAGONAL],
  [-DIAGONAL, 0, -DIAGONAL],
  [0, 1, 0],
];

/** The point to stand on below `feet`, if there is one within `depth`. */
function groundBelow(world: ReadonlyWorld, probe: Probe, feet: ReadonlyVec3, depth: number): Vec3 | undefined {
  const hit = createHit();
  const found = castRay(world, capsuleCenter(probe.capsule, feet), DOWN, probe.capsule.lift + depth, hit, probe.filter);

  return found && hit.normal[1] > 0 ? hit.point : undefined;
}

/** The static colliders that the capsule's axis lies in. Only a bad start, a teleport or an edit puts it there. */
function staticCollidersAt(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): Found[] {
  const axis = thinned(capsule, SKIN);
  return overlappingColliders(world.resource(Physics), axis, capsuleCenter(capsule, feet), {
    ...filter,
    onlyStatic: true,
  });
}

/** Whether `to` lies beyond some static collider other than those that the character is caught in at `from`. */
function isWalledOff(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3, to: ReadonlyVec3): boolean {
  const physics = world.resource(Physics);
  const { capsule } = probe;
  const filter = { ...probe.filter, onlyStatic: true };
  const back = Vec3.difference(from, to);

  const first = firstAlongRay(physics, capsuleCenter(capsule, to), Vec3.normalized(back), Vec3.length(back), filter);
  const around = overlappingColliders(
    physics,
    thinned(capsule, SHALLOW_OVERLAP * capsule.radius),
    capsuleCenter(capsule, from),
    filter,
  );
  return first !== undefined && !around.some(({ collider }) => collider === first.collider);
}

/** Whether a kinematic body is at a character that was not just put there. */
function isSqueezed(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  const physics = world.resource(Physics);
  if (wasJustPlaced(world, filter.ignore)) return false;

  const height = 2 * (capsule.lift + SQUEEZE_REACH);
  const around = { kind: 'cylinder', radius: capsule.radius + SQUEEZE_REACH, height } as const;
  return overlappingColliders(physics, around, capsuleCenter(capsule, feet), filter).some(
    ({ entity: other }) => physics.planOf(other).type === 'kinematic',
  );
}

/** Whether pushing, which has led from `from` to `pushed` so far, would end somewhere clear and safe. */
function pushingSuffices(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3, pushed: ReadonlyVec3): boolean {
  const end: Vec3 = [...pushed];
  let depth = 0;
  for (let push = 0; push < STUCK.pushes; push++) depth = pushOut(world, probe, end).depth ?? 0;

  if (depth > STUCK.depth || from[1] - Math.min(pushed[1], end[1]) > stepHeightOf(probe.capsule)) return false;
  if (isWalledOff(world, probe, from, end)) return false;

  // A moving body may push a character off a ledge.
  return (
    groundBelow(world, probe, end, SEARCH.furthest) !== undefined || staticCollidersAt(world, probe, from).length === 0
  );
}

function isClear(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  return overlappingColliders(world.resource(Physics), capsule, capsuleCenter(capsule, feet), filter).length === 0;
}

function* clearGroundAround(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3, reach: number): Generator<Vec3> {
  for (let distance = SEARCH.nearest; distance < reach; distance *= SEARCH.growth) {
    for (const direction of SEARCH_DIRECTIONS) {
      const place = Vec3.moved(from, direction, distance);
      const ground = isClear(world, probe, place) ? groundBelow(world, probe, place, distance) : undefined;
      if (ground && isClear(world, probe, ground)) yield ground;
    }
  }
}

/** On this side of every other wall. Only a character that was just put there may cross one, if it must. */
function nearestClearGround(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3): Vec3 | undefined {
  for (const ground of clearGroundAround(world, probe, from, SEARCH.furthestOnThisSide)) {
    if (!isWalledOff(world, probe, from, ground)) return ground;
  }

  if (!wasJustPlaced(world, probe.filter.ignore)) return undefined;

  const [ground] = clearGroundAround(world, probe, from, SEARCH.furthest);
  return ground;
}

/** What `leaveSolids` had to do. `moved` is a jump to another place. */
export type Leaving = 'nothing' | 'pushed' | 'moved';

/** Moves `feet` out of solids. */
export function leaveSolids(world: ReadonlyWorld, probe: Probe, feet: Vec3): Leaving {
  const start: Vec3 = [...feet];
  const { depth, mover } = pushOut(world, probe, feet);
  if (depth === undefined) return 'nothing';

  const isShallow = depth <= SHALLOW_OVERLAP * probe.capsule.radius;
  if (isShallow ? mover : isSqueezed(world, probe, start)) {
    Vec3.copy(feet, stopAtStatic(world, probe, start, feet));
    return 'pushed';
  }
  if (isShallow || pushingSuffices(world, probe, start, feet)) return 'pushed';

  const ground = nearestClearGround(world, probe, start);
  Vec3.copy(feet, ground ?? stopAtStatic(world, probe, start, feet));
  return ground ? 'moved' : 'pushed';
}

/** Where a character's feet are, or where `moveCharacter` will put them if it is inside a solid. */
export function findClearPlace(out: Vec3, world: ReadonlyWorld, entity: Entity): Vec3 {
  Vec3.copy(out, world.store(Transform).position.get(entity));
  leaveSolids(world, probeOf(world, entity), out);
  return out;
}
