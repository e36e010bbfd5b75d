// What it means for a series of readings to level off.

import { atMost, type Measurement } from '../benchmark.ts';

/** A heap moves a little with the state of play and with compiled code. */
export const HEAP_SLACK = 1.05;

/** The peak of the last third over the peak of the middle third. Steady growth from nothing gives 1.5. */
export function levelsOff(name: string, what: string, readings: readonly number[], target: number): Measurement {
  const third = Math.floor(readings.length / 3);
  const middlePeak = Math.max(...readings.slice(-2 * third, -third));
  const lastPeak = Math.max(...readings.slice(-third));

  return atMost({
    name,
    ratio: lastPeak / middlePeak,
    target,
    description: `peak ${what} in the last third over that in the middle third`,
    details: { first: readings[0], middlePeak, lastPeak },
  });
}
