// The range's jointed and moving exhibits: where they stand, and the systems that run them.

import {
  defineSystem,
  placeChildren,
  type ReadonlyVec3,
  type TickContext,
  Transform,
  Vec3,
  type World,
} from 'retake-engine';
import { Body, Joint } from 'retake-engine/physics';
import { Exploded } from '../weapons/explosions.ts';
import { directionTo } from '../weapons/sight-line.ts';
import { BRIDGE_DESIGNS, spawnBridge, TOWER } from './bridge.ts';
import type { Design } from './design.ts';
import { LIFT_DESIGNS, LIFT_WIDTH, runLifts, spawnLift } from './lift.ts';
import { PADDOCK_DESIGNS, pressPlates, spawnPaddock } from './paddock.ts';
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
/** What a blast gives a jointed body at its centre, in m/s. */
const BLAST_SPEED = 7;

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

/** Blasts themselves throw only props. */
function rockJointedBodies({ world, events }: TickContext): void {
  for (const { position: center, radius } of events(Exploded)) {
    const references = new Set(Array.from(world.query(Joint), (joint) => world.store(Joint).body[joint]));

    for (const body of [...references].map((reference) => world.resolve(reference)).filter(Boolean)) {
      const point = world.store(Transform).position.get(body);
      const strength = 1 - Vec3.distance(center, point) / radius;
      if (strength > 0) world.store(Body).velocity.add(body, directionTo(center, point), BLAST_SPEED * strength);
    }
  }
}

/** It reads the tick's contacts and blasts, so it belongs after `physics`. */
export const exhibitReactions = defineSystem('exhibitReactions', (context) => {
  pressPlates(context);
  rockJointedBodies(context);
});
