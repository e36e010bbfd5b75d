// Moves a character through one tick: out of overlaps, along walls, onto the ground, and with what it stands on.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import { cos } from '../math/trig.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { TICK_SECONDS } from '../sim/time/rate.ts';
import { applyImpulse, isDynamic } from './bodies.ts';
import { Character, capsuleCenter } from './character.ts';
import { DOWN, leaveSolids, type Probe, probeOf, SKIN } from './clear-place.ts';
import { createHit, type Hit } from './hit.ts';
import { castRay, castShape } from './queries.ts';
import { BODY_TYPES, Body, Physics, PhysicsTuning } from './rapier-world.ts';
import { fromRotation, fromVector } from './shapes.ts';

const MAX_SLIDES = 4;
const NEGLIGIBLE = 1e-5;
/** A surface whose normal has a shorter horizontal part than this is a floor or ceiling, not a wall. */
const LEAST_WALL_TILT = 0.1;
/** Where ground rays start, in radii from the centre. The outer ones keep a character on ledges and over gaps. */
const GROUND_RAYS = [
  { x: 0, z: 0 },
  { x: 0.7, z: 0 },
  { x: -0.7, z: 0 },
  { x: 0, z: 0.7 },
  { x: 0, z: -0.7 },
];
/** A character that falls at least this fast, in m/s, and gains less than this share of the fall is wedged. */
const WEDGED = { speed: 2, share: 0.25 };

/** One character during one move. `feet` and `velocity` change as it goes, and are stored at the end. */
interface Move extends Probe {
  readonly world: World;
  readonly entity: Entity;
  readonly feet: Vec3;
  readonly velocity: Vec3;
}

/** Removes the part of `vector` that points into a surface. */
function clipToSurface(vector: Vec3, normal: ReadonlyVec3): void {
  Vec3.scaleAndAdd(vector, vector, normal, -Math.min(0, Vec3.dot(vector, normal)));
}

function pushProp({ world, entity, velocity }: Move, { entity: prop, normal }: Hit): void {
  const mass = world.resource(Physics).bodyOf(prop).mass();
  const propVelocity = world.store(Body).velocity.get(prop);
  const ownSpeed = -Vec3.dot(velocity, normal);
  const closingSpeed = Vec3.dot(propVelocity, normal) + ownSpeed;
  if (closingSpeed <= 0) return;

  const strongest = world.store(Character).strength[entity] * TICK_SECONDS;
  const given = Math.min(closingSpeed, strongest / mass);
  applyImpulse(world, prop, Vec3.scaled(normal, -mass * given));

  // The character loses the speed that it was too weak to pass on, or it would run on the spot.
  Vec3.scaleAndAdd(velocity, velocity, normal, Math.max(0, Math.min(ownSpeed, closingSpeed - given)));
}

/** Travels `step`, sliding along what is met. A horizontal step treats slopes as walls, so pushing climbs none. */
function slide(move: Move, step: ReadonlyVec3, axis: 'horizontal' | 'vertical'): void {
  const { world, capsule, filter, feet, velocity } = move;
  const isHorizontal = axis === 'horizontal';
  const remaining: Vec3 = [...step];
  let lastNormal: Vec3 | undefined;

  for (let attempt = 0; attempt < MAX_SLIDES; attempt++) {
    const length = Vec3.length(remaining);
    if (length < NEGLIGIBLE) return;

    const direction = Vec3.scaled(remaining, 1 / length);
    const hit = createHit();
    if (!castShape(world, capsule, capsuleCenter(capsule, feet), direction, length + SKIN, hit, filter)) {
      Vec3.add(feet, feet, remaining);
      return;
    }

    const { normal } = hit;
    const travel = Math.min(length, hit.distance);
    Vec3.scaleAndAdd(feet, feet, direction, travel);
    Vec3.scale(remaining, direction, length - travel);

    const tilt = Vec3.lengthXZ(normal);
    if (isHorizontal && tilt > LEAST_WALL_TILT) Vec3.set(normal, normal[0] / tilt, 0, normal[2] / tilt);
    const gap = (travel - hit.distance) * Vec3.dot(direction, normal);
    Vec3.scaleAndAdd(feet, feet, normal, SKIN - gap);

    // A fall keeps its speed on a steep face, or pushing against the face would hold a character up.
    if (isHorizontal && isDynamic(world, hit.entity)) pushProp(move, hit);
    else if (isHorizontal || velocity[1] > 0) clipToSurface(velocity, normal);
    clipToSurface(remaining, normal);

    // Sliding off this surface leads back into the last one: a corner.
    if (lastNormal && Vec3.dot(remaining, lastNormal) < -NEGLIGIBLE) return;
    lastNormal = normal;
  }
}

