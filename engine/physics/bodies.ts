// Giving entities rigid bodies, and pushing them.

import type { Entity } from '../ecs/component.ts';
import { enumName } from '../ecs/enums.ts';
import type { ReadonlyWorld, World } from '../ecs/world.ts';
import type { ReadonlyVec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { AXES, type BodyOptions, type BodyPlan, BodyType, checkPlan, planBody } from './body-plan.ts';
import { checkFinite, checkRotation } from './checks.ts';
import { Body, Physics, SYNCED } from './rapier-world.ts';
import { fromVector, toVector } from './shapes.ts';

/** Throws unless the entity has a `Transform` at which a body can be put. */
export function checkPlace(world: ReadonlyWorld, entity: Entity): void {
  const { position, rotation } = world.get(entity, Transform);

  checkFinite(`The Transform of entity ${entity}`, position);
  checkRotation(`The Transform of entity ${entity}`, rotation);
}

/** Builds a body at an entity's `Transform`, at rest. */
export function buildBody(world: World, entity: Entity, plan: BodyPlan): void {
  const physics = world.resource(Physics);
  const { position, rotation, teleports } = world.get(entity, Transform);
  checkPlace(world, entity);

  physics.add(entity, plan, position, rotation);
  physics.synced.set([...position, ...rotation, 0, 0, 0, 0, 0, 0, teleports], entity * SYNCED.width);
  world.add(entity, Body, { type: BodyType[plan.type] });
}

/** Gives an entity a body at its `Transform`, in place of any that it has. Despawning the entity removes it. */
export function addBody(world: World, entity: Entity, options: BodyOptions): void {
  // Planning a hull calls Rapier, so a missing `loadPhysics` is named first.
  world.resource(Physics);
  buildBody(world, entity, planBody(options, world.get(entity, Transform).scale));
}

/** Whether physics moves this entity now. A write to `Body.type` counts from the next step. */
export function isDynamic(world: ReadonlyWorld, entity: Entity): boolean {
  return world.resource(Physics).plans.get(entity)?.type === 'dynamic';
}

/** Whether a body has been teleported since the last step. */
export function wasTeleported(world: ReadonlyWorld, entity: Entity): boolean {
  const stepped = world.resource(Physics).synced[entity * SYNCED.width + SYNCED.teleports];
  return stepped !== world.store(Transform).teleports[entity];
}

/** Builds the body again if `Body.type` has been written. One that becomes dynamic keeps `velocity` and `spin`. */
export function applyBodyType(world: World, entity: Entity): void {
  const plan = world.resource(Physics).plans.get(entity);
  const written = world.store(Body).type[entity];
  if (!plan || written === BodyType[plan.type]) return;

  const type = enumName(BodyType, written) as BodyPlan['type'] | undefined;
  if (!type)
    throw new Error(`Body.type of entity ${entity} cannot be ${written}. Write one of the values of BodyType.`);
  if (plan.isCapsule) {
    throw new Error(`Entity ${entity} is a character, so Body.type cannot change. Remove Character and call addBody.`);
  }

  const { velocity, spin } = world.get(entity, Body);
  buildBody(world, entity, checkPlan({ ...plan, type, wasRetyped: true }));
  if (type === 'dynamic') world.set(entity, Body, { velocity, spin });
}

/** Rapier's locks stop forces, but not a velocity that is given outright. */
export function applyLocks(world: World, entity: Entity, { lockPosition, lockRotation }: BodyPlan): void {
  if (lockPosition.length === 0 && lockRotation.length === 0) return;

  const { velocity, spin } = world.store(Body);
  for (const axis of lockPosition) velocity[entity * 3 + AXES.indexOf(axis)] = 0;
  for (const axis of lockRotation) spin[entity * 3 + AXES.indexOf(axis)] = 0;
}

/** Kicks a dynamic body, in kg·m/s, at a point in the world or at its centre. Anything else is left alone. */
export function applyImpulse(world: World, entity: Entity, impulse: ReadonlyVec3, at?: ReadonlyVec3): void {
  if (world.store(Body).type[entity] !== BodyType.dynamic) return;

  checkFinite('An impulse', [impulse[0], impulse[1], impulse[2]]);
  if (at) checkFinite("An impulse's point", [at[0], at[1], at[2]]);
  applyBodyType(world, entity);
  applyLocks(world, entity, world.resource(Physics).planOf(entity));

  const body = world.resource(Physics).bodyOf(entity);
  const { velocity, spin } = world.store(Body);
  body.setLinvel(toVector(velocity.get(entity)), true);
  body.setAngvel(toVector(spin.get(entity)), true);

  if (at) body.applyImpulseAtPoint(toVector(impulse), toVector(at), true);
  else body.applyImpulse(toVector(impulse), true);

  velocity.set(entity, fromVector(body.linvel()));
  spin.set(entity, fromVector(body.angvel()));
}
