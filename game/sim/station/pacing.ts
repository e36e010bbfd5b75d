// What the director does differently in the station: long quiet stretches, sharp attacks, and ways in on several storeys.

import { clamp, defineTuning, f32, type TickContext, Vec3, type World } from 'retake-engine';
import { isUnderLamps } from '../dark/darkness.ts';
import { countStalkers, dropFromVent, isDark } from '../dark/index.ts';
import { ArrivalTuning, bringGroup, isWalledFromAll, type Mix } from '../director/arrivals.ts';
import { paceNumbers } from '../director/pace.ts';
import { crowdOf, navPointOf } from '../enemies/crowd.ts';
import { Mind } from '../enemies/mind.ts';
import { currentObjective, Objective, Stage } from '../objectives/objective.ts';
import { Breaker } from './power.ts';

export const StationTuning = defineTuning('game.Station', {
  ...paceNumbers({
    restSeconds: 30,
    holdingRestSeconds: 6,
    buildUpSeconds: 12,
    peakSeconds: 14,
    fewest: 4,
    most: 11,
    perSecond: 0.8,
    groupSize: 3,
    runners: 0.4,
    spitters: 0.1,
  }),
  /** The share of groups that drop from a vent, where there is one. */
  ventShare: f32(0.12, { min: 0, max: 1 }),
  /** The share of groups that are stalkers, while everyone is under lamps and while someone is not. */
  litStalkers: f32(0.25, { min: 0, max: 1 }),
  darkStalkers: f32(0.45, { min: 0, max: 1 }),
  /** For each player. */
  mostStalkers: f32(3, { min: 0, max: 20 }),
  /** None arrive in the last of a breaker's hold, so that the way on from it begins quietly. */
  lullSeconds: f32(8, { min: 0, max: 600, unit: 's' }),
  /** How far a breaker or a signal is heard while it is held. */
  alarmRadius: f32(35, { min: 0, max: 200, unit: 'm' }),
});

/** One on another storey, or behind a shut door, can be near in a straight line and still never arrive. */
function dismissTheLost(world: World): void {
  const crowd = crowdOf(world);
  const { leftBehind } = world.tuning(ArrivalTuning);

  for (const entity of world.query(Mind)) {
    if (!crowd.mind.hunting[entity] || crowd.passage.isUnderWay[entity]) continue;

    const isLost = crowd.standing.every(({ field }) => field.distance(navPointOf(crowd, entity)) > leftBehind);
    if (isLost && isWalledFromAll(crowd, crowd.transform.position.get(entity))) world.despawn(entity);
  }
}

/** How many stalkers come in place of a group. */
function rollStalkers({ world, random }: TickContext, count: number): number {
  const { litStalkers, darkStalkers, mostStalkers } = world.tuning(StationTuning);
  const { standing } = crowdOf(world);
  const share = standing.every(({ at }) => isUnderLamps(world, Vec3.raised(at, 1))) ? litStalkers : darkStalkers;
  const room = Math.floor(mostStalkers * standing.length) - countStalkers(world);

  return isDark(world) && random.next() < share ? clamp(room, 0, Math.ceil(count / 2)) : 0;
}

function isLull(world: World): boolean {
  const objective = currentObjective(world);
  const { stage, seconds, heldSeconds } = world.store(Objective);
  const isCharging = world.has(objective, Breaker) && stage[objective] === Stage.holding;

  return isCharging && seconds[objective] - heldSeconds[objective] < world.tuning(StationTuning).lullSeconds;
}

function bring(context: TickContext, count: number, mix: Mix): number {
  const { world, random } = context;
  if (isLull(world)) return 0;

  const stalkers = rollStalkers(context, count);
  const prefersVent = stalkers > 0 || random.next() < world.tuning(StationTuning).ventShare;
  const drop = (): number => (dropFromVent(context, stalkers ? 'stalker' : 'shambler', stalkers || count) ? count : 0);

  // Where no corner hides an arrival, a vent still can.
  if (prefersVent && drop()) return count;
  return bringGroup(context, stalkers || count, stalkers ? { stalker: 1 } : mix, 'on foot') || drop();
}

export const STATION_DIRECTION = {
  pace: (world: World) => world.tuning(StationTuning),
  dismiss: dismissTheLost,
  bring,
};
