// Where a joint's two ends are in the world, and the position that follows from them.

import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { atan2, wrapAngle } from '../../math/trig.ts';
import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { hasLength, Joint, JointKind, turns } from './joint.ts';

/** A point, and a rotation whose X is the joint's axis. */
export interface Frame {
  readonly point: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
}

export const AXIS: ReadonlyVec3 = [1, 0, 0];

/** The shortest turn from `AXIS` to a unit vector. */
export function rotationOnto([x, y, z]: ReadonlyVec3): Quat {
  const isOpposite = x < 0 && y === 0 && z === 0;
  return isOpposite ? [0, 1, 0, 0] : Quat.normalize(Quat.create(), [0, -z, y, 1 + x]);
}

/** From an entity's space into the world's. Entity 0 is the world itself. */
export function toWorld(world: ReadonlyWorld, entity: Entity, frame: Frame): Frame {
  if (!entity) return frame;

  const { position, rotation } = world.store(Transform);
  const turn = rotation.get(entity);
  return {
    point: Vec3.sum(position.get(entity), Vec3.rotated(frame.point, turn)),
    rotation: Quat.product(turn, frame.rotation),
  };
}

export function toLocal(world: ReadonlyWorld, entity: Entity, frame: Frame): Frame {
  if (!entity) return frame;

  const { position, rotation } = world.store(Transform);
  const back = Quat.inverse(rotation.get(entity));
  return {
    point: Vec3.rotated(Vec3.difference(frame.point, position.get(entity)), back),
    rotation: Quat.product(back, frame.rotation),
  };
}

/** A joint's two frames, each in its own body's space. */
export function localFrames(world: ReadonlyWorld, joint: Entity): { body: Frame; base: Frame } {
  const { anchor, frame, baseAnchor, baseFrame } = world.store(Joint);

  return {
    body: { point: anchor.get(joint), rotation: Quat.normalize(Quat.create(), frame.get(joint)) },
    base: { point: baseAnchor.get(joint), rotation: Quat.normalize(Quat.create(), baseFrame.get(joint)) },
  };
}

export function worldFrames(world: ReadonlyWorld, joint: Entity): { body: Frame; base: Frame } {
  const { body, base } = world.store(Joint);
  const local = localFrames(world, joint);

  return {
    body: toWorld(world, world.resolve(body[joint]), local.body),
    base: toWorld(world, world.resolve(base[joint]), local.base),
  };
}

/** What `Joint.position` should hold, from the bodies' `Transform`s. */
export function measureJoint(world: ReadonlyWorld, joint: Entity): number {
  const kind = world.store(Joint).kind[joint];
  if (kind === JointKind.fixed) return 0;

  const { body, base } = worldFrames(world, joint);
  if (hasLength(kind)) return Vec3.distance(body.point, base.point);
  if (!turns(kind)) return Vec3.dot(Vec3.difference(body.point, base.point), Vec3.rotated(AXIS, base.rotation));

  const [x, , , w] = Quat.product(Quat.inverse(base.rotation), body.rotation);
  return wrapAngle(2 * atan2(x, w));
}

/** Whether an entity that the joint ties has been despawned. */
export function isOrphaned(world: ReadonlyWorld, joint: Entity): boolean {
  const { body, base } = world.store(Joint);
  return !world.resolve(body[joint]) || (base[joint] !== 0 && !world.resolve(base[joint]));
}
