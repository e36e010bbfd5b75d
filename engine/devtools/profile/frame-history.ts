// The last few seconds as whole frames, read from a log of spans. It can stop at the first slow one.

import type { SpanKind, SpanLog } from '../../sim/profile/span-log.ts';

export const KEPT_FRAMES = 300;
/** A system's usual time is its median over this many frames. */
const USUAL_FRAMES = 30;

export interface Span {
  readonly name: string;
  readonly kind: SpanKind;
  readonly startMs: number;
  readonly lengthMs: number;
  readonly tick: number;
}

/** A garbage collection. That there was one, and in which system, is measured. */
export interface Collection {
  /** Absent if it came between frames, or in input, the bot or recording, or was a full one that was reported late. */
  readonly span?: Span;
  /** An estimate: how much longer than usual that system took. Absent if the system has not run of late. */
  readonly pauseMs?: number;
}

export interface Frame {
  readonly endMs: number;
  /** Time spent in ticks and drawing. */
  readonly workMs: number;
  /** Time since the frame before, or 0 for a frame of a paused game. */
  readonly intervalMs: number;
  /** In the order that they ended, so a section comes before its system. */
  readonly spans: readonly Span[];
  /** The first since the frame before, if the log had a probe. */
  readonly collection?: Collection;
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
  private collectedIn: Span | undefined;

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

    if (kind !== 'frame') {
      this.spans.push({ name, kind, startMs, lengthMs, tick: detail });
      if (log.collected[place]) this.collectedIn = this.spans.at(-1);
      return undefined;
    }

    // What was collected while a paused game waited held up no frame.
    const outside = log.collected[place] && detail > 0 ? {} : undefined;
    const collection = this.collectedIn ? estimatePause(this.collectedIn, this.frames) : outside;
    const frame = { endMs: startMs + lengthMs, workMs: lengthMs, intervalMs: detail, spans: this.spans, collection };
    this.spans = [];
    this.collectedIn = undefined;

    // Mere redraws of a paused game would push out the frames that it was paused to look at.
    if (frame.intervalMs === 0 && !frame.spans.some((span) => span.kind === 'tick')) return undefined;

    if (this.frames.push(frame) > KEPT_FRAMES) this.frames.shift();
    return frame;
  }
}

function estimatePause(span: Span, earlier: readonly Frame[]): Collection {
  const runs = earlier
    .slice(-USUAL_FRAMES)
    .flatMap(({ spans }) => spans.filter(({ name, kind }) => name === span.name && kind === span.kind));
  if (runs.length === 0) return { span };

  const usualMs = Float64Array.from(runs, ({ lengthMs }) => lengthMs).sort()[runs.length >> 1];
  return { span, pauseMs: Math.max(0, span.lengthMs - usualMs) };
}

/** The tick of a frame that took longest, or undefined if it ran none. */
export function slowestTick({ spans }: Frame): number | undefined {
  const totals = new Map<number, number>();
  for (const { kind, tick, lengthMs } of spans) {
    if (kind === 'tick') totals.set(tick, (totals.get(tick) ?? 0) + lengthMs);
  }

  return [...totals].sort((first, second) => second[1] - first[1])[0]?.[0];
}
