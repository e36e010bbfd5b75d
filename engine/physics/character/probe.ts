// A character's capsule as something to test places with.

import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { overlappingColliders } from '../collider-search.ts';
import type { QueryFilter } from '../hit.ts';
import { Physics } from '../rapier-world.ts';
import { fromVector, NO_ROTATION, type Shape, toRapierShape, toVector } from '../shapes.ts';
import { type Capsule, Character, capsuleCenter, capsuleOf } from './character.ts';

/** The gap kept between the capsule and what it slides along. */
export const SKIN = 0.004;
export const DOWN: ReadonlyVec3 = [0, -1, 0];

/** A character's capsule, and what it collides with. */
export interface Probe {
  readonly capsule: Capsule;
  /** It ignores the character itself. */
  readonly filter: Required<QueryFilter>;
}

/** What a push met. */
export interface Overlap {
  /** The deepest, if there was any. */
  readonly depth: number | undefined;
  /** A kinematic body among them, or 0. Another character is named only if there is nothing else. */
  readonly mover: Entity;
}

export function probeOf(world: ReadonlyWorld, entity: Entity): Probe {
  const layers = world.store(Character).collidesWith[entity];
  return { capsule: capsuleOf(world, entity), filter: { layers, ignore: entity } };
}

export function stepHeightOf({ lift, height }: Capsule): number {
  return lift - height / 2;
}

/** A thinner capsule around the same axis. */
export function thinned(capsule: Capsule, radius: number): Shape {
  return { kind: 'capsule', radius, height: capsule.height - 2 * (capsule.radius - radius) };
}

/** Pushes `feet` out of each solid in turn. Props are left for physics to move. */
export function pushOut(world: ReadonlyWorld, { capsule, filter }: Probe, feet: Vec3): Overlap {
  const physics = world.resource(Physics);
  const shape = toRapierShape(capsule);
  let depth: number | undefined;
  let mover = 0;

  for (const { collider, entity } of overlappingColliders(physics, capsule, capsuleCenter(capsule, feet), filter)) {
    const { type, isCapsule } = physics.planOf(entity);
    if (type === 'dynamic') continue;

    const contact = collider.contactShape(shape, toVector(capsuleCenter(capsule, feet)), NO_ROTATION, 0);
    if (!contact) continue;

    Vec3.scaleAndAdd(feet, feet, fromVector(contact.normal1), SKIN - contact.distance);
    depth = Math.max(depth ?? 0, -contact.distance);
    if (type === 'kinematic' && !(mover && isCapsule)) mover = entity;
  }
  return { depth, mover };
}
