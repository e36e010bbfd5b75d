// Times a frame's rollback in each fight of the campaign, in turn with the controllers.

import { atMost, type Measurement, percentile } from '../benchmark.ts';
import { CONTROLLERS, startControllers } from '../horde/controllers.ts';
import { cpuMs } from '../node-meters.ts';
import { type Fight, PLAYERS, ROLLBACK_TICKS, recordCampaign } from './campaign.ts';

const TARGET = 0.5;
/** Half a second of each fight. */
const FRAMES = 32;
/** Each fight's figure is its median over these. One more round comes first, as a warm-up. */
const ROUNDS = 3;

export async function measure(): Promise<Measurement[]> {
  const controllers = await startControllers();
  const { fights, ticks, outcome, framesOf, checkAsRecorded } = await recordCampaign();

  function time(fight: Fight) {
    const runFrame = framesOf(fight);
    // The first frame also pays for the jump to this fight.
    runFrame();

    const totalMs = cpuMs(() => {
      for (let frame = 0; frame < FRAMES; frame++) runFrame();
    });
    checkAsRecorded();
    return { frameMs: totalMs / FRAMES, controllersMs: controllers() };
  }

  const rounds = Array.from({ length: ROUNDS + 1 }, () => fights.map(time)).slice(1);
  const median = (samples: number[]): number => percentile(samples, 0.5);
  const controllersMs = median(rounds.flat().map((sample) => sample.controllersMs));
  const framesMs = fights.map((_, fight) => median(rounds.map((round) => round[fight].frameMs)));

  const frameMs = framesMs.reduce((sum, ms) => sum + ms) / fights.length;
  const worst = framesMs.indexOf(Math.max(...framesMs));
  const meanEnemies = fights.reduce((sum, { enemies }) => sum + enemies, 0) / fights.length;

  return [
    atMost({
      name: 'rollback',
      ratio: frameMs / controllersMs,
      target: TARGET,
      description:
        `CPU time of a restore, ${ROLLBACK_TICKS} recorded ticks and their snapshots, in the mean fight of ` +
        `${PLAYERS} players' campaign, over that of ${CONTROLLERS} Rapier controllers`,
      details: { frameMs, controllersMs, fights: fights.length, meanEnemies, ticks, outcome },
    }),
    {
      name: 'rollback/worst-fight',
      ratio: framesMs[worst] / controllersMs,
      description: 'The same in the fight that costs most',
      details: { frameMs: framesMs[worst], tick: fights[worst].start.world.tick, enemies: fights[worst].enemies },
    },
  ];
}
