// When a player has got to a goal.

import type { Entity } from '../../../ecs/component.ts';
import type { WorldState } from '../../../ecs/world-state.ts';
import type { LevelObject } from '../../../level/object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Bounds } from '../../../physics/bounds.ts';
import { bodyOf } from './placed-bodies.ts';
import { CELL, type Walker } from './walker.ts';

/** A goal that is no sensor is used from up to this many metres away. */
const ARM = 1.5;
/** Around a goal that has no body. */
const POST = 0.5;

export interface Goal {
  readonly object: LevelObject;
  readonly bounds: Bounds;
  /** How near to the bounds the player's axis must come, in metres. */
  readonly range: number;
  readonly height: number;
  readonly own: readonly Entity[];
}

export function goalOf(world: WorldState, object: LevelObject, { body }: Walker): Goal {
  const placed = bodyOf(world, object);

  return {
    object,
    bounds: placed?.bounds ?? { center: Vec3.raised(object.at, POST), half: [0, POST, 0] },
    range: body.radius + (placed?.plan.sensor ? CELL / 2 : ARM),
    height: body.height,
    own: placed ? [placed.entity] : [],
  };
}

/** Whether a player at `feet`, who can jump `rise` metres, gets near enough. There may be a wall between. */
export function isAtGoal({ bounds: { center, half }, range, height }: Goal, feet: ReadonlyVec3, rise: number): boolean {
  const gap = (axis: number): number => Math.max(0, Math.abs(feet[axis] - center[axis]) - half[axis]);
  const isLevel = feet[1] <= center[1] + half[1] && feet[1] + rise + height >= center[1] - half[1];

  return isLevel && Math.hypot(gap(0), gap(2)) <= range;
}

/** As `isAtGoal`, with nothing in the way: straight up to the goal's height, and from there to its middle. */
export function touchesGoal(walker: Walker, goal: Goal, feet: ReadonlyVec3, rise: number): boolean {
  if (!isAtGoal(goal, feet, rise)) return false;

  const { center, half } = goal.bounds;
  const knee = Vec3.raised(feet, walker.body.stepHeight);
  const hand: Vec3 = [feet[0], Math.min(Math.max(center[1], knee[1]), feet[1] + rise + goal.height), feet[2]];
  const target = Vec3.raised(center, Math.min(Math.max(hand[1] - center[1], -half[1] / 2), half[1] / 2));

  return walker.sees(knee, hand, goal.own) && walker.sees(hand, target, goal.own);
}
