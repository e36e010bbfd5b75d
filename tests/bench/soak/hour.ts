// An hour of the horde scenario in one recorded match. The bot fights, dies and tries again.

import { TICKS_PER_SECOND } from '../../../engine/sim/time/rate.ts';
import { HordeTuning } from '../../../game/sim/director/horde.ts';
import { atMost, type Measurement, percentile } from '../benchmark.ts';
import { CONTROLLERS, HORDE_TARGET, startControllers } from '../horde/controllers.ts';
import { startHordeMatch } from '../horde/horde-match.ts';
import { cpuMs, liveBytes } from '../node-meters.ts';
import { HEAP_SLACK, levelsOff } from './growth.ts';
import { watchWasmMemory } from './wasm-memory.ts';

const MINUTES = 60;
/** The crowd for which the tick's target is set, and how long the scenario takes to bring that many. */
const CROWD = { most: 1000, rampSeconds: 300 };
const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

export async function measure(): Promise<Measurement[]> {
  const wasmMB = watchWasmMemory();
  const controllers = await startControllers();
  const horde = await startHordeMatch();
  horde.match.world.tune(HordeTuning, 'most', CROWD.most);
  horde.match.world.tune(HordeTuning, 'rampSeconds', CROWD.rampSeconds);

  const ticksMs = new Float32Array(MINUTES * TICKS_PER_MINUTE);
  const minutes = [];

  for (let minute = 0; minute < MINUTES; minute++) {
    for (let tick = 0; tick < TICKS_PER_MINUTE; tick++) ticksMs[minute * TICKS_PER_MINUTE + tick] = cpuMs(horde.tick);
    minutes.push({ controllersMs: controllers(), ...liveBytes(), wasm: wasmMB(), living: horde.living() });
  }

  const series = (name: string, unit = 1) => minutes.map((minute) => minute[name] / unit);
  const [p50Ms, p999Ms, maxMs] = [0.5, 0.999, 1].map((share) => percentile(Array.from(ticksMs), share));
  const controllersMs = percentile(series('controllersMs'), 0.5);
  const { kills, deaths } = horde.totals();

  return [
    atMost({
      name: 'soak/hour/tick',
      ratio: p999Ms / controllersMs,
      target: HORDE_TARGET,
      description: `CPU time of the p99.9 tick, keyframes included, over that of ${CONTROLLERS} Rapier controllers`,
      details: { p50Ms, p999Ms, maxMs, controllersMs, mostAlive: Math.max(...series('living')), kills, deaths },
    }),
    levelsOff('soak/hour/heap', 'MB of JavaScript heap', series('heap', 1e6), HEAP_SLACK),
    levelsOff('soak/hour/arrays', 'MB of array buffers, the recording among them,', series('arrays', 1e6), HEAP_SLACK),
    levelsOff('soak/hour/wasm', 'MB of WebAssembly memory', series('wasm'), 1),
  ];
}
