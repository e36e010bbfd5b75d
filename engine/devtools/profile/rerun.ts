// Runs one recorded tick again and again, for costs far finer than the clock.

import { Profiler, type SystemCost } from '../../sim/profiler.ts';
import type { Timeline } from '../../sim/timeline.ts';

const MOST_RUNS = 500;
const RUNS_AT_A_TIME = 25;
/** No more runs are begun after this long, since the page stands still meanwhile. */
const TIME_LIMIT_MS = 1500;

export interface Rerun {
  readonly tick: number;
  readonly runs: number;
  readonly costs: readonly SystemCost[];
}

/** Leaves the match just before `tick`. */
export function rerunTick(timeline: Timeline, tick: number, nowMs: () => number): Rerun {
  const profiler = new Profiler(nowMs, MOST_RUNS);
  const endMs = nowMs() + TIME_LIMIT_MS;
  let runs = 0;

  do {
    timeline.repeat(tick, RUNS_AT_A_TIME, profiler);
    runs += RUNS_AT_A_TIME;
  } while (runs < MOST_RUNS && nowMs() < endMs);

  const costs = timeline.match.slots.filter(({ enabled }) => enabled).map(({ name }) => profiler.cost(name));
  return { tick, runs, costs };
}
