// Giving entities rigid bodies, and pushing them.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../ecs/component.ts';
import type { ReadonlyWorld, World } from '../ecs/world.ts';
import type { ReadonlyVec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { BODY_TYPES, Body, Physics, SYNCED } from './rapier-world.ts';
import { type Collider, checkFinite, fromVector, toRapierShape, toRotation, toVector } from './shapes.ts';

/** Layers are the low 15 bits of a mask. */
export const ALL_LAYERS = 0x7fff;
/** The sixteenth bit, which every collider accepts, so that a query finds even what collides with nothing. */
export const QUERY_LAYER = 0x8000;

/** What `addBody` makes. */
export interface BodyOptions {
  /** Systems move a kinematic body by writing its `Transform`; physics moves a dynamic one. */
  readonly type: keyof typeof BODY_TYPES;
  /** In metres: `Transform.scale` does not apply to them. */
  readonly colliders: readonly Collider[];
  /** The layers that it is on; 1 unless given. */
  readonly layer?: number;
  /** The layers that it touches; all unless given. Two bodies touch only if each accepts the other. */
  readonly collidesWith?: number;
  /** A sensor blocks nothing, and reports what enters and leaves it. */
  readonly sensor?: boolean;
  /** Has a solid body report its contacts too. */
  readonly reportsContacts?: boolean;
  /** In kilograms; 1 unless given. */
  readonly mass?: number;
  readonly friction?: number;
  readonly restitution?: number;
  /** How quickly spin dies away, so that round things stop rolling. */
  readonly spinDamping?: number;
  /** Keeps a small, fast body from passing through thin walls. */
  readonly fast?: boolean;
}

const RAPIER_TYPES = {
  static: RAPIER.RigidBodyType.Fixed,
  kinematic: RAPIER.RigidBodyType.KinematicPositionBased,
  dynamic: RAPIER.RigidBodyType.Dynamic,
};

function describeCollider(collider: Collider, options: BodyOptions): RAPIER.ColliderDesc {
  const { layer = 1, collidesWith = ALL_LAYERS, mass = 1, friction = 0.7, restitution = 0, sensor = false } = options;
  const { position = [0, 0, 0], rotation = [0, 0, 0, 1] } = collider;

  checkFinite("A collider's position, rotation or material", [...position, ...rotation, mass, friction, restitution]);
  if ((layer | collidesWith) & ~ALL_LAYERS) throw new Error('There are 15 layers. Use the bits from 1 to 1 << 14.');

  const description = new RAPIER.ColliderDesc(toRapierShape(collider))
    .setTranslation(position[0], position[1], position[2])
    .setRotation(toRotation(rotation))
    .setCollisionGroups(((layer << 16) | collidesWith | QUERY_LAYER) >>> 0)
    .setMass(mass / options.colliders.length)
    .setFriction(friction)
    .setRestitution(restitution)
    .setSensor(sensor);

  if (sensor || options.reportsContacts) {
    const { DEFAULT, KINEMATIC_FIXED, KINEMATIC_KINEMATIC } = RAPIER.ActiveCollisionTypes;
    description.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    description.setActiveCollisionTypes(DEFAULT | KINEMATIC_FIXED | KINEMATIC_KINEMATIC);
  }
  return description;
}

/** Gives an entity a body at its `Transform`, in place of any that it has. Despawning the entity removes it. */
export function addBody(world: World, entity: Entity, options: BodyOptions): void {
  const physics = world.resource(Physics);
  const { position, rotation, teleports } = world.get(entity, Transform);
  checkFinite(`The Transform of entity ${entity}`, [...position, ...rotation]);

  const colliders = options.colliders.map((collider) => describeCollider(collider, options));
  const description = new RAPIER.RigidBodyDesc(RAPIER_TYPES[options.type])
    .setTranslation(...position)
    .setRotation(toRotation(rotation))
    .setAngularDamping(options.spinDamping ?? 0)
    .setCcdEnabled(options.fast ?? false);

  physics.unlink(entity);
  const body = physics.rapier.createRigidBody(description);
  for (const collider of colliders) physics.rapier.createCollider(collider, body);
  body.recomputeMassPropertiesFromColliders();

  world.add(entity, Body, { type: BODY_TYPES[options.type] });
  physics.link(entity, body);
  physics.unstepped.push(entity);
  physics.synced.set([...position, ...rotation, 0, 0, 0, 0, 0, 0, teleports], entity * SYNCED.width);
}

/** Whether a collider is on one of these layers, and is no sensor. */
export function isSolidOn(collider: RAPIER.Collider, layers: number): boolean {
  return !collider.isSensor() && ((collider.collisionGroups() >>> 16) & layers) !== 0;
}

/** Whether physics moves this entity. */
export function isDynamic(world: ReadonlyWorld, entity: Entity): boolean {
  return world.store(Body).type[entity] === BODY_TYPES.dynamic;
}

/** Kicks a dynamic body, in kg·m/s, at a point in the world or at its centre. Anything else is left alone. */
export function applyImpulse(world: World, entity: Entity, impulse: ReadonlyVec3, at?: ReadonlyVec3): void {
  if (!isDynamic(world, entity)) return;

  checkFinite('An impulse', impulse);
  if (at) checkFinite("An impulse's point", at);

  const body = world.resource(Physics).bodyOf(entity);
  const { velocity, spin } = world.store(Body);
  body.setLinvel(toVector(velocity.get(entity)), true);
  body.setAngvel(toVector(spin.get(entity)), true);

  if (at) body.applyImpulseAtPoint(toVector(impulse), toVector(at), true);
  else body.applyImpulse(toVector(impulse), true);

  velocity.set(entity, fromVector(body.linvel()));
  spin.set(entity, fromVector(body.angvel()));
}
