// Runs one recorded tick again and again, for costs far finer than the clock.

import { Profiler, type SystemCost } from '../../sim/profile/profiler.ts';
import type { Timeline } from '../../sim/timeline/timeline.ts';

const MOST_RUNS = 500;
/** No run is begun that would end after this long, since the page stands still meanwhile. */
const TIME_LIMIT_MS = 1500;
/** The first ticks after a restore rebuild caches, so a measured tick gets a run-up. */
const RUN_UP_TICKS = 3;

export interface Rerun {
  readonly tick: number;
  readonly runs: number;
  readonly costs: readonly SystemCost[];
}

/** Where the match must stand before `rerunTick`. */
export function runUpStart({ firstTick }: Timeline, tick: number): number {
  return Math.max(firstTick, tick - RUN_UP_TICKS);
}

/** Runs the tick at least once, each time from where the match stands now. Leaves the match just before `tick`. */
export function rerunTick(timeline: Timeline, tick: number, nowMs: () => number): Rerun {
  const profiler = new Profiler(nowMs, MOST_RUNS);
  const startMs = nowMs();
  const backToRunUp = timeline.bookmark();
  timeline.playQuietly(tick);
  const backToTick = timeline.bookmark();

  timeline.playQuietly(tick + 1, profiler);
  let runs = 1;
  for (; runs < MOST_RUNS && ((nowMs() - startMs) / runs) * (runs + 1) <= TIME_LIMIT_MS; runs++) {
    backToRunUp();
    timeline.playQuietly(tick);
    timeline.playQuietly(tick + 1, profiler);
  }
  backToTick();

  const costs = timeline.match.slots.filter(({ enabled }) => enabled).map(({ name }) => profiler.cost(name));
  return { tick, runs, costs };
}
