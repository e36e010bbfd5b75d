// Times full hordes beside the controllers, with and without the `swarm-ai` mod.

import type { Match } from '../../../engine/sim/simulation.ts';
import { Aim, Player } from '../../../game/sim/player/player.ts';
import { atMost, type Measurement } from '../benchmark.ts';
import { alternate, cpuMs } from '../node-meters.ts';
import { CONTROLLERS, HORDE_TARGET, startControllers } from './controllers.ts';
import { presentEnemies } from './drawing.ts';
import { startHordeMatch } from './horde-match.ts';

/** The most that a tick may cost, over the controllers, by the number of enemies. */
const TARGETS = { 1000: HORDE_TARGET, 5000: 1 };
const SWARM_TARGET = 2;
/** In seconds of play. By the end of the warm-up the horde has reached the player. */
const WARM_UP = 15;
const ROUNDS = 30;
const FRAMES_PER_SAMPLE = 10;
const LEAST_ALIVE = 0.95;

async function startFight(enemies: number, mods: string[]) {
  const horde = await startHordeMatch(enemies, mods);
  let fewestAlive = enemies;

  return {
    match: horde.match,

    timeSecond() {
      const ms = horde.timeSecond();
      fewestAlive = Math.min(fewestAlive, horde.living());
      return ms;
    },

    /** Throws unless the fight was a real one. */
    describe() {
      const { hits, kills } = horde.totals();
      if (fewestAlive < LEAST_ALIVE * enemies || kills === 0) {
        throw new Error(`No full fight: ${fewestAlive} enemies, ${kills} kills.`);
      }

      const costs = horde.match.slots.map(({ name }) => horde.profiler.cost(name)).sort((a, b) => b.meanMs - a.meanMs);
      const costliest = costs.slice(0, 4).map(({ name }) => name);
      const recordedMBPerSecond = horde.timeline.bytes / 1e6 / (WARM_UP + ROUNDS);
      return {
        fewestAlive,
        hits,
        kills,
        recordedMBPerSecond,
        costliest: costliest.join(' '),
        hash: horde.match.hash(),
      };
    },
  };
}

/** Returns a function that times a low-tier frame of the enemies, seen from the player's eyes. */
async function startFrames(match: Match) {
  const { presentation, scene } = await presentEnemies(match);
  const { world } = match;
  scene.tier = 'low';

  function drawFrames() {
    for (let frame = 0; frame < FRAMES_PER_SAMPLE; frame++) presentation.frame(1, undefined);
  }

  return () => {
    scene.camera.position.set(world.store(Aim).origin.get(world.first(Player)));
    // Without the events of a whole second, and so without ragdolls, which have a benchmark of their own.
    presentation.cut();
    presentation.frame(1, undefined);
    return cpuMs(drawFrames) / FRAMES_PER_SAMPLE;
  };
}

export async function measure(size: string): Promise<Measurement[]> {
  const enemies = Number(size);
  const controllers = await startControllers();
  const [base, swarm] = [await startFight(enemies, []), await startFight(enemies, ['swarm-ai'])];
  const frame = await startFrames(base.match);
  const ms = alternate({ base: base.timeSecond, frame, controllers, swarm: swarm.timeSecond }, WARM_UP, ROUNDS);

  return [
    atMost({
      name: `horde/${enemies}`,
      ratio: ms.base / ms.controllers,
      target: TARGETS[enemies],
      description: `CPU time of a recorded tick with ${enemies} enemies over that of ${CONTROLLERS} Rapier controllers`,
      details: { tickMs: ms.base, controllersMs: ms.controllers, ...base.describe() },
    }),
    atMost({
      name: `horde/${enemies}/swarm-ai`,
      ratio: ms.swarm / ms.base,
      target: SWARM_TARGET,
      description: `CPU time of a recorded tick with ${enemies} enemies and the mod over one without it`,
      details: { tickMs: ms.swarm, ...swarm.describe() },
    }),
    {
      name: `horde/${enemies}/frame`,
      ratio: ms.frame / ms.base,
      description: `CPU time of the frame system that animates ${enemies} enemies, over that of their tick`,
      details: { frameMs: ms.frame },
    },
  ];
}
