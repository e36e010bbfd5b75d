// Gets a character out of the solids that it overlaps.
//
// The shortest push is right for a graze. From deep inside it can lead through the floor, into the next block or off
// the edge of the world, and then the character is put on the nearest ground that has room for it.
// One that a moving body has squeezed is only pushed, since that body may yet draw back.

import type { Entity } from '../ecs/component.ts';
import type { ReadonlyWorld } from '../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { type Capsule, Character, measureCapsule } from './character.ts';
import { createHit, type QueryFilter } from './hit.ts';
import { castRay, overlappingColliders } from './queries.ts';
import { AGREED, Physics } from './rapier-world.ts';
import { fromVector, toRapierShape, toVector, UPRIGHT } from './shapes.ts';

/** The gap kept between the capsule and what it slides along. */
export const SKIN = 0.004;

/** An overlap of up to this share of the radius is a graze. */
const GRAZE = 0.5;
/** A character that this many more ticks of pushing would leave deeper than `depth` metres is stuck. */
const STUCK = { pushes: 4, depth: 0.02 };
/** A kinematic body within this many metres of a character may be squeezing it. */
const SQUEEZE_REACH = 0.25;
/** Places are tried at distances that grow by a factor, in metres. */
const SEARCH = { nearest: 0.25, growth: 1.15, furthest: 1024 };
const SLANT = Math.SQRT1_2;
const WAYS_OUT: readonly ReadonlyVec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [SLANT, 0, SLANT],
  [SLANT, 0, -SLANT],
  [-SLANT, 0, SLANT],
  [-SLANT, 0, -SLANT],
  [0, 1, 0],
];
const DOWN: ReadonlyVec3 = [0, -1, 0];

/** A character's capsule, and what it collides with. */
export interface Probe {
  readonly capsule: Capsule;
  /** It ignores the character itself. */
  readonly filter: Required<QueryFilter>;
}

// Scratch values, each written before it is read in every call.
const centre = Vec3.create();
const normal = Vec3.create();
const start = Vec3.create();
const raw = { x: 0, y: 0, z: 0 };

function centreOf({ lift }: Capsule, feet: ReadonlyVec3): Vec3 {
  Vec3.copy(centre, feet)[1] += lift;
  return centre;
}

/** Pushes `feet` out of each solid in turn, and returns the deepest overlap. Props are left for physics to move. */
function pushOut(world: ReadonlyWorld, { capsule, filter }: Probe, feet: Vec3): number {
  const colliders = overlappingColliders(world.resource(Physics), capsule, centreOf(capsule, feet), filter);
  if (colliders.length === 0) return 0;

  const shape = toRapierShape(capsule);
  let deepest = 0;

  for (const collider of colliders) {
    if (collider.parent()?.isDynamic()) continue;

    const contact = collider.contactShape(shape, toVector(raw, centreOf(capsule, feet)), UPRIGHT, 0);
    if (!contact) continue;

    fromVector(normal, contact.normal1);
    Vec3.scaleAndAdd(feet, feet, normal, SKIN - contact.distance);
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
  const found = castRay(world, centreOf(probe.capsule, feet), DOWN, probe.capsule.lift + depth, hit, probe.filter);

  return found && hit.normal[1] > 0 ? hit.point : undefined;
}

/** Whether the capsule's core lies in scenery. Nothing but a bad start, a teleport or an edit puts it there. */
function isInScenery(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  const core = { kind: 'capsule', radius: SKIN, height: capsule.height - 2 * (capsule.radius - SKIN) } as const;
  const colliders = overlappingColliders(world.resource(Physics), core, centreOf(capsule, feet), filter);

  return colliders.some((collider) => collider.parent()?.isFixed());
}

/** Whether a kinematic body is at a character that was not just put there. */
function isSqueezed(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  const physics = world.resource(Physics);
  const entity = filter.ignore;
  const wasTeleported =
    physics.agreed[entity * AGREED.width + AGREED.teleports] !== world.store(Transform).teleports[entity];
  if (wasTeleported || physics.unstepped.includes(entity)) return false;

  const height = 2 * (capsule.lift + SQUEEZE_REACH);
  const around = { kind: 'cylinder', radius: capsule.radius + SQUEEZE_REACH, height } as const;
  return overlappingColliders(physics, around, centreOf(capsule, feet), filter).some((each) =>
    each.parent()?.isKinematic(),
  );
}

/** Whether pushing, which has led from `from` to `pushed` so far, would end somewhere clear and safe. */
function pushEndsWell(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3, pushed: ReadonlyVec3): boolean {
  const end = Vec3.copy(Vec3.create(), pushed);
  let depth = 0;
  for (let push = 0; push < STUCK.pushes; push++) depth = pushOut(world, probe, end);

  if (depth > STUCK.depth || from[1] - Math.min(pushed[1], end[1]) > stepHeightOf(probe.capsule)) return false;

  // What moves may shove a character off a ledge.
  return groundBelow(world, probe, end, SEARCH.furthest) !== undefined || !isInScenery(world, probe, from);
}

function isClear(world: ReadonlyWorld, { capsule, filter }: Probe, feet: ReadonlyVec3): boolean {
  return overlappingColliders(world.resource(Physics), capsule, centreOf(capsule, feet), filter).length === 0;
}

function nearestClearGround(world: ReadonlyWorld, probe: Probe, from: ReadonlyVec3): Vec3 | undefined {
  for (let distance = SEARCH.nearest; distance < SEARCH.furthest; distance *= SEARCH.growth) {
    for (const way of WAYS_OUT) {
      const place = Vec3.scaleAndAdd(Vec3.create(), from, way, distance);
      const ground = isClear(world, probe, place) ? groundBelow(world, probe, place, distance) : undefined;
      if (ground && isClear(world, probe, ground)) return ground;
    }
  }
  return undefined;
}

/** Moves `feet` out of solids. Returns true if that took a jump to another place, and not just a push. */
export function leaveSolids(world: ReadonlyWorld, probe: Probe, feet: Vec3): boolean {
  Vec3.copy(start, feet);
  if (pushOut(world, probe, feet) <= GRAZE * probe.capsule.radius) return false;
  if (isSqueezed(world, probe, start) || pushEndsWell(world, probe, start, feet)) return false;

  const ground = nearestClearGround(world, probe, start);
  if (ground) Vec3.copy(feet, ground);
  return ground !== undefined;
}

/** Where a character's feet are, or where `moveCharacter` will put them if it is inside a solid. */
export function findClearPlace(out: Vec3, world: ReadonlyWorld, entity: Entity): Vec3 {
  const { height, collidesWith } = world.get(entity, Character);
  const capsule: Capsule = { kind: 'capsule', radius: 0, height: 0, lift: 0 };

  measureCapsule(world, entity, height, capsule);
  Vec3.read(out, world.store(Transform).position, entity);
  leaveSolids(world, { capsule, filter: { layers: collidesWith, ignore: entity } }, out);
  return out;
}
