// Lets the rest of a replay run under code that was saved while it played.

import type { Timeline } from '../sim/timeline/timeline.ts';

/** Call after `timeline.today` has changed. The input and the recorded changes stay. */
export function putFutureUnderNewCode(timeline: Timeline): void {
  const { tick } = timeline.match.world;

  // A rewind to the start stands before the changes made there, which the slice would lose.
  if (tick === timeline.firstTick) timeline.seek(tick);

  const { log, entries } = timeline.slice(tick, timeline.lastTick);
  const changes = entries.filter(({ change }) => change);
  timeline.setFuture({ log, entries: [{ tick, definition: timeline.today }, ...changes] });
}
