// Plays a recording quietly up to a tick, in slices between which a page can draw and take input.

import type { Timeline } from '../sim/timeline/timeline.ts';
import type { Timers } from './timers.ts';

const SLICE_MS = 25;

export class SlicedPlayback {
  readonly from: number;
  readonly to: number;
  /** Follows each slice that falls short. */
  onProgress: (() => void) | undefined;
  /** Called once: at the target, on `stop`, or with the error of a tick. */
  onEnd: ((error?: unknown) => void) | undefined;

  private readonly timeline: Timeline;
  private readonly timers: Timers;
  private cancelNextSlice: (() => void) | undefined;
  private hasEnded = false;

  constructor(timeline: Timeline, to: number, timers: Timers) {
    this.timeline = timeline;
    this.timers = timers;
    this.from = this.tick;
    this.to = to;
  }

  get tick(): number {
    return this.timeline.match.world.tick;
  }

  /** Plays for up to `limitMs` before it returns, and leaves the rest to later slices. */
  play(limitMs: number = SLICE_MS): void {
    const { timeline, timers } = this;
    const endMs = timers.nowMs() + limitMs;
    if (this.hasEnded) return;

    this.cancelNextSlice?.();
    try {
      while (this.tick < this.to && timers.nowMs() < endMs) timeline.playQuietly(this.tick + 1);
    } catch (error) {
      this.stop(error);
      return;
    }

    if (this.tick < this.to) {
      this.cancelNextSlice = timers.after(0, () => this.play());
      this.onProgress?.();
    } else {
      this.stop();
    }
  }

  /** Leaves the match at the tick that it has reached. */
  stop(error?: unknown): void {
    if (this.hasEnded) return;

    this.hasEnded = true;
    this.cancelNextSlice?.();
    this.onEnd?.(error);
  }
}
