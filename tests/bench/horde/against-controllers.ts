// Times the full horde beside the controllers.

import { atMost, type Measurement } from '../benchmark.ts';
import { alternate } from '../node-meters.ts';
import { startBattle } from './battle.ts';
import { CONTROLLERS, HORDE_TARGET, startControllers } from './controllers.ts';

const ENEMIES = 1000;
/** In seconds of play. By the end of the warm-up the horde has reached the player. */
const WARM_UP = 15;
const ROUNDS = 45;
const LEAST_ALIVE = 0.95 * ENEMIES;

export async function measure(): Promise<Measurement[]> {
  const controllers = await startControllers();
  const battle = await startBattle(ENEMIES);
  let fewest = ENEMIES;

  function tick() {
    const ms = battle.timeSecond();
    fewest = Math.min(fewest, battle.living());
    return ms;
  }

  const ms = alternate({ tick, controllers }, WARM_UP, ROUNDS);
  const { hits, kills } = battle.tallies();
  if (fewest < LEAST_ALIVE || kills === 0) throw new Error(`No full fight: ${fewest} enemies, ${kills} kills.`);

  const costs = battle.match.slots.map(({ name }) => battle.profiler.cost(name)).sort((a, b) => b.meanMs - a.meanMs);
  const dearest = costs.slice(0, 4).map(({ name }) => name);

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
        dearestSystems: dearest.join(' '),
        hash: battle.match.hash(),
      },
    }),
  ];
}
