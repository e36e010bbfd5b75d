// Refuses a level whose start or objectives hang in the air, since it could never be won.

import type { ReadonlyVec3, ReadonlyWorld } from 'retake-engine';
import type { Level } from 'retake-engine/level';
import { castRay, createHit } from 'retake-engine/physics';
import { COVER, Layer } from '../layers.ts';
import { ObjectiveTuning } from '../objectives/objective.ts';
import { objectivesOf } from './markers.ts';

const FLOORS = { layers: COVER.layers | Layer.barrier };
/** Looking from this many metres higher forgives a place that is a little sunk into its floor. */
const LIFT = 1;

function hasFloor(world: ReadonlyWorld, [x, y, z]: ReadonlyVec3, depth: number): boolean {
  return castRay(world, [x, y + LIFT, z], [0, -1, 0], LIFT + depth, createHit(), FLOORS);
}

/** Call it once the level's objects exist, and before the relays do, whose masts would pass for floors. */
export function checkFooting(world: ReadonlyWorld, level: Level): void {
  const { start, abyssHeight } = level;
  const { floorHeight } = world.tuning(ObjectiveTuning);

  if (!hasFloor(world, start.at, start.at[1] - abyssHeight)) {
    throw level.mistake(start, 'there is nothing to stand on below it. Move it over a floor, or add one.', 'at');
  }

  const stray = objectivesOf(level).find(({ at }) => !hasFloor(world, at, floorHeight));
  if (stray) {
    const problem = `there is nothing to stand on within ${floorHeight} m below it. Move it onto a floor.`;
    throw level.mistake(stray, problem, 'at');
  }
}
