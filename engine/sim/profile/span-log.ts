// The latest timed spans in the order that they ended, from which whole frames can be laid out again.

/** A `section` is a part of a system, from `span` in its context. A `frame` closes all that came since the last. */
export type SpanKind = 'tick' | 'view' | 'section' | 'frame';

export interface SpanLabel {
  readonly name: string;
  readonly kind: SpanKind;
}

/** Tells a log of garbage collections. */
export interface CollectionProbe {
  /** Called before the first system of a tick or a frame. */
  outsideSystems(): void;
  /** Whether there was one during the system that has just ended. */
  afterSystem(): boolean;
  /** Whether there was one outside the systems, since the last frame. */
  afterFrame(): boolean;
}

/** About ten seconds of a game with fifty systems. */
const DEFAULT_CAPACITY = 1 << 15;

/** A ring of columns, so that adding to it allocates nothing. Entry `n` is at `n % capacity`. */
export class SpanLog {
  readonly capacity: number;
  readonly labels: SpanLabel[];
  readonly startMs: Float64Array;
  readonly lengthMs: Float64Array;
  /** The tick of a system or section; the interval of a frame, in milliseconds. */
  readonly detail: Float64Array;
  /** 1 where the probe reported a collection. */
  readonly collected: Uint8Array;
  /** Entries added so far. */
  written = 0;
  probe: CollectionProbe | undefined;

  constructor(capacity: number = DEFAULT_CAPACITY) {
    this.capacity = capacity;
    this.labels = new Array(capacity).fill(undefined);
    this.startMs = new Float64Array(capacity);
    this.lengthMs = new Float64Array(capacity);
    this.detail = new Float64Array(capacity);
    this.collected = new Uint8Array(capacity);
  }

  add(label: SpanLabel, startMs: number, lengthMs: number, detail: number): void {
    const place = this.written++ % this.capacity;

    this.labels[place] = label;
    this.startMs[place] = startMs;
    this.lengthMs[place] = lengthMs;
    this.detail[place] = detail;
    this.collected[place] = this.probe && sawCollection(this.probe, label.kind) ? 1 : 0;
  }
}

/** A collection in a section is put down to its system. */
function sawCollection(probe: CollectionProbe, kind: SpanKind): boolean {
  return kind === 'frame' ? probe.afterFrame() : kind !== 'section' && probe.afterSystem();
}

const FRAME: SpanLabel = { name: 'frame', kind: 'frame' };

/** Closes a frame that ended at `endMs`, after `workMs` of ticks and drawing. */
export function logFrame(log: SpanLog, endMs: number, workMs: number, intervalMs: number): void {
  log.add(FRAME, endMs - workMs, workMs, intervalMs);
}
