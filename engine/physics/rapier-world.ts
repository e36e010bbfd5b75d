// The Rapier world behind an ECS world, and the tables that tie bodies to entities.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { defineComponent, defineTuning, type Entity } from '../ecs/component.ts';
import { bool, f32, u8, vec3 } from '../ecs/fields.ts';
import { defineResource, type World } from '../ecs/world.ts';
import { TICK_SECONDS } from '../sim/time/rate.ts';

export const BODY_TYPES = { static: 0, kinematic: 1, dynamic: 2 } as const;

/** A rigid body, made by `addBody`. Writing a dynamic body's `velocity` or `spin` takes effect at the next step. */
export const Body = defineComponent('engine.Body', { type: u8(), velocity: vec3(), spin: vec3(), asleep: bool() });

/** Gravity, for bodies and characters alike. */
export const PhysicsTuning = defineTuning('engine.Physics', { gravity: f32(18, { min: 0, max: 60, unit: 'm/s²' }) });

/** Offsets into an entity's row of `synced`. */
export const SYNCED = { position: 0, rotation: 3, velocity: 7, spin: 10, teleports: 13, width: 14 } as const;

interface SavedPhysics {
  readonly bytes: Uint8Array;
  readonly entities: Uint32Array;
  readonly handles: Float64Array;
  readonly synced: Float32Array;
  readonly unstepped: readonly Entity[];
}

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the physics library. Await it in a scenario before adding the first body. */
export async function loadPhysics(): Promise<void> {
  loading ??= RAPIER.init();
  await loading;
  loaded = true;
}

export class RapierWorld {
  rapier: RAPIER.World;
  readonly contacts = new RAPIER.EventQueue(true);
  readonly bodies = new Map<Entity, RAPIER.RigidBody>();
  /** Each body's fields when they were last copied to or from Rapier. One that differs was written by a system. */
  readonly synced: Float32Array;
  /** Bodies added since the last step, which Rapier's own queries do not see yet. */
  unstepped: Entity[] = [];

  private readonly entitiesByBody = new Map<RAPIER.RigidBody | null, Entity>();
  private readonly active: Uint8Array;

  constructor(world: World) {
    this.rapier = emptyWorld();
    this.synced = new Float32Array((world.capacity + 1) * SYNCED.width);
    this.active = new Uint8Array(world.capacity + 1);
    world.onRemove(Body, (entity) => this.unlink(entity));
  }

  link(entity: Entity, body: RAPIER.RigidBody): void {
    this.bodies.set(entity, body);
    this.entitiesByBody.set(body, entity);
  }

  unlink(entity: Entity): void {
    const body = this.bodies.get(entity);
    if (!body) return;

    this.bodies.delete(entity);
    this.entitiesByBody.delete(body);
    this.unstepped = this.unstepped.filter((other) => other !== entity);
    this.rapier.removeRigidBody(body);
  }

  /** Using a removed body would corrupt the whole Rapier world, so every access comes through here. */
  bodyOf(entity: Entity): RAPIER.RigidBody {
    const body = this.bodies.get(entity);
    if (!body) throw new Error(`Entity ${entity} has no physics body. Give it one with addBody.`);
    return body;
  }

  collidersOf(entity: Entity): RAPIER.Collider[] {
    const body = this.bodyOf(entity);
    return Array.from({ length: body.numColliders() }, (_, index) => body.collider(index));
  }

  entityOf(body: RAPIER.RigidBody | null): Entity {
    return this.entitiesByBody.get(body) ?? 0;
  }

  /** By entity, 1 for each body that the last step simulated. One call spares asking every sleeping body. */
  findActive(): Uint8Array {
    this.active.fill(0);
    this.rapier.islands.forEachActiveRigidBodyHandle((handle) => {
      this.active[this.entityOf(this.rapier.bodies.get(handle))] = 1;
    });
    return this.active;
  }

  save(): SavedPhysics {
    const entities = [...this.bodies.keys()];
    const usedRows = entities.reduce((highest, entity) => Math.max(highest, entity), 0) + 1;

    return {
      bytes: this.rapier.takeSnapshot(),
      entities: new Uint32Array(entities),
      handles: new Float64Array(entities.map((entity) => this.bodyOf(entity).handle)),
      synced: this.synced.slice(0, usedRows * SYNCED.width),
      unstepped: [...this.unstepped],
    };
  }

  restore(saved: SavedPhysics | undefined): void {
    const restored = saved ? RAPIER.World.restoreSnapshot(saved.bytes) : emptyWorld();
    if (!restored) throw new Error('The physics part of this snapshot is damaged.');

    this.rapier.free();
    this.rapier = restored;
    this.bodies.clear();
    this.entitiesByBody.clear();
    this.unstepped = [...(saved?.unstepped ?? [])];
    if (!saved) return;

    this.synced.set(saved.synced);
    for (const [index, entity] of saved.entities.entries())
      this.link(entity, restored.getRigidBody(saved.handles[index]));
  }
}

function emptyWorld(): RAPIER.World {
  const rapier = new RAPIER.World({ x: 0, y: 0, z: 0 });
  rapier.timestep = TICK_SECONDS;
  return rapier;
}

export const Physics = defineResource<RapierWorld, SavedPhysics>('engine.Physics', {
  create(world: World): RapierWorld {
    if (!loaded) throw new Error('Physics is not loaded yet. Await loadPhysics() at the start of the scenario.');
    return new RapierWorld(world);
  },
  save: (physics) => physics.save(),
  restore: (physics, saved) => physics.restore(saved),
  dispose(physics: RapierWorld): void {
    physics.contacts.free();
    physics.rapier.free();
  },
});
