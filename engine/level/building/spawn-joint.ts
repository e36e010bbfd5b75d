// Makes the joint that an entry of a level's `joints` describes.

import type { Entity } from '../../ecs/component.ts';
import type { World } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { BodyType } from '../../physics/body-plan.ts';
import { type JointOptions, spawnJoint } from '../../physics/joints/spawn-joint.ts';
import { Body } from '../../physics/rapier-world.ts';
import type { LevelObject } from '../object.ts';
import { RADIANS_PER_DEGREE } from '../reading/make-object.ts';

/** The values of all kinds together. */
interface JointValues {
  readonly body?: string;
  readonly base?: string;
  readonly baseAt?: ReadonlyVec3;
  readonly min?: number;
  readonly max?: number;
  readonly speed?: number;
  readonly length?: number;
  readonly stiffness?: number;
  readonly damping?: number;
}

/** With only one limit, the other is where the body stands. */
function axisOptions({ prefab, rotation, values }: LevelObject): Partial<JointOptions> {
  const { min, max, speed } = values as JointValues;
  const unit = prefab.name === 'hinge' ? RADIANS_PER_DEGREE : 1;

  return {
    axis: Vec3.rotated([0, 1, 0], rotation),
    limits: min === undefined && max === undefined ? undefined : [(min ?? 0) * unit, (max ?? 0) * unit],
    motor: speed === undefined ? undefined : { speed: speed * unit },
  };
}

export function spawnLevelJoint(world: World, object: LevelObject, entityOf: (name?: string) => Entity): void {
  const { prefab, at } = object;
  const { body: name, base, baseAt, length, stiffness, damping } = object.values as JointValues;
  const body = entityOf(name);

  if (!name) throw new Error('it holds nothing. Give the name of a loose object as its "body".');
  if (!body || !world.has(body, Body) || world.store(Body).type[body] !== BodyType.dynamic) {
    throw new Error(`its body "${name}" cannot move. Give that object a "mass".`);
  }

  spawnJoint(world, {
    kind: prefab.name as JointOptions['kind'],
    body,
    base: entityOf(base) || undefined,
    at,
    baseAt,
    length,
    stiffness,
    damping,
    ...(prefab.tilts && axisOptions(object)),
  });
}
