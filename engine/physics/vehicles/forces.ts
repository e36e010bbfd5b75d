// What a vehicle needs beyond Rapier's controller: moving ground, parking, lean, stability and weight on the ground.

import { clamp } from '../../math/scalar.ts';
import { Vec3 } from '../../math/vector.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import type { RapierWorld } from '../rapier-world.ts';
import { fromRotation, fromVector, toVector } from '../shapes.ts';
import { type Chassis, runController, type WheelContact } from './controller.ts';
import { spanOf } from './vehicle.ts';

/** The most speed, in m/s, that a wheel's load gives a loose body in a tick. More would shoot a light one away. */
const HARDEST_PRESS = 1.5;

/** The mean velocity of the kinematic bodies at these contacts. Rapier's controller takes them to stand still. */
export function groundVelocityOf(contacts: readonly WheelContact[]): Vec3 {
  const mean = Vec3.create();

  for (const { ground, point } of contacts) {
    if (!ground?.isKinematic()) continue;
    Vec3.scaleAndAdd(mean, mean, fromVector(ground.velocityAtPoint(toVector(point))), 1 / contacts.length);
  }
  return mean;
}

/** Rapier's tyres only slow a slide, so they creep down any slope. This is the change of velocity that ends it. */
function parkingHold({ body, vehicle, gravity }: Chassis, contacts: readonly WheelContact[], velocity: Vec3): Vec3 {
  const support = contacts.reduce((sum, { normal, load }) => Vec3.moved(sum, normal, load), Vec3.create());
  const normal = Vec3.normalized(support);
  const coming = Vec3.raised(velocity, -gravity * TICK_SECONDS);
  const slide = Vec3.moved(coming, normal, -Vec3.dot(coming, normal));

  const strongest = (vehicle.grip * Vec3.length(support)) / body.mass();
  return Vec3.length(slide) <= strongest ? Vec3.scaled(slide, -1) : Vec3.create();
}

/**
 * Rapier's tyres push sideways nearly at the centre of mass and forwards at the ground, so a turn hardly rolls a body
 * and the brakes tip a tall one onto its nose. This gives both pushes the levers that `lean` asks for.
 */
function leanBody({ body, vehicle, wheels }: Chassis, contacts: readonly WheelContact[]): void {
  const treadHeight = wheels.reduce((sum, { position, radius }) => sum + position[1] - radius, 0) / wheels.length;
  const forwards = contacts.reduce((sum, contact) => sum + contact.forwards, 0);
  const sideways = contacts.reduce((sum, contact) => sum + contact.sideways, 0);
  const pitch = forwards * ((vehicle.lean * spanOf(wheels, 2)) / 2 - (body.localCom().y - treadHeight));
  const roll = (sideways * vehicle.lean * spanOf(wheels, 0)) / 2;

  body.applyTorqueImpulse(toVector(Vec3.rotated([pitch, 0, roll], fromRotation(body.rotation()))), true);
}

/** Keys cannot catch a slide as a steering wheel can, so the tyres help. */
function dampSpin({ body, vehicle, wheels, handling }: Chassis, contacts: readonly WheelContact[]): void {
  const up = Vec3.rotated([0, 1, 0], fromRotation(body.rotation()));
  const spin = fromVector(body.angvel());
  const turnRate = Vec3.dot(spin, up);
  const excess = turnRate - clamp(turnRate, Math.min(0, handling.turnRate), Math.max(0, handling.turnRate));
  const share = (vehicle.stability * TICK_SECONDS * contacts.length) / wheels.length;

  body.setAngvel(toVector(Vec3.moved(spin, up, -excess * share)), true);
}

/** The front wheels leave a ramp first, so every jump starts as a dive. */
function dampTumble({ body, vehicle }: Chassis): void {
  const spin = fromVector(body.angvel());
  body.setAngvel(toVector(Vec3.moved(spin, Vec3.horizontal(spin), -vehicle.stability * TICK_SECONDS)), true);
}

function pressGround({ ground, point, normal, load }: WheelContact): void {
  if (!ground?.isDynamic()) return;

  const impulse = Math.min(load, HARDEST_PRESS * ground.mass());
  ground.applyImpulseAtPoint(toVector(Vec3.scaled(normal, -impulse)), toVector(point), true);
}

/** Loads the body with this tick's forces, which the caller resets after the step. Returns each wheel's contact. */
export function applyForces(physics: RapierWorld, chassis: Chassis): (WheelContact | undefined)[] {
  const { body, vehicle, handling } = chassis;
  const velocity = body.linvel();
  const overGround = Vec3.difference(fromVector(velocity), vehicle.groundVelocity);

  body.setLinvel(toVector(overGround), true);
  const contacts = runController(physics, chassis);
  const touching = contacts.filter((contact) => contact !== undefined);
  const reached = fromVector(body.linvel());

  const wanted = handling.parked ? Vec3.sum(reached, parkingHold(chassis, touching, reached)) : reached;

  // Gravity acts throughout the step. Only a force balances it exactly; after an impulse, a body at rest has speed.
  body.setLinvel(velocity, true);
  body.addForce(toVector(Vec3.scaled(Vec3.difference(wanted, overGround), body.mass() / TICK_SECONDS)), true);

  leanBody(chassis, touching);
  if (touching.length > 0) dampSpin(chassis, touching);
  else dampTumble(chassis);
  for (const contact of touching) pressGround(contact);
  return contacts;
}
