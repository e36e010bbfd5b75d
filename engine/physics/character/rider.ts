// What a character takes from the ground that it stands on: its place, its turning and its speed.

import { defineComponent, type Entity } from '../../ecs/component.ts';
import { f32, ref, vec3 } from '../../ecs/fields.ts';
import type { ReadonlyWorld, World } from '../../ecs/world.ts';
import { atan2 } from '../../math/trig.ts';
import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { Physics } from '../rapier-world.ts';
import { fromRotation, fromVector } from '../shapes.ts';

/** Makes a character keep the ground's velocity when it leaves, turn with it, ride loose bodies and weigh on them. */
export const Rider = defineComponent('engine.Rider', {
  mass: f32(80, { unit: 'kg' }),
  /** What it stands on. Physics writes this and the rest. */
  ground: ref(),
  /** The ground's, which it keeps in the air until it lands. `Character.velocity` is on top of it. */
  velocity: vec3(),
  /** How far the ground turned it in the last tick, for a view that should follow. */
  turned: f32(0, { unit: 'rad' }),
  /** How fast its weight is coming down on a loose body. */
  sinkSpeed: f32(0, { unit: 'm/s' }),
});

export interface Pose {
  readonly position: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
}

/** Where Rapier has a body, which for a kinematic one is where the last step left it. */
export function steppedPose(world: ReadonlyWorld, entity: Entity): Pose {
  const body = world.resource(Physics).bodyOf(entity);
  return { position: fromVector(body.translation()), rotation: fromRotation(body.rotation()) };
}

/** Where a point goes that is fixed to a body. */
export function carriedPoint(point: ReadonlyVec3, from: Pose, to: Pose): Vec3 {
  const local = Vec3.rotated(Vec3.difference(point, from.position), Quat.inverse(from.rotation));
  return Vec3.sum(Vec3.rotated(local, to.rotation), to.position);
}

/** Turns a rider about the upright by as much as its ground has turned. */
export function turnWithGround(world: World, entity: Entity, from: Pose, to: Pose): void {
  if (from.rotation.every((part, index) => part === to.rotation[index])) return;

  const { rotation } = world.store(Transform);
  const [, y, , w] = Quat.product(to.rotation, Quat.inverse(from.rotation));
  const turned = 2 * (w < 0 ? atan2(-y, -w) : atan2(y, w));
  const heading = Quat.product(Quat.euler(turned), rotation.get(entity));

  rotation.set(entity, Quat.normalize(heading, heading));
  world.store(Rider).turned[entity] = turned;
}
