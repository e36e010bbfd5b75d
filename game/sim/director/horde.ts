// The endless scenario: no rests, and a crowd that grows until it is full.

import { defineTuning, f32, lerp, type TickContext } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { crowdOf } from '../enemies/crowd.ts';
import { Enemy } from '../enemies/enemy.ts';
import { Mind } from '../enemies/mind.ts';
import { MAX_ENEMIES } from '../enemies/spawn.ts';
import { Match } from '../match.ts';
import { ArrivalTuning, bringGroup, type Mix, pickAround, spawnHunter } from './arrivals.ts';
import { difficultyOf, teamFactor } from './difficulty.ts';

/** It leaves room under `MAX_ENEMIES` for corpses. */
const LARGEST_HORDE = 5000;

export const HordeTuning = defineTuning('game.Horde', {
  /** Scattered round the players in the first tick. Set it to `most` to start full, as a benchmark does. */
  opening: f32(16, { min: 0, max: LARGEST_HORDE }),
  most: f32(LARGEST_HORDE, { min: 0, max: LARGEST_HORDE }),
  /** How long the crowd takes to reach `most` for one player on normal. It grows slowly at first. */
  rampSeconds: f32(675, { min: 1, max: 3600, unit: 's' }),
  runners: f32(0.07, { min: 0, max: 1 }),
  spitters: f32(0.02, { min: 0, max: 1 }),
  brutes: f32(0.005, { min: 0, max: 1 }),
});

const INTERVAL = 10;
const GROUP_SIZE = 6;
/** One more group may come at a time for each this many that are wanted. */
const ENEMIES_PER_GROUP = 1000;
/** A large opening crowd spreads this far, in metres. */
const OPENING_REACH = 70;
const TRIES_PER_ENEMY = 20;

function scatterOpening(context: TickContext, count: number, mix: Mix): void {
  const crowd = crowdOf(context.world);
  const { nearest } = context.world.tuning(ArrivalTuning);

  for (let left = count, tries = count * TRIES_PER_ENEMY; left > 0 && tries > 0 && context.world.hasRoom(); tries--) {
    const place = new NavPoint();
    if (!pickAround(context, crowd, place, nearest, OPENING_REACH)) continue;
    spawnHunter(context, crowd, place, mix);
    left--;
  }
}

function bringGroups(context: TickContext, count: number, mostGroups: number, mix: Mix): void {
  for (let left = count, groups = 0; left > 0 && groups < mostGroups; groups++) {
    left -= bringGroup(context, Math.min(left, GROUP_SIZE), mix);
  }
}

/** Returns whether the crowd has stopped growing. */
export function directHorde(context: TickContext): boolean {
  const { world, dt } = context;
  const { opening, most, rampSeconds, runners, spitters, brutes } = world.tuning(HordeTuning);
  const share = Math.min(1, (world.single(Match).playedTicks * dt * difficultyOf(world).numbers) / rampSeconds);
  const wanted = Math.floor(Math.min(most, lerp(opening, most, share * share) * teamFactor(world, 'hordeNumbers')));

  if (world.tick % INTERVAL === 0) {
    const lacking = wanted - world.query(Mind).length;
    const mix = { runner: runners, spitter: spitters, brute: brutes };

    if (world.tick === 0) scatterOpening(context, Math.min(lacking, MAX_ENEMIES - world.query(Enemy).length), mix);
    else bringGroups(context, lacking, Math.ceil(wanted / ENEMIES_PER_GROUP), mix);
  }
  return wanted >= Math.floor(most);
}
