// A match's clock, in ticks with a fraction.

import { TICKS_PER_SECOND } from '../sim/time/rate.ts';

/** If the relay itself was held up for longer, as when a laptop sleeps, the rest of that time does not count. */
const LONGEST_STEP_MS = 1000;

export class Clock {
  isRunning = false;

  private elapsedMs = 0;
  private readMs = 0;

  read(nowMs: number): number {
    if (this.isRunning) this.elapsedMs += Math.min(nowMs - this.readMs, LONGEST_STEP_MS);
    this.readMs = nowMs;
    return (this.elapsedMs * TICKS_PER_SECOND) / 1000;
  }

  setRunning(isRunning: boolean, nowMs: number): void {
    this.read(nowMs);
    this.isRunning = isRunning;
  }
}
