// Times every system with a clock that it is given.

import type { SystemObserver } from './simulation.ts';

export interface SystemCost {
  readonly name: string;
  readonly meanMs: number;
  readonly p95Ms: number;
  readonly maxMs: number;
}

export class Profiler implements SystemObserver {
  private readonly series = new Map<string, { samples: Float32Array; calls: number }>();
  private readonly nowMs: () => number;
  private readonly keptCalls: number;
  private startedMs = 0;

  /** Figures cover each system's last `keptCalls` runs. */
  constructor(nowMs: () => number, keptCalls: number) {
    this.nowMs = nowMs;
    this.keptCalls = keptCalls;
  }

  before(): void {
    this.startedMs = this.nowMs();
  }

  after(name: string): void {
    const elapsedMs = this.nowMs() - this.startedMs;

    let series = this.series.get(name);
    if (!series) {
      series = { samples: new Float32Array(this.keptCalls), calls: 0 };
      this.series.set(name, series);
    }
    series.samples[series.calls++ % this.keptCalls] = elapsedMs;
  }

  cost(name: string): SystemCost {
    const series = this.series.get(name);
    if (!series) return { name, meanMs: 0, p95Ms: 0, maxMs: 0 };

    const sorted = series.samples.slice(0, series.calls).sort();
    const meanMs = sorted.reduce((sum, sample) => sum + sample, 0) / sorted.length;
    return { name, meanMs, p95Ms: sorted[Math.ceil(sorted.length * 0.95) - 1], maxMs: sorted[sorted.length - 1] };
  }

  clear(): void {
    this.series.clear();
  }
}
