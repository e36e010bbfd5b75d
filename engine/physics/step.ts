// The `physics` system: hands Rapier what systems wrote, steps it, and mirrors the result into components.

import type RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../ecs/component.ts';
import { u32 } from '../ecs/fields.ts';
import { Transform } from '../sim/components/transform.ts';
import { defineEvent } from '../sim/events.ts';
import { defineSystem, type TickContext } from '../sim/rules/definition.ts';
import { pullJoints, pushJoints } from './joints/step.ts';
import { BODY_TYPES, Body, Physics, PhysicsTuning, type RapierWorld, SYNCED } from './rapier-world.ts';
import { fromRotation, fromVector, toRotation, toVector } from './shapes.ts';
import { pullVehicles, pushVehicles } from './vehicles/step.ts';

/** Two entities' colliders began to touch. If just one is a sensor, it is `a`. */
export const Enter = defineEvent('engine.Enter', { a: u32(), b: u32() });
/** Two entities' colliders parted. One that has been despawned is 0. */
export const Exit = defineEvent('engine.Exit', { a: u32(), b: u32() });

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

function pushWrites({ world }: TickContext): void {
  const physics = world.resource(Physics);
  const { synced } = physics;
  const { position, rotation, teleports } = world.store(Transform);
  const { type, velocity, spin } = world.store(Body);

  for (const entity of world.query(Body, Transform)) {
    const moved = syncField(synced, SYNCED.position, position, entity, 3);
    const turned = syncField(synced, SYNCED.rotation, rotation, entity, 4);

    if (moved || turned) {
      const body = physics.bodyOf(entity);
      const teleported = syncField(synced, SYNCED.teleports, teleports, entity, 1);
      const translation = toVector(position.get(entity));
      const orientation = toRotation(rotation.get(entity));

      if (type[entity] === BODY_TYPES.kinematic && !teleported) {
        body.setNextKinematicTranslation(translation);
        body.setNextKinematicRotation(orientation);
      } else {
        body.setTranslation(translation, true);
        body.setRotation(orientation, true);
      }
    }

    if (type[entity] !== BODY_TYPES.dynamic) continue;
    if (syncField(synced, SYNCED.velocity, velocity, entity, 3)) {
      physics.bodyOf(entity).setLinvel(toVector(velocity.get(entity)), true);
    }
    if (syncField(synced, SYNCED.spin, spin, entity, 3)) {
      physics.bodyOf(entity).setAngvel(toVector(spin.get(entity)), true);
    }
  }
}

function pullResults({ world }: TickContext): void {
  const physics = world.resource(Physics);
  const { synced } = physics;
  const { position, rotation } = world.store(Transform);
  const { type, velocity, spin, asleep } = world.store(Body);
  const active = physics.findActive();

  for (const entity of world.query(Body, Transform)) {
    if (type[entity] !== BODY_TYPES.dynamic || (asleep[entity] && !active[entity])) continue;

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

/** `World.step` does the same, and then walks every body and collider in search of soft bodies, which we never make. */
export function stepPipeline(rapier: RAPIER.World, contacts: RAPIER.EventQueue): void {
  rapier.physicsPipeline.step(
    rapier.gravity,
    rapier.integrationParameters,
    rapier.islands,
    rapier.broadPhase,
    rapier.narrowPhase,
    rapier.bodies,
    rapier.colliders,
    rapier.softBodies,
    rapier.impulseJoints,
    rapier.multibodyJoints,
    rapier.ccdSolver,
    contacts,
  );
}

/** Rapier reuses slots, so the handle of a removed collider can find another one. */
function findCollider({ rapier }: RapierWorld, handle: number): RAPIER.Collider | undefined {
  const collider = rapier.getCollider(handle);
  return collider?.handle === handle ? collider : undefined;
}

function reportContacts(physics: RapierWorld, emit: TickContext['emit']): void {
  physics.contacts.drainCollisionEvents((firstHandle, secondHandle, started) => {
    const pair = [findCollider(physics, firstHandle), findCollider(physics, secondHandle)];
    if (pair[1]?.isSensor()) pair.reverse();

    const a = physics.entityOf(pair[0]?.parent() ?? null);
    const b = physics.entityOf(pair[1]?.parent() ?? null);
    emit(started ? Enter : Exit, { a, b });
  });
}

function solve({ world }: TickContext): void {
  const { rapier, contacts, unstepped } = world.resource(Physics);

  rapier.gravity.y = -world.tuning(PhysicsTuning).gravity;
  stepPipeline(rapier, contacts);
  unstepped.length = 0;
}

/** Advances every body by one tick. Queries see a moved body at its new place only after this has run. */
export const physics = defineSystem('physics', (context) => {
  const { world, emit, span } = context;

  span('push writes', pushWrites);
  pushJoints(context);
  pushVehicles(context);
  span('solve', solve);
  span('pull results', pullResults);
  pullJoints(context);
  pullVehicles(context);
  reportContacts(world.resource(Physics), emit);
});
