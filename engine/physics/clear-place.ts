// Gets a character out of the solids that it overlaps.
//
// The shortest push is right for a shallow overlap. From deep inside it can lead through the floor, into the next block or off
// the edge of the world, and then the character is put on the nearest ground that has room for it.
// One that a moving body has squeezed is only pushed, since that body may yet draw back.

import type { Entity } from '../ecs/component.ts';
import type { ReadonlyWorld } from '../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { type Capsule, Character, capsuleCenter, capsuleOf } from './character.ts';
import { createHit, type QueryFilter } from './hit.ts';
import { castRay, overlappingColliders } from './queries.ts';
import { Physics, SYNCED } from './rapier-world.ts';
import { fromVector, NO_ROTATION, toRapierShape, toVector } from './shapes.ts';

/** The gap kept between the capsule and what it slides along. */
export const SKIN = 0.004;

/** An overlap of up to this share of the radius is simply pushed out of. */
const SHALLOW_OVERLAP = 0.5;
/** A character that this many more ticks of pushing would leave deeper than `depth` metres is stuck. */
const STUCK = { pushes: 4, depth: 0.02 };
/** A kinematic body within this many metres of a character may be squeezing it. */
const SQUEEZE_REACH = 0.25;
/** Places are tried at distances that grow by a factor, in metres. */
const SEARCH = { nearest: 0.25, growth: 1.15, furthest: 1024 };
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
export const DOWN: ReadonlyVec3 = [0, -1, 0];

/** A character's capsule, and what it collides with. */
export interface Probe {
  readonly capsule: Capsule;
  /** It ignores the character itself. */
  readonly filter: Required<QueryFilter>;
}

export function probeOf(world: ReadonlyWorld, entity: Entity): Probe {
  const layers = world.store(Character).collidesWith[entity];
  return { capsule: capsuleOf(world, entity), filter: { layers, ignore: entity } };
}

/** Pushes `feet` out of each solid in turn, and returns the deepest overlap. Props are left for physics to move. */
function pushOut(world: ReadonlyWorld, { capsule, filter }: Probe, feet: Vec3): number {
  const colliders = overlappingColliders(world.resource(Physics), capsule, capsuleCenter(capsule, feet), filter);
  const shape = toRapierShape(capsule);
  let deepest = 0;

  for (const collider of colliders) {
    if (collider.parent()?.isDynamic()) continue;

    const contact = collider.contactShape(shape, toVector(capsuleCenter(capsule, feet)), NO_ROTATION, 0);
    if (!contact) continue;

    Vec3.scaleAndAdd(feet, feet, fromVector(contact.normal1), SKIN - contact.distance);
    deepest = Math.max(deepest, -contact.distance);
  }
  return deepest;
}

function stepHeightOf({ lift, height }: Capsule): number {
  return lift - height / 2;
}

/** The point to stand on below `feet`, if there is one within `depth`. */
function groundBelow(world: ReadonlyWorld, probe: Probe, feet: ReadonlyVec3, depth: number): Vec3 | undefined {
  const hit = createHit();
  const found = castRay(world, capsuleCenter(probe.capsule, feet), DOWN, probe.capsule.lift + depth, hit, probe.filter);

  return found && hit.normal[1] > 0 ? hit.point : undefined;
}

/** Whether the capsule's core lies in a static body. Nothing but a bad start, a teleport or an edit puts it there. */
function isInStaticBody(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  const core = { kind: 'capsule', radius: SKIN, height: capsule.height - 2 * (capsule.radius - SKIN) } as const;
  const colliders = overlappingColliders(world.resource(Physics), core, capsuleCenter(capsule, feet), filter);

  return colliders.some((collider) => collider.parent()?.isFixed());
}

/** Whether a kinematic body is at a character that was not just put there. */
function isSqueezed(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  const physics = world.resource(Physics);
  const entity = filter.ignore;
  const wasTeleported =
    physics.synced[entity * SYNCED.width + SYNCED.teleports] !== world.store(Transform).teleports[entity];
  if (wasTeleported || physics.unstepped.includes(entity)) return false;

  const height = 2 * (capsule.lift + SQUEEZE_REACH);
  const around = { kind: 'cylinder', radius: capsule.radius + SQUEEZE_REACH, height } as const;
  return overlappingColliders(physics, around, capsuleCenter(capsule, feet), filter).some((each) =>
    each.parent()?.isKinematic(),
  );
}

/** Whether pushing, which has led from `from` to `pushed` so far, would end somewhere clear and safe. */
function pushingSuffices(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3, pushed: ReadonlyVec3): boolean {
  const end: Vec3 = [...pushed];
  let depth = 0;
  for (let push = 0; push < STUCK.pushes; push++) depth = pushOut(world, probe, end);

  if (depth > STUCK.depth || from[1] - Math.min(pushed[1], end[1]) > stepHeightOf(probe.capsule)) return false;

  // A moving body may push a character off a ledge.
  return groundBelow(world, probe, end, SEARCH.furthest) !== undefined || !isInStaticBody(world, probe, from);
}

function isClear(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  return overlappingColliders(world.resource(Physics), capsule, capsuleCenter(capsule, feet), filter).length === 0;
}

function nearestClearGround(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3): Vec3 | undefined {
  for (let distance = SEARCH.nearest; distance < SEARCH.furthest; distance *= SEARCH.growth) {
    for (const direction of SEARCH_DIRECTIONS) {
      const place = Vec3.moved(from, direction, distance);
      const ground = isClear(world, probe, place) ? groundBelow(world, probe, place, distance) : undefined;
      if (ground && isClear(world, probe, ground)) return ground;
    }
  }
  return undefined;
}

/** Moves `feet` out of solids. Returns true if that took a jump to another place, and not just a push. */
export function leaveSolids(world: ReadonlyWorld, probe: Probe, feet: Vec3): boolean {
  const start: Vec3 = [...feet];
  if (pushOut(world, probe, feet) <= SHALLOW_OVERLAP * probe.capsule.radius) return false;
  if (isSqueezed(world, probe, start) || pushingSuffices(world, probe, start, feet)) return false;

  const ground = nearestClearGround(world, probe, start);
  if (ground) Vec3.copy(feet, ground);
  return ground !== undefined;
}

/** Where a character's feet are, or where `moveCharacter` will put them if it is inside a solid. */
export function findClearPlace(out: Vec3, world: ReadonlyWorld, entity: Entity): Vec3 {
  Vec3.copy(out, world.store(Transform).position.get(entity));
  leaveSolids(world, probeOf(world, entity), out);
  return out;
}
