// The CPU time that a first visit to Overrun costs, up to its first frame, beside that of the first release.

import { BACKENDS } from '../support/browser.ts';
import { serveGame } from '../support/game.ts';
import { atMost, type Measurement, percentile } from './benchmark.ts';
import { RELEASE, serveRelease } from './start/release.ts';
import { timeVisit, type Visit } from './start/visit.ts';

const TARGET = 0.5;
const ROUNDS = 3;

function medians(who: string, visits: readonly Visit[]) {
  const median = (figure: string) =>
    percentile(
      visits.map((visit) => visit[figure]),
      0.5,
    );
  return Object.fromEntries(Object.keys(visits[0]).map((figure) => [`${who}.${figure}`, median(figure)]));
}

export async function run(): Promise<Measurement[]> {
  const release = await serveRelease();
  const game = await serveGame();
  const measurements = [];

  try {
    for (const backend of BACKENDS) {
      const [ours, released] = [[], []];

      for (let round = 0; round < ROUNDS; round++) {
        released.push(await timeVisit(`${release.url}?backend=${backend}`));
        ours.push(await timeVisit(`${game.url}?backend=${backend}`));
      }

      const details = { ...medians('ours', ours), ...medians('release', released) };
      measurements.push(
        atMost({
          name: `start/${backend}`,
          ratio: details['ours.cpuMs'] / details['release.cpuMs'],
          target: TARGET,
          description: `CPU time of the whole browser from navigation to the first frame, over release ${RELEASE}'s`,
          details,
        }),
      );
    }
  } finally {
    release.close();
    game.close();
  }
  return measurements;
}
