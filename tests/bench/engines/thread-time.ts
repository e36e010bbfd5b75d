// Reads from a Chromium trace how much CPU time the main thread spent in each labelled animation frame.

import type { Browser } from 'playwright-core';
import { recordTrace } from '../trace.ts';

/** Runs `work`, and returns the milliseconds of every frame that called `console.timeStamp`, by its label. */
export async function traceFrames(browser: Browser, work: () => Promise<void>): Promise<Map<string, number[]>> {
  const events = await recordTrace(browser, ['devtools.timeline'], work);
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame');
  const times = new Map<string, number[]>();

  for (const { pid, ts, args } of events.filter(({ name }) => name === 'TimeStamp')) {
    const label = args.data.message;
    const frame = frames.find((each) => each.pid === pid && each.ts <= ts && ts <= each.ts + each.dur);
    if (!frame?.tdur) throw new Error(`The trace has no thread time for a frame of "${label}". Run this on Linux.`);

    times.set(label, [...(times.get(label) ?? []), frame.tdur / 1000]);
  }
  return times;
}
