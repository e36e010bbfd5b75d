// Sets a character's velocity for running and jumping, and turns it the way that it goes. `moveCharacter` moves it.

import type { Entity } from '../../ecs/component.ts';
import type { World } from '../../ecs/world.ts';
import { clamp } from '../../math/scalar.ts';
import { atan2, wrapAngle } from '../../math/trig.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import { checkFinite, checkNotNegative, checkNumber } from '../checks.ts';
import { PhysicsTuning } from '../rapier-world.ts';
import { Character } from './character.ts';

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
  checkFinite("A character's direction", [direction[0], direction[2]]);
  checkNumber("A character's speed", speed);
  if (acceleration !== Infinity) checkNumber("A character's acceleration", acceleration);

  const { velocity } = world.store(Character);
  const change = Vec3.horizontal(Vec3.difference(Vec3.scaled(direction, speed), velocity.get(entity)));
  const needed = Vec3.length(change);

  if (needed > 0) velocity.add(entity, change, Math.min(1, (acceleration * TICK_SECONDS) / needed));
}

/** Sends a character up fast enough to rise by `height` metres, whether or not it is on the ground. */
export function jumpCharacter(world: World, entity: Entity, height: number): void {
  checkNotNegative("A jump's height", height);
  world.store(Character).velocity.setY(entity, Math.sqrt(2 * world.tuning(PhysicsTuning).gravity * height));
}

/** Turns a character one tick's worth towards where it is going. Its front is -Z. */
export function faceMotion(world: World, entity: Entity, radiansPerSecond = 12): void {
  const { rotation } = world.store(Transform);
  const velocity = world.store(Character).velocity.get(entity);
  if (Vec3.lengthXZ(velocity) < STANDING_SPEED) return;

  const heading = 2 * atan2(rotation.y(entity), rotation.w(entity));
  const error = wrapAngle(atan2(-velocity[0], -velocity[2]) - heading);
  const most = radiansPerSecond * TICK_SECONDS;
  rotation.set(entity, Quat.euler(heading + clamp(error, -most, most)));
}
