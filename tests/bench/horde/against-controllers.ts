// Times the full horde beside the controllers.

import { atMost, type Measurement } from '../benchmark.ts';
import { alternate } from '../node-meters.ts';
import { CONTROLLERS, HORDE_TARGET, startControllers } from './controllers.ts';
import { startHordeMatch } from './horde-match.ts';

const ENEMIES = 1000;
/** In seconds of play. By the end of the warm-up the horde has reached the player. */
const WARM_UP = 15;
const ROUNDS = 45;
const LEAST_ALIVE = 0.95 * ENEMIES;

export async function measure(): Promise<Measurement[]> {
  const controllers = await startControllers();
  const horde = await startHordeMatch(ENEMIES);
  let fewest = ENEMIES;

  function tick() {
    const ms = horde.timeSecond();
    fewest = Math.min(fewest, horde.living());
    return ms;
  }

  const ms = alternate({ tick, controllers }, WARM_UP, ROUNDS);
  const { hits, kills } = horde.totals();
  if (fewest < LEAST_ALIVE || kills === 0) throw new Error(`No full fight: ${fewest} enemies, ${kills} kills.`);

  const costs = horde.match.slots.map(({ name }) => horde.profiler.cost(name)).sort((a, b) => b.meanMs - a.meanMs);
  const costliest = costs.slice(0, 4).map(({ name }) => name);

  return [
    atMost({
      name: 'horde',
      ratio: ms.tick / ms.controllers,
      target: HORDE_TARGET,
      description: `CPU time of a recorded tick with ${ENEMIES} enemies over that of ${CONTROLLERS} Rapier controllers`,
      details: {
        tickMs: ms.tick,
        controllersMs: ms.controllers,
        fewestAlive: fewest,
        hits,
        kills,
        costliestSystems: costliest.join(' '),
        hash: horde.match.hash(),
      },
    }),
  ];
}
