// Records a Chromium trace, whose thread times leave out the time for which a thread was blocked or not scheduled.

import type { Browser } from 'playwright-core';

/** Times are in microseconds: `ts` and `dur` on the wall clock, `tts` and `tdur` on the thread's CPU clock. */
export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  tts?: number;
  tdur?: number;
  args: { data: { message: string } };
}

export async function recordTrace(
  browser: Browser,
  categories: readonly string[],
  work: () => Promise<unknown>,
): Promise<TraceEvent[]> {
  await browser.startTracing(undefined, { categories: ['-*', ...categories] });
  await work();
  return JSON.parse((await browser.stopTracing()).toString()).traceEvents;
}
