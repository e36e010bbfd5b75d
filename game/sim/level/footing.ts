// Refuses a level whose start or objectives hang in the air, since it could never be won.

import type { ReadonlyVec3, ReadonlyWorld } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { COVER, Layer } from '../layers.ts';
import { ObjectiveTuning } from '../objectives/objective.ts';
import { CurrentLevel } from './current-level.ts';
import { LevelMistake } from './json-file.ts';

const FLOORS = { layers: COVER.layers | Layer.barrier };
/** Looking from this many metres higher forgives a place that is a little sunk into its floor. */
const LIFT = 1;

function hasFloor(world: ReadonlyWorld, [x, y, z]: ReadonlyVec3, depth: number): boolean {
  return castRay(world, [x, y + LIFT, z], [0, -1, 0], LIFT + depth, createHit(), FLOORS);
}

/** Call it once the level's objects exist, and before the relays do, whose masts would pass for floors. */
export function checkFooting(world: ReadonlyWorld): void {
  const { level, abyssHeight } = world.resource(CurrentLevel);
  const { floorHeight } = world.tuning(ObjectiveTuning);

  if (!hasFloor(world, level.player.at, level.player.at[1] - abyssHeight)) {
    throw new LevelMistake(
      ['player', 'at'],
      'there is nothing to stand on below it. Move it over a floor, or add one.',
    );
  }

  const stray = level.objectives.findIndex(({ at }) => !hasFloor(world, at, floorHeight));
  if (stray >= 0) {
    throw new LevelMistake(
      ['objectives', stray, 'at'],
      `there is nothing to stand on within ${floorHeight} m below it. Move it onto a floor.`,
    );
  }
}
