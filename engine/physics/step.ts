// The `physics` system: hands Rapier what systems wrote, steps it, and mirrors the result into components.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../ecs/component.ts';
import { u32 } from '../ecs/fields.ts';
import { Transform } from '../sim/components/transform.ts';
import { defineEvent } from '../sim/events.ts';
import { defineSystem, type TickContext } from '../sim/rules/definition.ts';
import { AGREED, BODY_TYPES, Body, Physics, PhysicsTuning, type RapierWorld } from './rapier-world.ts';
import { fromRotation, fromVector, toRotation, toVector } from './shapes.ts';

/** Two entities' colliders began to touch. If just one is a sensor, it is `a`. */
export const Enter = defineEvent('engine.Enter', { a: u32(), b: u32() });
/** Two entities' colliders parted. One that has been despawned is 0. */
export const Exit = defineEvent('engine.Exit', { a: u32(), b: u32() });

// Of Rapier's own classes, so that its functions see one layout, which a collection never drops.
const vector = RAPIER.VectorOps.zeros();
const quaternion = RAPIER.RotationOps.identity();

/** Copies a field into `agreed`, and says whether it differed. */
function agree(
  agreed: Float32Array,
  offset: number,
  column: ArrayLike<number>,
  entity: Entity,
  width: number,
): boolean {
  let changed = false;

  for (let part = 0; part < width; part++) {
    const value = column[entity * width + part];
    const place = entity * AGREED.width + offset + part;
    if (agreed[place] === value) continue;

    if (!Number.isFinite(value)) {
      throw new Error(`Entity ${entity} has ${value} in its Transform or Body. Check the system that last wrote them.`);
    }
    agreed[place] = value;
    changed = true;
  }
  return changed;
}

function pushWrites({ world }: TickContext): void {
  const physics = world.resource(Physics);
  const { agreed } = physics;
  const { position, rotation, teleports } = world.store(Transform);
  const { type, velocity, spin } = world.store(Body);
  const entities = world.query(Body, Transform);

  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    const moved = agree(agreed, AGREED.position, position, entity, 3);
    const turned = agree(agreed, AGREED.rotation, rotation, entity, 4);

    if (moved || turned) {
      const body = physics.bodyOf(entity);
      const teleported = agree(agreed, AGREED.teleports, teleports, entity, 1);
      toVector(vector, position, entity * 3);
      toRotation(quaternion, rotation, entity * 4);

      if (type[entity] === BODY_TYPES.kinematic && !teleported) {
        body.setNextKinematicTranslation(vector);
        body.setNextKinematicRotation(quaternion);
      } else {
        body.setTranslation(vector, true);
        body.setRotation(quaternion, true);
      }
    }

    if (type[entity] !== BODY_TYPES.dynamic) continue;
    if (agree(agreed, AGREED.velocity, velocity, entity, 3)) {
      physics.bodyOf(entity).setLinvel(toVector(vector, velocity, entity * 3), true);
    }
    if (agree(agreed, AGREED.spin, spin, entity, 3)) {
      physics.bodyOf(entity).setAngvel(toVector(vector, spin, entity * 3), true);
    }
  }
}

function pullResults({ world }: TickContext): void {
  const physics = world.resource(Physics);
  const { agreed } = physics;
  const { position, rotation } = world.store(Transform);
  const { type, velocity, spin, asleep } = world.store(Body);
  const active = physics.findActive();
  const entities = world.query(Body, Transform);

  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    if (type[entity] !== BODY_TYPES.dynamic || (asleep[entity] && !active[entity])) continue;

    const body = physics.bodyOf(entity);
    const sleeping = body.isSleeping();
    if (sleeping && asleep[entity]) continue;

    asleep[entity] = Number(sleeping);
    fromVector(position, body.translation(vector), entity * 3);
    fromRotation(rotation, body.rotation(quaternion), entity * 4);
    fromVector(velocity, body.linvel(vector), entity * 3);
    fromVector(spin, body.angvel(vector), entity * 3);

    agree(agreed, AGREED.position, position, entity, 3);
    agree(agreed, AGREED.rotation, rotation, entity, 4);
    agree(agreed, AGREED.velocity, velocity, entity, 3);
    agree(agreed, AGREED.spin, spin, entity, 3);
  }
}

/** `World.step` does the same, and then allocates for every collider. */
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

/** A removed collider's handle can find the new occupant of its slot. */
function findCollider({ rapier }: RapierWorld, handle: number): RAPIER.Collider | undefined {
  const collider = rapier.getCollider(handle);
  return collider?.handle === handle ? collider : undefined;
}

function reportContacts(physics: RapierWorld, emit: TickContext['emit']): void {
  const changes = physics.drainContacts();

  for (let index = 0; index < changes.length; index++) {
    const { firstHandle, secondHandle, started } = changes[index];
    const pair = [findCollider(physics, firstHandle), findCollider(physics, secondHandle)];
    if (pair[1]?.isSensor()) pair.reverse();

    const a = physics.entityOf(pair[0]?.parent() ?? null);
    const b = physics.entityOf(pair[1]?.parent() ?? null);
    emit(started ? Enter : Exit, { a, b });
  }
}

function solve({ world }: TickContext): void {
  const { rapier, contacts, unstepped } = world.resource(Physics);

  rapier.gravity.y = -world.tuning(PhysicsTuning).gravity;
  stepPipeline(rapier, contacts);
  unstepped.length = 0;
}

/** Advances every body by one tick. Queries see a moved body at its new place only after this has run. */
export const physics = defineSystem('physics', ({ world, emit, span }) => {
  span('push writes', pushWrites);
  span('solve', solve);
  span('pull results', pullResults);
  reportContacts(world.resource(Physics), emit);
});
