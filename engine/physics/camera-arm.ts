// The geometry of an over-the-shoulder camera, kept out of solids. A tick uses it to aim and a frame to place the
// camera, so both agree on the line that the crosshair shows.

import type { ReadonlyWorld } from '../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { createHit, type QueryFilter } from './hit.ts';
import { castShape } from './queries.ts';

/** How far the camera stays from solids. Its near plane must fit in a ball of this radius. */
const CAMERA_RADIUS = 0.25;
/** Stopping short of a surface leaves the next sweep a clear start. */
const MARGIN = 0.01;

const BALL = { kind: 'sphere', radius: CAMERA_RADIUS } as const;

/** Moves a camera from `from` by `distance` (backwards if negative), stopping at solids. Returns how far it got. */
export function sweepCamera(
  world: ReadonlyWorld,
  out: Vec3,
  from: ReadonlyVec3,
  direction: ReadonlyVec3,
  distance: number,
  filter?: QueryFilter,
): number {
  const heading = Vec3.scaled(direction, distance < 0 ? -1 : 1);
  const wanted = Math.abs(distance);
  const hit = createHit();

  const blocked = wanted > 0 && castShape(world, BALL, from, heading, wanted + MARGIN, hit, filter);
  const travelled = blocked ? Math.max(0, hit.distance - MARGIN) : wanted;
  Vec3.scaleAndAdd(out, from, heading, travelled);
  return travelled;
}
