// The page's clock and timeouts, for the match controller.

import type { Timers } from '../../match/timers.ts';

export const browserTimers: Timers = {
  nowMs: () => performance.now(),

  after(delayMs: number, work: () => void): () => void {
    const timeout = setTimeout(work, delayMs);
    return () => clearTimeout(timeout);
  },
};
