// A token bucket: a steady rate, with room for a burst.

export class Allowance {
  private readonly perMs: number;
  private readonly burst: number;
  private left: number;
  private filledMs: number;

  constructor(perSecond: number, burst: number, nowMs: number) {
    this.perMs = perSecond / 1000;
    this.burst = burst;
    this.left = burst;
    this.filledMs = nowMs;
  }

  /** Whether there was enough. */
  spend(amount: number, nowMs: number): boolean {
    this.left = Math.min(this.burst, this.left + (nowMs - this.filledMs) * this.perMs) - amount;
    this.filledMs = nowMs;
    return this.left >= 0;
  }
}
