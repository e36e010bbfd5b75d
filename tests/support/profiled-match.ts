// A match whose systems cost what a test says, on a clock that the test owns.

import { Random } from '../../engine/math/random.ts';
import { Profiler } from '../../engine/sim/profile/profiler.ts';
import { logFrame, SpanLog } from '../../engine/sim/profile/span-log.ts';
import { defineSim, defineSystem, type TickContext } from '../../engine/sim/rules/definition.ts';
import { Match } from '../../engine/sim/simulation.ts';

type Work = (spend: (ms: number) => void, context: TickContext) => void;

/** The clock rounds down to `stepMs`, and each reading takes `readingMs`. */
export async function profiledMatch(
  systems: Record<string, Work>,
  { stepMs = 1e-6, readingMs = 0, capacity = 4096 } = {},
) {
  const random = new Random(7);
  const clock = { trueMs: 1000, readings: 0 };

  const spend = (ms: number) => {
    clock.trueMs += ms;
  };
  const nowMs = () => {
    clock.readings++;
    spend(readingMs);
    return Math.floor(clock.trueMs / stepMs) * stepMs;
  };

  const act = Object.entries(systems).map(([name, work]) => defineSystem(name, (context) => work(spend, context)));
  const match = await Match.create(defineSim({ tick: { act }, scenarios: { empty() {} } }));
  const log = new SpanLog(capacity);
  const profiler = new Profiler(nowMs, 600, log);
  const frameProfiler = new Profiler(nowMs, 600, log, 'view');
  match.observer = profiler;

  /** Waits for an uneven while, runs some ticks, and draws for a millisecond. */
  function frame(ticks = 1, intervalMs = 16) {
    spend(random.between(5, 15));
    const startMs = nowMs();
    for (let done = 0; done < ticks; done++) match.step();

    frameProfiler.begin(match.world.tick);
    frameProfiler.before('render');
    spend(1);
    frameProfiler.after();

    const endMs = nowMs();
    logFrame(log, endMs, endMs - startMs, intervalMs);
  }

  const frames = (count: number) => Array.from({ length: count }, () => frame());
  return { match, profiler, log, clock, nowMs, frame, frames };
}
