// The range's jointed and moving exhibits: where they stand, and the system that runs them.

import { defineSystem, placeChildren, type ReadonlyVec3, Vec3, type World } from 'retake-engine';
import { BRIDGE_DESIGNS, spawnBridge, TOWER } from './bridge.ts';
import type { Design } from './design.ts';
import { LIFT_DESIGNS, LIFT_WIDTH, runLifts, spawnLift } from './lift.ts';
import { PADDOCK_DESIGNS, spawnPaddock } from './paddock.ts';
import { PLAYGROUND_DESIGNS, spawnSeesaw, spawnSwings } from './playground.ts';
import { ROUNDABOUT_DESIGNS, spawnRoundabout, turnSpinners } from './roundabout.ts';

const PLACES = {
  paddock: [7, 0, 19],
  roundabout: [6.8, 0, 29],
  seesaw: [-8, 0, 22],
  swings: [-16.5, 0, 19.5],
  eastTower: [-6.5, 0, 31],
} satisfies Record<string, ReadonlyVec3>;

/** Between the lift's car and the tower's deck, in metres. */
const LIFT_GAP = 0.04;

export const EXHIBIT_DESIGNS: readonly Design[] = [
  BRIDGE_DESIGNS,
  LIFT_DESIGNS,
  PADDOCK_DESIGNS,
  PLAYGROUND_DESIGNS,
  ROUNDABOUT_DESIGNS,
].flatMap((designs) => Object.values(designs));

export function spawnExhibits(world: World): void {
  const besideTower = Vec3.sum(PLACES.eastTower, [0, 0, -(TOWER.width + LIFT_WIDTH) / 2 - LIFT_GAP]);

  spawnPaddock(world, PLACES.paddock);
  spawnRoundabout(world, PLACES.roundabout);
  spawnSeesaw(world, PLACES.seesaw);
  spawnSwings(world, PLACES.swings);
  spawnBridge(world, PLACES.eastTower);
  spawnLift(world, besideTower, TOWER.height);
}

export const exhibits = defineSystem('exhibits', ({ world, dt }) => {
  runLifts(world);
  turnSpinners(world, dt);

  // Before the player moves, so that a bench carries whoever stands on it in the same tick.
  placeChildren(world);
});
