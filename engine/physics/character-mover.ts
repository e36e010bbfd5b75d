// Moves a character through one tick: out of overlaps, along walls, onto the ground, and with what it stands on.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import { hypot } from '../math/scalar.ts';
import { cos } from '../math/trig.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { TICK_SECONDS } from '../sim/time/rate.ts';
import { applyImpulse, isDynamic } from './bodies.ts';
import { type Capsule, Character, measureCapsule } from './character.ts';
import { leaveSolids, SKIN } from './clear-place.ts';
import { createHit } from './hit.ts';
import { castRay, castShape } from './queries.ts';
import { BODY_TYPES, Body, Physics, PhysicsTuning } from './rapier-world.ts';
import { fromRotation, fromVector } from './shapes.ts';

const MAX_SLIDES = 4;
const NEGLIGIBLE = 1e-5;
/** Below this share of the normal lying flat, a surface is a floor or ceiling, not a wall. */
const LEAST_WALL_TILT = 0.1;
/** Where ground rays start, in radii from the centre. The outer ones keep a character on ledges and over gaps. */
const GROUND_PROBES = [0, 0, 0.7, 0, -0.7, 0, 0, 0.7, 0, -0.7];
/** A character that falls at least this fast, in m/s, and gains less than this share of the fall is wedged. */
const WEDGED = { speed: 2, share: 0.25 };
const DOWN: ReadonlyVec3 = [0, -1, 0];

// Scratch values, each written before it is read in every call.
const capsule: Capsule = { kind: 'capsule', radius: 0, height: 0, lift: 0 };
const filter = { layers: 0, ignore: 0 };
const mover = { capsule, filter };
const hit = createHit();
const feet = Vec3.create();
const velocity = Vec3.create();
const centre = Vec3.create();
const motion = Vec3.create();
const direction = Vec3.create();
const lastNormal = Vec3.create();
const impulse = Vec3.create();
const turn = Quat.create();
const raw = { x: 0, y: 0, z: 0, w: 1 };

function capsuleCentre(): Vec3 {
  Vec3.copy(centre, feet)[1] += capsule.lift;
  return centre;
}

function removeComponentInto(vector: Vec3, normal: ReadonlyVec3): void {
  Vec3.scaleAndAdd(vector, vector, normal, -Math.min(0, Vec3.dot(vector, normal)));
}

function pushProp(world: World, entity: Entity): void {
  const mass = world.resource(Physics).bodyOf(hit.entity).mass();
  const propVelocity = Vec3.read(impulse, world.store(Body).velocity, hit.entity);
  const ownSpeed = -Vec3.dot(velocity, hit.normal);
  const closingSpeed = Vec3.dot(propVelocity, hit.normal) + ownSpeed;
  if (closingSpeed <= 0) return;

  const strongest = world.store(Character).strength[entity] * TICK_SECONDS;
  const given = Math.min(closingSpeed, strongest / mass);
  applyImpulse(world, hit.entity, Vec3.scale(impulse, hit.normal, -mass * given));

  // The character loses the speed that it was too weak to pass on, or it would run on the spot.
  Vec3.scaleAndAdd(velocity, velocity, hit.normal, Math.max(0, Math.min(ownSpeed, closingSpeed - given)));
}

/** Travels `motion`, sliding along what is met. With `level`, slopes count as walls, so none is climbed by pushing. */
function slide(world: World, entity: Entity, level: boolean): void {
  for (let attempt = 0; attempt < MAX_SLIDES; attempt++) {
    const length = Vec3.length(motion);
    if (length < NEGLIGIBLE) return;

    Vec3.scale(direction, motion, 1 / length);
    if (!castShape(world, capsule, capsuleCentre(), direction, length + SKIN, hit, filter)) {
      Vec3.add(feet, feet, motion);
      return;
    }

    const { normal } = hit;
    const travel = Math.min(length, hit.distance);
    Vec3.scaleAndAdd(feet, feet, direction, travel);
    Vec3.scale(motion, direction, length - travel);

    const tilt = hypot(normal[0], normal[2]);
    if (level && tilt > LEAST_WALL_TILT) Vec3.set(normal, normal[0] / tilt, 0, normal[2] / tilt);
    const gap = (travel - hit.distance) * Vec3.dot(direction, normal);
    Vec3.scaleAndAdd(feet, feet, normal, SKIN - gap);

    // A fall keeps its speed on a steep face, or pushing against the face would hold a character up.
    if (level && isDynamic(world, hit.entity)) pushProp(world, entity);
    else if (level || velocity[1] > 0) removeComponentInto(velocity, normal);
    removeComponentInto(motion, normal);

    // Sliding off this surface leads back into the last one: a corner.
    if (attempt > 0 && Vec3.dot(motion, lastNormal) < -NEGLIGIBLE) return;
    Vec3.copy(lastNormal, normal);
  }
}

