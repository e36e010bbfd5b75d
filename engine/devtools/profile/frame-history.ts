// The last few seconds as whole frames, read from a log of spans. It can stop at the first slow one.

import type { SpanKind, SpanLog } from '../../sim/profile/span-log.ts';

export const KEPT_FRAMES = 300;

export interface Span {
  readonly name: string;
  readonly kind: SpanKind;
  readonly startMs: number;
  readonly lengthMs: number;
  readonly tick: number;
}

export interface Frame {
  readonly endMs: number;
  /** Time spent in ticks and drawing. */
  readonly workMs: number;
  /** Time since the frame before, or 0 for a frame of a paused game. */
  readonly intervalMs: number;
  /** In the order that they ended, so a section comes before its system. */
  readonly spans: readonly Span[];
}

export class FrameHistory {
  readonly frames: Frame[] = [];
  /** While set, new frames are passed over. */
  frozen = false;
  /** A frame longer than this freezes the history. */
  spikeMs = Number.POSITIVE_INFINITY;

  private log: SpanLog | undefined;
  private position = 0;
  private spans: Span[] = [];

  /** Takes what is new in the log. Returns the spike that froze the history, if one did just now. */
  read(log: SpanLog): Frame | undefined {
    if (log !== this.log) this.position = 0;
    this.log = log;
    this.position = Math.max(this.position, log.written - log.capacity);

    let spike: Frame | undefined;
    while (this.position < log.written && !this.frozen) {
      const frame = this.take(log, this.position++ % log.capacity);
      if (frame && Math.max(frame.workMs, frame.intervalMs) > this.spikeMs) {
        spike = frame;
        this.frozen = true;
      }
    }

    this.position = log.written;
    return spike;
  }

  private take(log: SpanLog, place: number): Frame | undefined {
    const { name, kind } = log.labels[place];
    const startMs = log.startMs[place];
    const lengthMs = log.lengthMs[place];
    const detail = log.detail[place];

    if (kind !== 'frame') return void this.spans.push({ name, kind, startMs, lengthMs, tick: detail });

    const frame = { endMs: startMs + lengthMs, workMs: lengthMs, intervalMs: detail, spans: this.spans };
    this.spans = [];

    // Mere redraws of a paused game would push out the frames that it was paused to look at.
    if (frame.intervalMs === 0 && !frame.spans.some((span) => span.kind === 'tick')) return undefined;

    if (this.frames.push(frame) > KEPT_FRAMES) this.frames.shift();
    return frame;
  }
}

/** The tick of a frame that took longest, or undefined if it ran none. */
export function slowestTick({ spans }: Frame): number | undefined {
  const totals = new Map<number, number>();
  for (const { kind, tick, lengthMs } of spans) {
    if (kind === 'tick') totals.set(tick, (totals.get(tick) ?? 0) + lengthMs);
  }

  return [...totals].sort((first, second) => second[1] - first[1])[0]?.[0];
}