/** Ground to stand on, from step height down to `below` under the feet. */
function findGround({ world, entity, capsule, filter, feet }: Move, below: number): Hit | undefined {
  const { stepHeight, maxSlope } = world.store(Character);
  const above = stepHeight[entity];
  const flatEnough = cos((maxSlope[entity] * Math.PI) / 180);
  const hit = createHit();

  for (const { x, z } of GROUND_RAYS) {
    const origin: Vec3 = [feet[0] + x * capsule.radius, feet[1] + above, feet[2] + z * capsule.radius];
    if (castRay(world, origin, DOWN, above + below, hit, filter) && hit.normal[1] >= flatEnough) return hit;
  }
  return undefined;
}

/** Rapier still has a platform where the last step left it; its `Transform` says where it is going. */
function ride({ world, feet }: Move, platform: Entity): void {
  if (world.store(Body).type[platform] !== BODY_TYPES.kinematic) return;

  const body = world.resource(Physics).bodyOf(platform);
  const { position, rotation } = world.get(platform, Transform);

  Vec3.subtract(feet, feet, fromVector(body.translation()));
  Vec3.transformQuat(feet, feet, Quat.inverse(fromRotation(body.rotation())));
  Vec3.transformQuat(feet, feet, rotation);
  Vec3.add(feet, feet, position);
}

/**
 * Applies gravity and moves a character by its velocity, which is cut by what it meets. Give it an upward velocity
 * to jump. Call it once a tick, after moving any platforms and before `physics`.
 */
export function moveCharacter(world: World, entity: Entity): void {
  const character = world.store(Character);
  const { position, teleports } = world.store(Transform);
  const feet = position.get(entity);
  const velocity = character.velocity.get(entity);
  const { capsule, filter } = probeOf(world, entity);
  const move: Move = { world, entity, capsule, filter, feet, velocity };
  const walking = character.grounded[entity] === 1 && velocity[1] <= 0;

  if (leaveSolids(world, move, feet)) teleports[entity]++;
  slide(move, Vec3.scaled(Vec3.horizontal(velocity), TICK_SECONDS), 'horizontal');

  let ground = walking ? findGround(move, character.stepHeight[entity]) : undefined;
  let wedged = false;

  if (!ground) {
    // The mean of the speeds before and after gravity gives the exact parabola.
    const pull = world.tuning(PhysicsTuning).gravity * TICK_SECONDS;
    const rise = (velocity[1] - pull / 2) * TICK_SECONDS;
    const startHeight = feet[1];
    velocity[1] -= pull;

    if (rise <= 0) ground = findGround(move, -rise);
    if (!ground) {
      slide(move, [0, rise, 0], 'vertical');
      wedged = velocity[1] < -WEDGED.speed && feet[1] - startHeight > rise * WEDGED.share;
      if (wedged) velocity[1] = -WEDGED.speed;

      const ledge = rise > 0 ? findGround(move, 0) : undefined;
      if (ledge) feet[1] = ledge.point[1];
    }
  }

  if (ground) {
    feet[1] = ground.point[1];
    velocity[1] = 0;
    ride(move, ground.entity);
  }

  character.grounded[entity] = Number(ground !== undefined || wedged);
  character.velocity.set(entity, velocity);
  position.set(entity, feet);
}
