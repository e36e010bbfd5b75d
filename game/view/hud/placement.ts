// Where a point of the world is in the picture, for the markers that stand over things.

import { clamp, Quat, type ReadonlyVec3, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';

type Camera = FrameContext['scene']['camera'];

/** From -1 to 1 across the picture, with `y` upwards. */
export interface Place {
  x: number;
  y: number;
  /** The point is outside the picture, or nearly, and is held at the edge on its side. */
  readonly isAtEdge: boolean;
}

const OBJECTIVE_EDGE = 0.84;
/** The half sides of the rounded frame that keeps the team's markers out of the HUD's corners. */
const FRAME = { x: 0.9, y: 0.76 };
/** Markers that are nearer than this, in halves of the picture's height, push one another apart. */
const ROOM = { across: 0.3, up: 0.11 };

function inViewOf(camera: Camera, point: ReadonlyVec3): Vec3 {
  return Vec3.rotated(Vec3.difference(point, camera.position), Quat.inverse(camera.rotation));
}

function depthOf(camera: Camera, inView: Vec3): number {
  return Math.max(-inView[2], 1e-3) * Math.tan(camera.fovY / 2);
}

/** What is behind is held at the left or the right. `aspect` is the picture's width over its height. */
export function placeObjective(camera: Camera, point: ReadonlyVec3, aspect: number): Place {
  const inView = inViewOf(camera, point);
  const depth = depthOf(camera, inView);
  const x = (inView[0] || 1e-3) / depth / aspect;
  const y = inView[2] < 0 ? inView[1] / depth : 0;
  const shrink = Math.min(1, OBJECTIVE_EDGE / Math.max(Math.abs(x), Math.abs(y)));

  return { x: x * shrink, y: y * shrink, isAtEdge: shrink < 1 };
}

/** What is behind is held at the bottom, so that the edge reads like the radar. */
export function placeMarker(camera: Camera, point: ReadonlyVec3, aspect: number): Place {
  const inView = inViewOf(camera, point);
  const depth = depthOf(camera, inView);
  const x = inView[0] / depth / aspect;
  const y = (inView[1] - Math.max(0, inView[2])) / depth;
  const reach = ((x / FRAME.x) ** 4 + (y / FRAME.y) ** 4) ** 0.25;
  const shrink = 1 / Math.max(1, reach);

  return { x: x * shrink, y: y * shrink, isAtEdge: reach > 1 };
}

/** Moves `place` up, or down from the top edge, clear of those in `taken`, and adds it to them. */
export function makeRoom(place: Place, taken: Place[], aspect: number): Place {
  const way = place.y > FRAME.y - 2 * ROOM.up ? -1 : 1;

  for (const other of taken.toSorted((a, b) => way * (a.y - b.y))) {
    const overlap = clamp(3 * (1 - (Math.abs(place.x - other.x) * aspect) / ROOM.across), 0, 1);
    if (Math.abs(place.y - other.y) < ROOM.up) place.y += (other.y + way * ROOM.up - place.y) * overlap;
  }
  taken.push(place);
  return place;
}
