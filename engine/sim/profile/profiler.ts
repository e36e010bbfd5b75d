// Times every system with a clock that it is given.

import type { Slot } from '../../ecs/schedule.ts';
import type { SystemObserver } from '../simulation.ts';
import type { SpanKind, SpanLabel, SpanLog } from './span-log.ts';

/** Ten seconds of ticks. */
const DEFAULT_KEPT_CALLS = 600;

export interface SystemCost {
  readonly name: string;
  readonly meanMs: number;
  readonly p95Ms: number;
  readonly maxMs: number;
  /** Runs since the figures were last cleared. */
  readonly calls: number;
}

export type MeanCost = Pick<SystemCost, 'name' | 'meanMs'>;

/** The runs of one system, or of one section within a system or another section. */
interface Series extends SpanLabel {
  readonly samples: Float32Array;
  readonly inner: Map<string, Series>;
  calls: number;
  totalMs: number;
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
  private ticksTimed = 0;
  private isRepeat = false;
  private startMs = Number.NaN;

  /** `cost` covers each system's last `keptCalls` runs. Each run also goes into `log`, as a span of this `kind`. */
  constructor(nowMs: () => number, keptCalls: number = DEFAULT_KEPT_CALLS, log?: SpanLog, kind: SpanKind = 'tick') {
    this.nowMs = nowMs;
    this.keptCalls = keptCalls;
    this.log = log;
    this.kind = kind;
  }

  begin(tick: number): void {
    this.tick = tick;
    this.ticksTimed++;
    this.isRepeat = false;
    this.log?.probe?.outsideSystems();
    this.startMs = this.nowMs();
  }

  /** Until the next `begin`, each system's time is added to that of its last run. */
  repeat(): void {
    this.isRepeat = true;
  }

  before(name: string): void {
    this.running = this.systems.get(name) ?? this.addSeries(this.systems, name, this.kind);
  }

  /** One system's end is the next one's start: one reading each, and a coarse clock's rounding is never lost. */
  after(): void {
    const { startMs } = this;
    const series = this.running as Series;

    this.startMs = this.nowMs();
    const lengthMs = this.startMs - startMs;
    if (this.isRepeat && series.calls > 0) series.samples[(series.calls - 1) % this.keptCalls] += lengthMs;
    else series.samples[series.calls++ % this.keptCalls] = lengthMs;
    series.totalMs += lengthMs;
    this.log?.add(series, startMs, lengthMs, this.tick);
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

  /** Each system's mean over all the ticks timed, however many, in the order in which the systems first ran. */
  meanCosts(): MeanCost[] {
    return Array.from(this.systems.values(), ({ name, totalMs }) => ({ name, meanMs: totalMs / this.ticksTimed }));
  }

  clear(): void {
    this.systems.clear();
    this.ticksTimed = 0;
  }

  /** Resets the figures of each slot whose code has changed since the last call. */
  follow(slots: readonly Slot<never>[]): void {
    for (const { name, system } of slots) {
      if (this.followed.get(name) !== system.run) this.systems.delete(name);
      this.followed.set(name, system.run);
    }
  }

  private addSeries(among: Map<string, Series>, name: string, kind: SpanKind): Series {
    const series = { name, kind, samples: new Float32Array(this.keptCalls), inner: new Map(), calls: 0, totalMs: 0 };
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
