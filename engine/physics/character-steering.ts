// Sets a character's velocity for running and jumping, and turns it the way that it goes. `moveCharacter` moves it.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import { clamp, hypot } from '../math/scalar.ts';
import { atan2, wrapAngle } from '../math/trig.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { TICK_SECONDS } from '../sim/time/rate.ts';
import { Character } from './character.ts';
import { PhysicsTuning } from './rapier-world.ts';

/** Slower than this, in m/s, a character keeps its heading. */
const STANDING_SPEED = 0.1;

/** Brings the horizontal velocity one tick nearer to `direction` times `speed`. `acceleration` is in m/s². */
export function steerCharacter(
  world: World,
  entity: Entity,
  direction: ReadonlyVec3,
  speed: number,
  acceleration: number,
): void {
  const column = world.store(Character).velocity;
  const velocity = Vec3.read(Vec3.create(), column, entity);
  const change: Vec3 = [direction[0] * speed - velocity[0], 0, direction[2] * speed - velocity[2]];

  const needed = Vec3.length(change);
  if (needed > 0) Vec3.scaleAndAdd(velocity, velocity, change, Math.min(1, (acceleration * TICK_SECONDS) / needed));
  Vec3.write(column, entity, velocity);
}

/** Sends a character up fast enough to rise by `height` metres, whether or not it is on the ground. */
export function jumpCharacter(world: World, entity: Entity, height: number): void {
  world.store(Character).velocity[entity * 3 + 1] = Math.sqrt(2 * world.tuning(PhysicsTuning).gravity * height);
}

/** Turns a character one tick's worth towards where it is going. Its front is -Z. */
export function faceMotion(world: World, entity: Entity, radiansPerSecond = 12): void {
  const { rotation } = world.store(Transform);
  const velocity = Vec3.read(Vec3.create(), world.store(Character).velocity, entity);
  if (hypot(velocity[0], velocity[2]) < STANDING_SPEED) return;

  const turn = Quat.read(Quat.create(), rotation, entity);
  const heading = 2 * atan2(turn[1], turn[3]);
  const error = wrapAngle(atan2(-velocity[0], -velocity[2]) - heading);
  const most = radiansPerSecond * TICK_SECONDS;
  Quat.write(rotation, entity, Quat.fromAngles(turn, heading + clamp(error, -most, most)));
}
