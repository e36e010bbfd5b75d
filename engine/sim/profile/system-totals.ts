// The mean cost of each system over a whole run, however long.

import type { SystemObserver } from '../simulation.ts';

export interface MeanCost {
  readonly name: string;
  readonly meanMs: number;
}

export class SystemTotals implements SystemObserver {
  private readonly totals = new Map<string, { ms: number }>();
  private readonly nowMs: () => number;
  private startMs = 0;
  private ticks = 0;

  constructor(nowMs: () => number) {
    this.nowMs = nowMs;
  }

  /** Per tick of the run, in the order in which the systems first ran. */
  get costs(): MeanCost[] {
    return Array.from(this.totals, ([name, { ms }]) => ({ name, meanMs: ms / this.ticks }));
  }

  begin(): void {
    this.ticks++;
    this.startMs = this.nowMs();
  }

  before(name: string): void {
    if (!this.totals.has(name)) this.totals.set(name, { ms: 0 });
  }

  after(name: string): void {
    const endMs = this.nowMs();

    (this.totals.get(name) as { ms: number }).ms += endMs - this.startMs;
    this.startMs = endMs;
  }
}
