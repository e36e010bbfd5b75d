// What a moving car does to the enemies in its way. They have no bodies, so physics would let it pass through them.

import { type Entity, Quat, type TickContext, Transform, toTicks, Vec3 } from 'retake-engine';
import { Body } from 'retake-engine/physics';
import { Damage, Health } from '../damage.ts';
import { enemiesNear } from '../enemies/index.ts';
import { CarTuning, driverOf } from './car-state.ts';

/** From the car's origin to the feet of an enemy that it touches, in metres. */
const TOUCH = { x: 1.35, y: 1.5, z: 2.2 };
/** An enemy that survives is under the car for several ticks, which count as one blow. */
const BLOW_SECONDS = 0.4;
const BLOW_HEIGHT = 0.8;

export function ramEnemies({ world, emit }: TickContext, car: Entity): void {
  const { ramSpeed, ramDamage } = world.tuning(CarTuning);
  const velocity = world.store(Body).velocity.get(car);
  const speed = Vec3.lengthXZ(velocity);
  if (speed <= ramSpeed) return;

  const { position, rotation } = world.get(car, Transform);
  const direction = Vec3.normalized(Vec3.horizontal(velocity));

  for (const target of enemiesNear(world, position, TOUCH.x + TOUCH.z)) {
    const feet = world.store(Transform).position.get(target);
    const [x, y, z] = Vec3.rotated(Vec3.difference(feet, position), Quat.inverse(rotation)).map(Math.abs);
    const isFresh = world.tick - world.store(Health).hurtAtTick[target] > toTicks(BLOW_SECONDS);
    if (x > TOUCH.x || y > TOUCH.y || z > TOUCH.z || !isFresh) continue;

    const point = Vec3.raised(feet, BLOW_HEIGHT);
    emit(Damage, {
      target,
      by: driverOf(world, car),
      amount: ramDamage * speed,
      point,
      direction,
      knockback: speed,
      staggers: true,
      cause: 'car',
    });
  }
}
