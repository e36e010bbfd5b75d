// Copies what systems wrote into Rapier, and what Rapier worked out into components.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import { Transform } from '../sim/components/transform.ts';
import type { TickContext } from '../sim/rules/definition.ts';
import { applyBodyType, applyLocks, buildBody } from './bodies.ts';
import { type BodyPlan, BodyType, describeCollider, isScenery, scalePlan } from './body-plan.ts';
import { refitCharacter } from './character/character.ts';
import { Body, Physics, SYNCED } from './rapier-world.ts';
import { fromRotation, fromVector, toRotation, toVector } from './shapes.ts';

/** Copies a field into `synced`, and says whether it differed. */
function syncField(
  synced: Float32Array,
  offset: number,
  column: ArrayLike<number>,
  entity: Entity,
  width: number,
): boolean {
  let changed = false;

  for (let part = 0; part < width; part++) {
    const value = column[entity * width + part];
    const index = entity * SYNCED.width + offset + part;
    if (synced[index] === value) continue;

    if (!Number.isFinite(value)) {
      throw new Error(`Entity ${entity} has ${value} in its Transform or Body. Check the system that last wrote them.`);
    }
    synced[index] = value;
    changed = true;
  }
  return changed;
}

/** Replaces only the colliders, so that the body keeps its speed and its joints. */
function applyScale(world: World, entity: Entity, plan: BodyPlan): void {
  const scale = world.store(Transform).scale.get(entity);
  if (scale.every((factor, axis) => factor === plan.scale[axis])) return;

  const physics = world.resource(Physics);
  const scaled = scalePlan(plan, scale);
  if (isScenery(plan)) {
    buildBody(world, entity, scaled);
    return;
  }

  // With `setShape`, a body at rest would keep the contacts of its old size.
  const body = physics.bodyOf(entity);
  for (const collider of physics.collidersOf(entity)) physics.rapier.removeCollider(collider, true);
  for (const collider of scaled.colliders) physics.rapier.createCollider(describeCollider(scaled, collider), body);
  body.recomputeMassPropertiesFromColliders();
  physics.plans.set(entity, scaled);
  physics.placed.add(entity);
}

/** Brings a body up to date with what it is made from. */
function applyChanges(world: World, entity: Entity, plan: BodyPlan): void {
  if (plan.followsScale) applyScale(world, entity, plan);
  applyBodyType(world, entity);
  if (plan.isCapsule) refitCharacter(world, entity);
}

export function pushWrites({ world }: TickContext): void {
  const physics = world.resource(Physics);
  const { synced } = physics;
  const { position, rotation, teleports } = world.store(Transform);
  const { type, velocity, spin } = world.store(Body);

  physics.placed.clear();
  for (const entity of world.query(Body, Transform)) {
    const plan = physics.plans.get(entity);
    if (plan && (plan.followsScale || plan.isCapsule || type[entity] !== BodyType[plan.type])) {
      applyChanges(world, entity, plan);
      if (!physics.plans.has(entity)) continue;
    }

    const moved = syncField(synced, SYNCED.position, position, entity, 3);
    const turned = syncField(synced, SYNCED.rotation, rotation, entity, 4);

    if ((moved || turned) && physics.scenery.solidsOf(entity)) {
      buildBody(world, entity, physics.planOf(entity));
    } else if (moved || turned) {
      const body = physics.bodyOf(entity);
      const teleported = syncField(synced, SYNCED.teleports, teleports, entity, 1);
      const translation = toVector(position.get(entity));
      const orientation = toRotation(rotation.get(entity));

      if (type[entity] === BodyType.kinematic && !teleported) {
        body.setNextKinematicTranslation(translation);
        body.setNextKinematicRotation(orientation);
      } else {
        body.setTranslation(translation, true);
        body.setRotation(orientation, true);
        physics.placed.add(entity);
      }
    }

    if (type[entity] !== BodyType.dynamic) continue;
    if (plan) applyLocks(world, entity, plan);
    if (syncField(synced, SYNCED.velocity, velocity, entity, 3)) {
      physics.bodyOf(entity).setLinvel(toVector(velocity.get(entity)), true);
    }
    if (syncField(synced, SYNCED.spin, spin, entity, 3)) {
      physics.bodyOf(entity).setAngvel(toVector(spin.get(entity)), true);
    }
  }
  for (const entity of physics.unstepped) physics.placed.add(entity);
}

export function pullResults({ world }: TickContext): void {
  const physics = world.resource(Physics);
  const { synced } = physics;
  const { position, rotation } = world.store(Transform);
  const { type, velocity, spin, asleep } = world.store(Body);
  const active = physics.findActive();

  for (const entity of world.query(Body, Transform)) {
    if (type[entity] !== BodyType.dynamic || (asleep[entity] && !active[entity])) continue;

    const body = physics.bodyOf(entity);
    const sleeping = body.isSleeping();
    if (sleeping && asleep[entity]) continue;

    asleep[entity] = Number(sleeping);
    position.set(entity, fromVector(body.translation()));
    rotation.set(entity, fromRotation(body.rotation()));
    velocity.set(entity, fromVector(body.linvel()));
    spin.set(entity, fromVector(body.angvel()));

    syncField(synced, SYNCED.position, position, entity, 3);
    syncField(synced, SYNCED.rotation, rotation, entity, 4);
    syncField(synced, SYNCED.velocity, velocity, entity, 3);
    syncField(synced, SYNCED.spin, spin, entity, 3);
  }
}
