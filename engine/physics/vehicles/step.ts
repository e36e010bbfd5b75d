// The vehicles' parts of the `physics` system.

import type { Entity } from '../../ecs/component.ts';
import type { World } from '../../ecs/world.ts';
import { hypot } from '../../math/scalar.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { TickContext } from '../../sim/rules/definition.ts';
import { isDynamic } from '../bodies.ts';
import { checkFinite } from '../checks.ts';
import { Body, Physics, PhysicsTuning } from '../rapier-world.ts';
import { fromRotation, fromVector, toVector } from '../shapes.ts';
import type { Chassis, WheelContact } from './controller.ts';
import { applyForces, groundVelocityOf } from './forces.ts';
import { handlingOf } from './handling.ts';
import { moveWheel, placeWheel } from './place-wheel.ts';
import { checkRanges, spanOf, Vehicle, Wheel } from './vehicle.ts';

/** The share of its spin that a wheel in the air keeps each tick. */
const FREE_SPIN_KEPT = 0.99;

/** The wheels of each vehicle. A wheel whose vehicle is gone is under 0. */
function groupWheels(world: World): Map<Entity, Entity[]> {
  const { vehicle } = world.store(Wheel);
  const groups = new Map<Entity, Entity[]>();

  for (const wheel of world.query(Wheel)) {
    const named = world.resolve(vehicle[wheel]);
    const owner = named && world.has(named, Vehicle) && world.has(named, Transform) ? named : 0;
    groups.set(owner, [...(groups.get(owner) ?? []), wheel]);
  }
  return groups;
}

/** Systems and the inspector write these components freely, and a bad number would disable the body in silence. */
function readChassis(world: World, entity: Entity, wheelEntities: readonly Entity[]): Chassis {
  const body = world.resource(Physics).bodyOf(entity);
  const vehicle = world.get(entity, Vehicle);
  const wheels = wheelEntities.map((wheel) => world.get(wheel, Wheel));

  checkRanges(`The Vehicle of entity ${entity}`, Vehicle.schema, vehicle);
  for (const [index, wheel] of wheels.entries()) {
    checkRanges(`The Wheel of entity ${wheelEntities[index]}`, Wheel.schema, wheel);
    checkFinite("A Wheel's position", wheel.position);
  }

  const gravity = world.tuning(PhysicsTuning).gravity * body.gravityScale();
  const handling = handlingOf(vehicle, spanOf(wheels, 2), gravity);
  return { body, vehicle, wheels, handling, gravity };
}

function recordWheel(world: World, wheel: Entity, { body, vehicle, handling }: Chassis, contact?: WheelContact): void {
  const { steers, hasHandbrake, radius, spin } = world.store(Wheel);
  const steerAngle = handling.steerAngle * steers[wheel];
  const isLocked = vehicle.handbrake && hasHandbrake[wheel] === 1;

  if (!contact) {
    world.set(wheel, Wheel, {
      steerAngle,
      grounded: false,
      skid: 0,
      spin: isLocked ? 0 : spin[wheel] * FREE_SPIN_KEPT,
    });
    return;
  }

  const velocity = Vec3.difference(fromVector(body.velocityAtPoint(toVector(contact.point))), vehicle.groundVelocity);
  const heading = Quat.product(fromRotation(body.rotation()), Quat.euler(steerAngle));
  const [sideways, , backwards] = Vec3.rotated(velocity, Quat.inverse(heading));

  world.set(wheel, Wheel, {
    steerAngle,
    grounded: true,
    contact: contact.point,
    normal: contact.normal,
    skid: hypot(sideways, isLocked ? backwards : 0),
    spin: isLocked ? 0 : -backwards / radius[wheel],
  });
}

function pushVehicle(world: World, entity: Entity, wheels: readonly Entity[]): void {
  const chassis = readChassis(world, entity, wheels);
  const contacts = applyForces(world.resource(Physics), chassis);
  const touching = contacts.filter((contact) => contact !== undefined);

  for (const [index, wheel] of wheels.entries()) recordWheel(world, wheel, chassis, contacts[index]);
  world.set(entity, Vehicle, {
    steering: chassis.handling.steering,
    grounded: touching.length > 0,
    groundVelocity: groundVelocityOf(touching),
  });
}

function pullVehicle(world: World, entity: Entity, wheels: readonly Entity[]): void {
  const { speed, groundVelocity } = world.store(Vehicle);
  const forward = Vec3.rotated([0, 0, -1], world.store(Transform).rotation.get(entity));

  world.resource(Physics).bodyOf(entity).resetForces(false);
  speed[entity] = Vec3.dot(
    Vec3.difference(world.store(Body).velocity.get(entity), groundVelocity.get(entity)),
    forward,
  );
  for (const wheel of wheels) moveWheel(world, wheel, entity);
}

/** Gives each vehicle the forces of its springs and tyres. It never sleeps, since no contact would wake it. */
export function pushVehicles({ world }: TickContext): void {
  if (!world.first(Wheel)) return;

  for (const [entity, wheels] of groupWheels(world)) if (isDynamic(world, entity)) pushVehicle(world, entity, wheels);
}

/** Brings the wheels to where their vehicles now are. */
export function pullVehicles({ world }: TickContext): void {
  if (!world.first(Wheel)) return;

  for (const [entity, wheels] of groupWheels(world)) {
    if (isDynamic(world, entity)) pullVehicle(world, entity, wheels);

    for (const wheel of wheels) {
      if (entity) placeWheel(world, wheel, entity);
      else world.despawn(wheel);
    }
  }
}
