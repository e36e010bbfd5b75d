// The CPU time that a first visit to Overrun costs, up to its first frame, beside that of the first release.

import { BACKENDS } from '../support/browser.ts';
import { serveGame } from '../support/game.ts';
import { atMost, type Measurement, percentile } from './benchmark.ts';
import { RELEASE, serveRelease } from './start/release.ts';
import { timeVisit, type Visit } from './start/visit.ts';

const TARGET = 0.5;
const ROUNDS = 3;

type Round = Record<'ours' | 'release', Visit>;

/** The machine's speed drifts, so each ratio is of two visits in a row. */
function summarise(rounds: readonly Round[]) {
  const ratios = (figure: keyof Visit) => rounds.map(({ ours, release }) => ours[figure] / release[figure]);
  const details = { leastRatio: Math.min(...ratios('cpuMs')), greatestRatio: Math.max(...ratios('cpuMs')) };

  for (const figure of Object.keys(rounds[0].ours) as (keyof Visit)[]) {
    details[figure.replace(/Ms$/, 'Ratio')] = percentile(ratios(figure), 0.5);

    for (const side of ['ours', 'release'] as const) {
      const times = rounds.map((round) => round[side][figure]);
      details[`${side}.${figure}`] = percentile(times, 0.5);
    }
  }
  return { ratio: percentile(ratios('cpuMs'), 0.5), details };
}

export async function run(): Promise<Measurement[]> {
  const release = await serveRelease();
  const game = await serveGame();
  const measurements = [];

  try {
    for (const backend of BACKENDS) {
      const rounds: Round[] = [];

      while (rounds.length < ROUNDS) {
        const released = await timeVisit(`${release.url}?backend=${backend}`);
        rounds.push({ release: released, ours: await timeVisit(`${game.url}?backend=${backend}`) });
      }

      measurements.push(
        atMost({
          ...summarise(rounds),
          name: `start/${backend}`,
          target: TARGET,
          description: `CPU time of the whole browser from navigation to the first frame, over release ${RELEASE}'s`,
        }),
      );
    }
  } finally {
    release.close();
    game.close();
  }
  return measurements;
}
