// Places as a mechanism sees them: relative to its origin and its turn.

import {
  type Entity,
  Quat,
  type ReadonlyQuat,
  type ReadonlyVec3,
  type ReadonlyWorld,
  Transform,
  Vec3,
} from 'retake-engine';

export interface Frame {
  readonly at: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
}

export function frameOf(world: ReadonlyWorld, entity: Entity): Frame {
  const { position, rotation } = world.store(Transform);
  return { at: position.get(entity), rotation: rotation.get(entity) };
}

export function toWorld({ at, rotation }: Frame, local: ReadonlyVec3): Vec3 {
  return Vec3.sum(at, Vec3.rotated(local, rotation));
}

export function toLocal({ at, rotation }: Frame, place: ReadonlyVec3): Vec3 {
  return Vec3.rotated(Vec3.difference(place, at), Quat.inverse(rotation));
}

/** Feet this far below a floor, in metres, still count as on it. */
const SUNK = 0.5;

/** Whether feet are within a box that stands on the frame's origin. */
export function standsWithin(frame: Frame, [width, height, depth]: ReadonlyVec3, feet: ReadonlyVec3): boolean {
  const [x, y, z] = toLocal(frame, feet);
  return Math.abs(x) < width / 2 && Math.abs(z) < depth / 2 && y > -SUNK && y < height;
}
