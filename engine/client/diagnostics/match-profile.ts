// The recent times of one match's tick systems and frame systems.

import { Profiler } from '../../sim/profile/profiler.ts';
import { SpanLog } from '../../sim/profile/span-log.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';

const PROFILED_CALLS = 10 * TICKS_PER_SECOND;

export interface MatchProfile {
  readonly ticks: Profiler;
  readonly frames: Profiler;
  /** The runs of both, in order. */
  readonly spans: SpanLog;
}

export function createMatchProfile(): MatchProfile {
  const nowMs = (): number => performance.now();
  const spans = new SpanLog();

  return {
    ticks: new Profiler(nowMs, PROFILED_CALLS, spans, 'tick'),
    frames: new Profiler(nowMs, PROFILED_CALLS, spans, 'view'),
    spans,
  };
}
