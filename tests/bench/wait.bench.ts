// The precise wait of `retake sim --realtime` beside a plain timer and pure spinning, all on the same schedule.

import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '../../engine/cli/precise-wait.ts';
import { runRealtime } from '../../engine/cli/realtime.ts';
import { TICK_SECONDS } from '../../engine/sim/time/rate.ts';
import { atMost, type Measurement, percentile } from './benchmark.ts';

const TICK_MS = TICK_SECONDS * 1000;

// Short rounds in turn give each way of waiting the same share of whatever else the machine is doing.
const ROUNDS = 10;
const TICKS_PER_ROUND = 30;
const DRIFT_TICKS = 300;

const WAITS = {
  precise: waitUntil,

  async sleep(deadlineMs: number) {
    while (performance.now() < deadlineMs) await sleep(Math.ceil(deadlineMs - performance.now()));
  },

  async spin(deadlineMs: number) {
    while (performance.now() < deadlineMs) {
      // Spin.
    }
  },
};

/** Runs `count` ticks and returns how late each was against an ideal clock, and the CPU time of them all. */
async function measure(wait: (deadlineMs: number) => Promise<void>, count: number) {
  const latenessMs: number[] = [];
  const cpuBefore = process.cpuUsage();
  let startMs: number | undefined;

  const now = () => {
    const nowMs = performance.now();
    startMs ??= nowMs;
    return nowMs;
  };

  const step = () => latenessMs.push(performance.now() - startMs - (latenessMs.length + 1) * TICK_MS) < count;
  await runRealtime(step, { now, waitUntil: wait });

  const { user, system } = process.cpuUsage(cpuBefore);
  return { latenessMs, cpuMs: (user + system) / 1000 };
}

export async function run(): Promise<Measurement[]> {
  const rounds = { precise: [], sleep: [], spin: [] };

  // The long run comes first, and so warms up the rest.
  const long = (await measure(waitUntil, DRIFT_TICKS)).latenessMs;
  const driftMs = percentile(long.slice(-TICKS_PER_ROUND), 0.5) - percentile(long.slice(0, TICKS_PER_ROUND), 0.5);

  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, wait] of Object.entries(WAITS)) rounds[name].push(await measure(wait, TICKS_PER_ROUND));
  }

  const [precise, plain, spin] = Object.values(rounds).map((results) => {
    const latenessMs = results.flatMap((result) => result.latenessMs);
    const cpuMs = results.reduce((sum, result) => sum + result.cpuMs, 0) / latenessMs.length;

    return { p50Ms: percentile(latenessMs, 0.5), p95Ms: percentile(latenessMs, 0.95), cpuMs };
  });

  return [
    atMost({
      name: 'wait/lateness',
      ratio: precise.p95Ms / plain.p95Ms,
      target: 0.25,
      description: 'p95 lateness of the precise wait over that of a plain sleep',
      details: {
        preciseP95Ms: precise.p95Ms,
        sleepP95Ms: plain.p95Ms,
        spinP95Ms: spin.p95Ms,
        preciseP50Ms: precise.p50Ms,
        sleepP50Ms: plain.p50Ms,
      },
    }),
    atMost({
      name: 'wait/cpu',
      ratio: precise.cpuMs / spin.cpuMs,
      target: 0.1,
      description: 'CPU time per tick of the precise wait over that of pure spinning',
      details: { preciseMs: precise.cpuMs, sleepMs: plain.cpuMs, spinMs: spin.cpuMs },
    }),
    atMost({
      name: 'wait/drift',
      ratio: Math.abs(driftMs) / TICK_MS,
      target: 0.01,
      description: `growth of the median lateness over ${DRIFT_TICKS} ticks, in ticks`,
      details: { driftMs },
    }),
  ];
}
