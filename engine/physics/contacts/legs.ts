// Lets sensors see a character's legs, which have no collider since its capsule floats above the feet.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import type { Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { Character, capsuleOf } from '../character/character.ts';
import { Body, Physics } from '../rapier-world.ts';
import { NO_ROTATION, toRapierShape, toVector } from '../shapes.ts';

/** As a share of the capsule's radius. Being thinner, the legs never meet a tall sensor before the capsule does. */
const GIRTH = 0.98;

export interface Legs {
  readonly entity: Entity;
  readonly center: Vec3;
  readonly radius: number;
  readonly height: number;
}

/** Each character's legs: a capsule from the feet up into its own. */
export function findLegs(world: ReadonlyWorld): Legs[] {
  const physics = world.resource(Physics);
  const all: Legs[] = [];

  for (const entity of world.query(Character, Body, Transform)) {
    if (!physics.plans.get(entity)?.isCapsule) continue;

    const capsule = capsuleOf(world, entity);
    const radius = capsule.radius * GIRTH;
    const height = world.store(Character).stepHeight[entity] + 2 * radius;
    const { x, y, z } = physics.bodyOf(entity).translation();
    all.push({ entity, center: [x, y + height / 2, z], radius, height });
  }
  return all;
}

/** The sensors that these legs are in, in ascending id. */
export function sensorsAround(world: ReadonlyWorld, { entity, center, radius, height }: Legs): Entity[] {
  const physics = world.resource(Physics);
  const { layer, collidesWith } = physics.planOf(entity);
  const sensors: Entity[] = [];

  function keepAndContinue(collider: RAPIER.Collider): boolean {
    sensors.push(physics.ownerOf(collider));
    return true;
  }

  physics.rapier.intersectionsWithShape(
    toVector(center),
    NO_ROTATION,
    toRapierShape({ kind: 'capsule', radius, height }),
    keepAndContinue,
    RAPIER.QueryFilterFlags.EXCLUDE_SOLIDS,
    ((layer << 16) | collidesWith) >>> 0,
  );
  return sensors.sort((first, second) => first - second);
}
