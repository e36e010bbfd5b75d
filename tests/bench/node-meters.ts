// CPU time and memory, as a benchmark in Node reads them.

import { percentile } from './benchmark.ts';

/**
 * The main thread's CPU time for `work`, or a little more. Node 20 has no clock for one thread, so this is the lesser
 * of two upper bounds: wall time, which other programs inflate, and process time, which V8's helper threads inflate.
 */
export function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  const startMs = performance.now();
  work();
  const wallMs = performance.now() - startMs;
  const { user, system } = process.cpuUsage(before);

  return Math.min(wallMs, (user + system) / 1000);
}

/** Runs the timers in turn, each returning a time, and gives each one's median after the warm-up rounds. */
export function alternate<Name extends string>(timers: Record<Name, () => number>, warmUp: number, rounds: number) {
  const entries = Object.entries<() => number>(timers).map(([name, run]) => ({ name, run, samples: [] as number[] }));

  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { run, samples } of entries) samples.push(run());
  }
  const medians = entries.map(({ name, samples }) => [name, percentile(samples.slice(warmUp), 0.5)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** What is still reachable. The second collection finishes freeing the array buffers that the first one found. */
export function liveBytes() {
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { heap: heapUsed, arrays: arrayBuffers };
}
