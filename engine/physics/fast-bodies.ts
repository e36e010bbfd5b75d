// Rapier sweeps a fast body against everything but another fast body. So while the paths of two of them cross, the
// slower is stepped as an ordinary body, which the other then meets.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import { Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { TICK_SECONDS } from '../sim/time/rate.ts';
import type { BodyPlan } from './body-plan.ts';
import { BoxTree, packBounds } from './box-tree.ts';
import { Body, Physics } from './rapier-world.ts';
import { pathBounds } from './scenery/reach.ts';

interface FastBody {
  readonly entity: Entity;
  readonly plan: BodyPlan;
  readonly speed: number;
}

/** Whether `first` is the faster, can touch `second`, and goes further in a tick than it is thick. */
function mayPassThrough(first: FastBody, second: FastBody): boolean {
  const isFaster = first.speed > second.speed || (first.speed === second.speed && first.entity < second.entity);
  const touches = first.plan.layer & second.plan.collidesWith && second.plan.layer & first.plan.collidesWith;

  return isFaster && Boolean(touches) && first.speed * TICK_SECONDS > Math.min(...first.plan.bounds.half);
}

export function letFastBodiesMeet(world: World): void {
  const physics = world.resource(Physics);
  const { velocity } = world.store(Body);
  const fast: FastBody[] = [];

  for (const entity of world.query(Body, Transform)) {
    const plan = physics.plans.get(entity);
    if (plan?.fast && plan.type === 'dynamic') fast.push({ entity, plan, speed: Vec3.length(velocity.get(entity)) });
  }
  if (fast.length === 0) return;

  const paths = fast.map(({ entity, plan }) => pathBounds(world, entity, plan, 1, 0));
  const tree = new BoxTree(packBounds(paths), 1);

  for (const [index, each] of fast.entries()) {
    const isSwept = !tree.within(paths[index]).some((leaf) => mayPassThrough(fast[tree.leaves[leaf][0]], each));
    const body = physics.bodyOf(each.entity);
    if (body.isCcdEnabled() !== isSwept) body.enableCcd(isSwept);
  }
}
