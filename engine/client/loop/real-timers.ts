// The real clock and timeouts, in a page and in Node alike.

import type { Timers } from '../../match/timers.ts';

export const realTimers: Timers = {
  nowMs: () => performance.now(),

  after(delayMs: number, work: () => void): () => void {
    const timeout = setTimeout(work, delayMs);
    return () => clearTimeout(timeout);
  },
};
