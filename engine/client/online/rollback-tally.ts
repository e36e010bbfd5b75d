// Sums a session's rollbacks over about a second, since a single one says little.

import type { SessionMeters } from '../../net/session/session-events.ts';

export class RollbackTally {
  /** The period that `publish` last ended. */
  last = { perSecond: 0, meanTicks: 0, mostTicks: 0, meanMs: 0, mostMs: 0 };

  private seen = 0;
  private ticks: number[] = [];
  private costsMs: number[] = [];
  private sinceMs = performance.now();

  /** Call after each run of the session, which rolls back at most once. */
  follow({ rollbacks, rollbackTicks, rollbackMs }: SessionMeters): void {
    if (rollbacks === this.seen) return;

    this.seen = rollbacks;
    this.ticks.push(rollbackTicks);
    this.costsMs.push(rollbackMs);
  }

  publish(): void {
    const { ticks, costsMs } = this;
    const nowMs = performance.now();
    const mean = (values: number[]): number => values.reduce((sum, value) => sum + value / values.length, 0);

    this.last = {
      perSecond: (ticks.length * 1000) / Math.max(1, nowMs - this.sinceMs),
      meanTicks: mean(ticks),
      mostTicks: Math.max(0, ...ticks),
      meanMs: mean(costsMs),
      mostMs: Math.max(0, ...costsMs),
    };
    this.ticks = [];
    this.costsMs = [];
    this.sinceMs = nowMs;
  }
}
