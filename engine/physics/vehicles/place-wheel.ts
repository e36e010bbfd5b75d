// Where a wheel is in the picture: on its spring, steered and spun.

import type { Entity } from '../../ecs/component.ts';
import type { World } from '../../ecs/world.ts';
import { approach, clamp } from '../../math/scalar.ts';
import { wrapAngle } from '../../math/trig.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import { PhysicsTuning } from '../rapier-world.ts';
import { sagOf, Vehicle, Wheel } from './vehicle.ts';

/** How fast a wheel drops when the ground falls away, in m/s. */
const DROP_SPEED = 2;
/** Ground whose normal has less than this along the spring says nothing of the wheel's height. */
const LEAST_FACING = 0.1;

/** Spins a wheel and moves it along its spring. Its ray was cast before the body moved, so the height is found anew. */
export function moveWheel(world: World, wheel: Entity, vehicle: Entity): void {
  const body = world.get(vehicle, Transform);
  const settings = world.get(vehicle, Vehicle);
  const { position, radius, grounded, contact, normal, lift, spin, spinAngle } = world.get(wheel, Wheel);

  const sag = sagOf(settings, world.tuning(PhysicsTuning).gravity);
  const tread = Vec3.sum(body.position, Vec3.rotated(Vec3.raised(position, -radius), body.rotation));
  const facing = Vec3.dot(Vec3.rotated([0, 1, 0], body.rotation), normal);
  const sunk = grounded && facing > LEAST_FACING ? Vec3.dot(Vec3.difference(contact, tread), normal) / facing : -sag;
  const dropped = approach(lift, -sag, DROP_SPEED * TICK_SECONDS);

  world.set(wheel, Wheel, {
    lift: clamp(sunk, dropped, settings.travel),
    spinAngle: wrapAngle(spinAngle + spin * TICK_SECONDS),
  });
}

/** Writes a wheel's `Transform` from its vehicle's. */
export function placeWheel(world: World, wheel: Entity, vehicle: Entity): void {
  const body = world.get(vehicle, Transform);
  const { position, rotation, lift, steerAngle, spinAngle } = world.get(wheel, Wheel);

  world.set(wheel, Transform, {
    position: Vec3.sum(body.position, Vec3.rotated(Vec3.raised(position, lift), body.rotation)),
    rotation: Quat.product(body.rotation, Quat.product(Quat.euler(steerAngle, -spinAngle), rotation)),
    teleports: body.teleports,
  });
}
