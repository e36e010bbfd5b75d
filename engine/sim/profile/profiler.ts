// Times every system with a clock that it is given.

import type { Slot } from '../../ecs/schedule.ts';
import type { SystemObserver } from '../simulation.ts';
import type { SpanKind, SpanLabel, SpanLog } from './span-log.ts';

export interface SystemCost {
  readonly name: string;
  readonly meanMs: number;
  readonly p95Ms: number;
  readonly maxMs: number;
  /** Runs since the figures were last cleared. */
  readonly calls: number;
}

/** The runs of one system, or of one section within a system or another section. */
interface Series extends SpanLabel {
  readonly samples: Float32Array;
  readonly inner: Map<string, Series>;
  calls: number;
}

/** A cost, and those of the sections within it. */
export interface CostTree extends SystemCost {
  readonly inner: readonly CostTree[];
}

export class Profiler implements SystemObserver {
  /** Whether sections are timed. Each costs two more readings of the clock. */
  timesSections = false;

  private readonly systems = new Map<string, Series>();
  private readonly followed = new Map<string, unknown>();
  private readonly nowMs: () => number;
  private readonly keptCalls: number;
  private readonly kind: SpanKind;
  private readonly log: SpanLog | undefined;
  private running: Series | undefined;
  private tick = 0;
  private startMs = Number.NaN;

  /** Figures cover each system's last `keptCalls` runs. Each run also goes into `log`, as a span of this `kind`. */
  constructor(nowMs: () => number, keptCalls: number, log?: SpanLog, kind: SpanKind = 'tick') {
    this.nowMs = nowMs;
    this.keptCalls = keptCalls;
    this.log = log;
    this.kind = kind;
  }

  begin(tick: number): void {
    this.tick = tick;
    this.startMs = this.nowMs();
  }

  before(name: string): void {
    this.running = this.systems.get(name) ?? this.addSeries(this.systems, name, this.kind);
  }

  /** One system's end is the next one's start: one reading each, and a coarse clock's rounding is never lost. */
  after(): void {
    const { log, startMs } = this;
    const series = this.running as Series;

    this.startMs = this.nowMs();
    const lengthMs = this.startMs - startMs;
    series.samples[series.calls++ % this.keptCalls] = lengthMs;
    if (!log) return;

    const place = log.add(series);
    log.startMs[place] = startMs;
    log.lengthMs[place] = lengthMs;
    log.detail[place] = this.tick;
  }

  section<Context>(name: string, work: (context: Context) => void, context: Context): void {
    if (!this.timesSections) return void work(context);

    const { startMs } = this;
    const outer = this.running as Series;

    this.running = outer.inner.get(name) ?? this.addSeries(outer.inner, name, 'section');
    this.startMs = this.nowMs();
    try {
      work(context);
      this.after();
    } finally {
      this.running = outer;
      this.startMs = startMs;
    }
  }

  cost(name: string): SystemCost {
    return summarise(name, this.systems.get(name));
  }

  costTree(name: string): CostTree {
    return summariseTree(name, this.systems.get(name));
  }

  clear(): void {
    this.systems.clear();
  }

  /** Starts the figures afresh for each slot that other code has come to fill, and keeps the rest. */
  follow(slots: readonly Slot<never>[]): void {
    for (const { name, system } of slots) {
      if (this.followed.get(name) !== system.run) this.systems.delete(name);
      this.followed.set(name, system.run);
    }
  }

  private addSeries(among: Map<string, Series>, name: string, kind: SpanKind): Series {
    const series = { name, kind, samples: new Float32Array(this.keptCalls), inner: new Map(), calls: 0 };
    among.set(name, series);
    return series;
  }
}

function summarise(name: string, series: Series | undefined): SystemCost {
  if (!series?.calls) return { name, meanMs: 0, p95Ms: 0, maxMs: 0, calls: 0 };

  const { samples, calls } = series;
  const sorted = samples.slice(0, calls).sort();
  const meanMs = sorted.reduce((sum, sample) => sum + sample, 0) / sorted.length;
  return { name, meanMs, p95Ms: sorted[Math.ceil(sorted.length * 0.95) - 1], maxMs: sorted[sorted.length - 1], calls };
}

function summariseTree(name: string, series: Series | undefined): CostTree {
  const inner = [...(series?.inner.values() ?? [])].map((section) => summariseTree(section.name, section));
  return { ...summarise(name, series), inner };
}
