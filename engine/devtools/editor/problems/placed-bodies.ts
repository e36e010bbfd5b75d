// Finds what a level's objects have become in a match that has not yet run.

import type { Entity } from '../../../ecs/component.ts';
import type { WorldState } from '../../../ecs/world-state.ts';
import type { LevelObject } from '../../../level/object.ts';
import type { BodyPlan } from '../../../physics/body-plan.ts';
import { type Bounds, placeBounds } from '../../../physics/bounds.ts';
import { Physics } from '../../../physics/rapier-world.ts';
import { entitiesAt } from '../entities-at.ts';

export interface PlacedBody {
  readonly object: LevelObject;
  readonly entity: Entity;
  readonly plan: BodyPlan;
  /** In the world. */
  readonly bounds: Bounds;
}

export function bodyOf(world: WorldState, object: LevelObject): PlacedBody | undefined {
  const { plans } = world.resource(Physics);

  for (const entity of entitiesAt(world, object)) {
    const plan = plans.get(entity);
    const isOwn = plan && !plan.isCapsule && !plan.scenery && plan.type === object.body.type;
    if (isOwn) return { object, entity, plan, bounds: placeBounds(plan.bounds, object.at, object.rotation) };
  }
  return undefined;
}
