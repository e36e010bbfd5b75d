// The geometry of an over-the-shoulder camera, kept out of solids. A tick uses it to aim and a frame to place the
// camera, so both agree on the line that the crosshair shows.

import type { ReadonlyWorld } from '../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { createHit, type QueryFilter } from './hit.ts';
import { castShape } from './queries.ts';

/** How far the camera stays from solids. Its near plane must fit in a ball of this radius. */
export const CAMERA_RADIUS = 0.25;
/** Stopping short of a surface leaves the next sweep a clear start. */
const MARGIN = 0.01;

const BALL = { kind: 'sphere', radius: CAMERA_RADIUS } as const;
const hit = createHit();
const heading = Vec3.create();
/** The distance wanted going in, and the distance gone coming out. It keeps `sweepCamera` small enough to inline. */
const travel = new Float64Array(1);

function sweep(world: ReadonlyWorld, out: Vec3, from: ReadonlyVec3, direction: ReadonlyVec3, filter?: QueryFilter) {
  const wanted = Math.abs(travel[0]);
  for (let axis = 0; axis < 3; axis++) heading[axis] = travel[0] < 0 ? -direction[axis] : direction[axis];

  const blocked = wanted > 0 && castShape(world, BALL, from, heading, wanted + MARGIN, hit, filter);
  travel[0] = blocked ? Math.max(0, hit.distance - MARGIN) : wanted;
  for (let axis = 0; axis < 3; axis++) out[axis] = from[axis] + heading[axis] * travel[0];
}

/** Moves a camera from `from` by `distance` (backwards if negative), stopping at solids. Returns how far it got. */
export function sweepCamera(
  world: ReadonlyWorld,
  out: Vec3,
  from: ReadonlyVec3,
  direction: ReadonlyVec3,
  distance: number,
  filter?: QueryFilter,
): number {
  travel[0] = distance;
  sweep(world, out, from, direction, filter);
  return travel[0];
}
