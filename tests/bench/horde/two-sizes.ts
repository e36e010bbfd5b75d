// Time and memory of the horde at a tenth and at full size.

import { atMost, type Measurement } from '../benchmark.ts';
import { alternate, liveBytes } from '../node-meters.ts';
import { startHordeMatch } from './horde-match.ts';

const TENTH = 100;
const FULL = 1000;
const TARGET = 12;
/** In seconds of play. */
const WARM_UP = 15;
const ROUNDS = 30;
const KEPT_SECONDS = 10;

/** What a match and its recording hold after some seconds. Enemies have no bodies, so Rapier's share is fixed. */
async function measureMegabytes(enemies: number) {
  const before = liveBytes();
  const horde = await startHordeMatch(enemies);
  for (let second = 0; second < KEPT_SECONDS; second++) horde.timeSecond();

  const after = liveBytes();
  horde.match.dispose();
  return (after.heap + after.arrays - before.heap - before.arrays) / 1e6;
}

export async function measure(): Promise<Measurement[]> {
  const hordes = [await startHordeMatch(TENTH), await startHordeMatch(FULL)];
  const ms = alternate({ tenth: hordes[0].timeSecond, full: hordes[1].timeSecond }, WARM_UP, ROUNDS);
  const [tenthMB, fullMB] = [await measureMegabytes(TENTH), await measureMegabytes(FULL)];
  for (const { match } of hordes) match.dispose();

  return [
    atMost({
      name: 'scaling/horde/time',
      ratio: ms.full / ms.tenth,
      target: TARGET,
      description: `CPU time of a tick with ${FULL} enemies over one with ${TENTH}`,
      details: { tenthMs: ms.tenth, fullMs: ms.full },
    }),
    atMost({
      name: 'scaling/horde/memory',
      ratio: fullMB / tenthMB,
      target: TARGET,
      description: `heap and arrays of a match with ${FULL} enemies and ${KEPT_SECONDS} s recorded, over one with ${TENTH}`,
      details: { tenthMB, fullMB },
    }),
  ];
}
