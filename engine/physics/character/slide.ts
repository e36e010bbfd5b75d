// Takes a character's capsule along a step, sliding on what it meets and pushing props.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import { applyImpulse, isDynamic } from '../bodies.ts';
import { firstAlongSweep, type SweepHit } from '../collider-search.ts';
import { Body, Physics } from '../rapier-world.ts';
import { Character, capsuleCenter } from './character.ts';
import { downCrease } from './creases.ts';
import type { Move } from './move.ts';
import { SKIN } from './probe.ts';
import { Rider } from './rider.ts';
import { stopAtStatic } from './stop-at-static.ts';

const MAX_SLIDES = 4;
const NEGLIGIBLE = 1e-5;
/** A surface whose normal has a shorter horizontal part than this is a floor or ceiling, not a wall. */
const LEAST_WALL_TILT = 0.1;

/** Two normals whose product is above this differ only by the error of a sweep. */
const SAME_FACE = 0.999;

type Axis = 'horizontal' | 'vertical';

/** Removes the part of `vector` that points into a surface. */
function clipToSurface(vector: Vec3, normal: ReadonlyVec3): void {
  Vec3.scaleAndAdd(vector, vector, normal, -Math.min(0, Vec3.dot(vector, normal)));
}

/** Pushing what it stands on would drive a rider along for ever. */
function canPush({ world, entity }: Move, other: number): boolean {
  return isDynamic(world, other) && world.store(Rider).ground[entity] !== world.ref(other);
}

function pushProp({ world, entity, velocity }: Move, { entity: prop, normal }: SweepHit): void {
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

function travel(move: Move, step: ReadonlyVec3, axis: Axis): Vec3[] {
  const { world, capsule, filter, feet, velocity, carried } = move;
  const physics = world.resource(Physics);
  const isHorizontal = axis === 'horizontal';
  const remaining: Vec3 = [...step];
  const normals: Vec3[] = [];

  for (let attempt = 0; attempt < MAX_SLIDES; attempt++) {
    const length = Vec3.length(remaining);
    if (length < NEGLIGIBLE) break;

    const direction = Vec3.scaled(remaining, 1 / length);
    const hit = firstAlongSweep(physics, capsule, capsuleCenter(capsule, feet), direction, length + SKIN, filter);
    if (!hit) {
      Vec3.add(feet, feet, remaining);
      break;
    }

    const { normal } = hit;
    const distance = Math.min(length, hit.distance);
    Vec3.scaleAndAdd(feet, feet, direction, distance);
    Vec3.scale(remaining, direction, length - distance);

    const tilt = Vec3.lengthXZ(normal);
    if (isHorizontal && tilt > LEAST_WALL_TILT) Vec3.set(normal, normal[0] / tilt, 0, normal[2] / tilt);
    const gap = (distance - hit.distance) * Vec3.dot(direction, normal);
    Vec3.scaleAndAdd(feet, feet, normal, SKIN - gap);

    // A fall keeps its speed on a steep face, or pushing against the face would hold a character up.
    if (isHorizontal && canPush(move, hit.entity)) pushProp(move, hit);
    else if (isHorizontal || velocity[1] > 0) clipToSurface(velocity, normal);
    // A moving wall may be part of what the rider has just left, and going the same way.
    if (isHorizontal && physics.planOf(hit.entity).type !== 'kinematic') clipToSurface(carried, normal);
    clipToSurface(remaining, normal);

    const lastNormal = normals.at(-1);
    normals.push(normal);
    if (!lastNormal || Vec3.dot(remaining, lastNormal) >= -NEGLIGIBLE) continue;

    // Sliding off this surface leads back into the last one: a corner, which only a fall can run along.
    if (isHorizontal || step[1] > 0 || Vec3.dot(normal, lastNormal) > SAME_FACE) break;
    const crease = downCrease(lastNormal, normal, move.flatEnough);
    Vec3.scale(remaining, crease, Math.max(0, Vec3.dot(remaining, crease)));
  }
  return normals;
}

/** A horizontal step treats slopes as walls, so pushing climbs none. Returns the normals that it met. */
export function slide(move: Move, step: ReadonlyVec3, axis: Axis): Vec3[] {
  const { world, feet, overlaps } = move;
  const start: Vec3 = [...feet];

  const normals = travel(move, step, axis);
  // A sweep that starts inside something is not to be trusted.
  if (overlaps) Vec3.copy(feet, stopAtStatic(world, move, start, feet));
  return normals;
}
