// The numbers of a cycle of rest, build-up and peak. Each mission declares a tuning of them.

import { f32, type Values } from 'retake-engine';

const seconds = (initial: number) => f32(initial, { min: 0, max: 600, unit: 's' });
const count = (initial: number) => f32(initial, { min: 0, max: 500 });

/** The campaign's, unless others are given. */
export function paceNumbers({
  restSeconds = 14,
  holdingRestSeconds = 5,
  buildUpSeconds = 22,
  peakSeconds = 12,
  fewest = 4,
  most = 16,
  perSecond = 1.1,
  holdingFactor = 1.6,
  finalFactor = 1.6,
  groupSize = 4,
  runners = 0.22,
  spitters = 0.07,
} = {}) {
  return {
    restSeconds: seconds(restSeconds),
    /** While an objective is held, rests are shorter. */
    holdingRestSeconds: seconds(holdingRestSeconds),
    buildUpSeconds: seconds(buildUpSeconds),
    peakSeconds: seconds(peakSeconds),
    /** The most hunters at once: as a build-up begins, and at a peak. */
    fewest: count(fewest),
    most: count(most),
    /** Arrivals at a peak. A build-up starts from half of it. */
    perSecond: f32(perSecond, { min: 0, max: 50, unit: '/s' }),
    holdingFactor: f32(holdingFactor, { min: 0, max: 10, unit: '×' }),
    /** What the last objective has, compared with the first. */
    finalFactor: f32(finalFactor, { min: 0, max: 10, unit: '×' }),
    groupSize: f32(groupSize, { min: 1, max: 50 }),
    /** The shares of runners and spitters at the last objective. The first has half. */
    runners: f32(runners, { min: 0, max: 1 }),
    spitters: f32(spitters, { min: 0, max: 1 }),
  };
}

export type Pace = Readonly<Values<ReturnType<typeof paceNumbers>>>;