/** Looks for ground to stand on, from step height down to `below` under the feet, and leaves it in `hit`. */
function findGround(world: World, entity: Entity, below: number): boolean {
  const { stepHeight, maxSlope } = world.store(Character);
  const above = stepHeight[entity];
  const flatEnough = cos((maxSlope[entity] * Math.PI) / 180);

  for (let probe = 0; probe < GROUND_PROBES.length; probe += 2) {
    Vec3.copy(centre, feet)[1] += above;
    centre[0] += GROUND_PROBES[probe] * capsule.radius;
    centre[2] += GROUND_PROBES[probe + 1] * capsule.radius;
    if (castRay(world, centre, DOWN, above + below, hit, filter) && hit.normal[1] >= flatEnough) return true;
  }
  return false;
}

/** Rapier still has a platform where the last step left it; its `Transform` says where it is going. */
function ride(world: World, platform: Entity): void {
  if (world.store(Body).type[platform] !== BODY_TYPES.kinematic) return;

  const body = world.resource(Physics).bodyOf(platform);
  const { position, rotation } = world.store(Transform);

  fromVector(centre, body.translation(raw));
  fromRotation(turn, body.rotation(raw));
  Vec3.subtract(feet, feet, centre);
  Vec3.transformQuat(feet, feet, Quat.conjugate(turn, turn));
  Vec3.transformQuat(feet, feet, Quat.read(turn, rotation, platform));
  Vec3.add(feet, feet, Vec3.read(centre, position, platform));
}

/**
 * Applies gravity and moves a character by its velocity, which is cut by what it meets. Give it an upward velocity
 * to jump. Call it once a tick, after moving any platforms and before `physics`.
 */
export function moveCharacter(world: World, entity: Entity): void {
  const character = world.store(Character);
  const { position, teleports } = world.store(Transform);
  measureCapsule(world, entity, character.height[entity], capsule);

  filter.layers = character.collidesWith[entity];
  filter.ignore = entity;
  Vec3.read(feet, position, entity);
  Vec3.read(velocity, character.velocity, entity);
  const walking = character.grounded[entity] === 1 && velocity[1] <= 0;

  if (leaveSolids(world, mover, feet)) teleports[entity]++;
  Vec3.set(motion, velocity[0] * TICK_SECONDS, 0, velocity[2] * TICK_SECONDS);
  slide(world, entity, true);

  let onGround = walking && findGround(world, entity, character.stepHeight[entity]);
  let wedged = false;

  if (!onGround) {
    // The mean of the speeds before and after gravity gives the exact parabola.
    const pull = world.tuning(PhysicsTuning).gravity * TICK_SECONDS;
    const rise = (velocity[1] - pull / 2) * TICK_SECONDS;
    const startHeight = feet[1];
    velocity[1] -= pull;

    onGround = rise <= 0 && findGround(world, entity, -rise);
    if (!onGround) {
      Vec3.set(motion, 0, rise, 0);
      slide(world, entity, false);
      wedged = velocity[1] < -WEDGED.speed && feet[1] - startHeight > rise * WEDGED.share;
      if (wedged) velocity[1] = -WEDGED.speed;
      if (rise > 0 && findGround(world, entity, 0)) feet[1] = hit.point[1];
    }
  }

  if (onGround) {
    feet[1] = hit.point[1];
    velocity[1] = 0;
    ride(world, hit.entity);
  }

  character.grounded[entity] = Number(onGround || wedged);
  Vec3.write(character.velocity, entity, velocity);
  Vec3.write(position, entity, feet);
}
