// Works out what each moving body may touch soon, and has that scenery put into the stepped world.

import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { TickContext } from '../../sim/rules/definition.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import type { BodyPlan } from '../body-plan.ts';
import { type Bounds, placeBounds, sweepBounds } from '../bounds.ts';
import { Body, Physics, PhysicsTuning } from '../rapier-world.ts';
import { fromVector } from '../shapes.ts';
import { sagOf, Vehicle, Wheel } from '../vehicles/vehicle.ts';
import type { MovingBodies } from './nearby-pieces.ts';

/** Allows for a blow within the step, in metres. */
const MARGIN = 0.2;
/** Rays find a new piece only after a step, so it must come a tick early. */
const TICKS_AHEAD = 2;

/** All that a body's colliders pass through in `ticks` at its present speeds, and `margin` metres more. */
export function pathBounds(
  world: ReadonlyWorld,
  entity: Entity,
  plan: BodyPlan,
  ticks: number,
  margin: number,
): Bounds {
  const { position, rotation } = world.store(Transform);
  const { velocity, spin } = world.store(Body);
  const seconds = ticks * TICK_SECONDS;
  const swing = Vec3.length(plan.bounds.half) * Math.min(1, Vec3.length(spin.get(entity)) * seconds);

  const now = placeBounds(plan.bounds, position.get(entity), rotation.get(entity));
  return sweepBounds(now, Vec3.scaled(velocity.get(entity), seconds), margin + swing);
}

/** Rapier looks for a kinematic body's contacts where it was, and then moves it. */
function fromLastStep(world: ReadonlyWorld, entity: Entity, region: Bounds): Bounds {
  const last = fromVector(world.resource(Physics).bodyOf(entity).translation());
  return sweepBounds(region, Vec3.difference(last, world.store(Transform).position.get(entity)), 0);
}

/** By vehicle, how far its wheels' rays go beyond its colliders, or a little more. */
function findWheelReaches(world: ReadonlyWorld): Map<Entity, number> {
  const { vehicle, position, radius } = world.store(Wheel);
  const { gravity } = world.tuning(PhysicsTuning);
  const reaches = new Map<Entity, number>();

  for (const wheel of world.query(Wheel)) {
    const owner = world.resolve(vehicle[wheel]);
    const plan = world.resource(Physics).plans.get(owner);
    if (!plan || !world.has(owner, Vehicle)) continue;

    const { bounds } = plan;
    const offset = Vec3.difference(position.get(wheel), bounds.center);
    const outside = Vec3.length(offset.map((part, axis) => Math.max(0, Math.abs(part) - bounds.half[axis])));
    const reach = outside + radius[wheel] + sagOf(world.get(owner, Vehicle), gravity * Math.abs(plan.gravityScale));
    reaches.set(owner, Math.max(reach, reaches.get(owner) ?? 0));
  }
  return reaches;
}

function movingBodies(world: ReadonlyWorld): MovingBodies {
  const physics = world.resource(Physics);
  const { asleep, velocity, spin } = world.store(Body);
  const wheelReaches = findWheelReaches(world);

  return {
    reachOf(entity) {
      const plan = physics.planOf(entity);
      const path = pathBounds(world, entity, plan, TICKS_AHEAD, MARGIN + (wheelReaches.get(entity) ?? 0));
      const region = plan.type === 'kinematic' ? fromLastStep(world, entity, path) : path;
      return { region, layer: plan.layer, collidesWith: plan.collidesWith };
    },
    isStill: (entity) =>
      asleep[entity] === 1 &&
      !physics.placed.has(entity) &&
      !wheelReaches.has(entity) &&
      Vec3.length(velocity.get(entity)) + Vec3.length(spin.get(entity)) === 0,
  };
}

export function bringSceneryNear({ world }: TickContext): void {
  const { scenery, pieces, plans, rapier } = world.resource(Physics);
  if (scenery.isEmpty && pieces.count === 0) return;

  const entities: Entity[] = [];
  for (const entity of world.query(Body, Transform)) {
    const plan = plans.get(entity);
    // Scenery does not stop a kinematic body, so it matters to one only for the reports.
    const isReported = plan?.type === 'kinematic' && (plan.sensor || plan.reportsContacts || scenery.reportsContacts);
    if (plan?.type === 'dynamic' || isReported) entities.push(entity);
  }
  pieces.update(rapier, scenery, entities, movingBodies(world));
}
