// Turns one frame's raw pass intervals into GPU timings, leaving out what a driver got wrong.

import type { GpuTimings } from './device.ts';

/** Passes past this many in a frame are not timed. */
export const MAX_TIMED_PASSES = 48;
/** Frames that may await their results at once. */
export const TIMED_FRAMES_IN_FLIGHT = 4;
/** Longer than any operating system lets a GPU work without resetting it. */
const MAX_PLAUSIBLE_MS = 10_000;

interface PassTime {
  label: string;
  ms: number;
}

export class PassTimes {
  latest: GpuTimings | null = null;

  private readonly timings = { frame: 0, totalMs: 0, passes: [] as PassTime[] };
  private readonly rows: PassTime[] = Array.from({ length: MAX_TIMED_PASSES }, () => ({ label: '', ms: 0 }));
  private rowCount = 0;
  private readonly starts = new Float64Array(MAX_TIMED_PASSES);
  private readonly ends = new Float64Array(MAX_TIMED_PASSES);
  private count = 0;
  /** The arguments of `add`, which is thus small enough to be inlined, and boxes neither. */
  private readonly interval = new Float64Array(2);

  /** Returns whether the sample was plausible enough to keep. */
  add(label: string, startMs: number, endMs: number): boolean {
    this.interval[0] = startMs;
    this.interval[1] = endMs;
    return this.#addInterval(label);
  }

  #addInterval(label: string): boolean {
    const { starts, ends, rows } = this;
    const { 0: startMs, 1: endMs } = this.interval;
    const ms = endMs - startMs;
    if (!(ms >= 0 && ms <= MAX_PLAUSIBLE_MS)) return false;
    if (this.count === 0) this.rowCount = 0;

    let index = this.count++;
    for (; index > 0 && starts[index - 1] > startMs; index--) {
      starts[index] = starts[index - 1];
      ends[index] = ends[index - 1];
    }
    starts[index] = startMs;
    ends[index] = endMs;

    let row = 0;
    while (row < this.rowCount && rows[row].label !== label) row++;
    if (row === this.rowCount) rows[this.rowCount++].ms = 0;
    rows[row].label = label;
    rows[row].ms += ms;
    return true;
  }

  /**
   * Publishes what was added since the last call. A frame with no good sample leaves `latest` as it was.
   * Unless `timedEachPass`, the samples only mark the frame's two ends, and all between them counts.
   */
  finish(frame: number, timedEachPass: boolean): void {
    const { timings, starts, ends } = this;
    if (this.count === 0) return;

    let totalMs = 0;
    let coveredTo = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < this.count; index++) {
      totalMs += Math.max(0, ends[index] - Math.max(starts[index], coveredTo));
      coveredTo = Math.max(coveredTo, ends[index]);
    }

    timings.frame = frame;
    timings.totalMs = timedEachPass ? totalMs : coveredTo - starts[0];
    timings.passes.length = timedEachPass ? this.rowCount : 0;
    for (let row = 0; row < timings.passes.length; row++) timings.passes[row] = this.rows[row];

    this.latest = timings;
    this.count = 0;
  }
}
