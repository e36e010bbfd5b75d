// Plays a recording quietly up to a tick, in slices between which the page can draw and take input.

import type { Timeline } from '../../sim/timeline/timeline.ts';

const SLICE_MS = 25;

export interface PlaybackListener {
  /** Follows each slice that falls short. */
  progress?(playback: SlicedPlayback): void;
  /** Called once: at the target, on `stop`, or with the error of a tick. */
  ended(error?: unknown): void;
}

export class SlicedPlayback {
  readonly from: number;
  readonly to: number;

  private readonly timeline: Timeline;
  private readonly listener: PlaybackListener;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasEnded = false;

  constructor(timeline: Timeline, to: number, listener: PlaybackListener) {
    this.timeline = timeline;
    this.listener = listener;
    this.from = this.tick;
    this.to = to;
  }

  get tick(): number {
    return this.timeline.match.world.tick;
  }

  /** Plays for up to `limitMs` before it returns, and leaves the rest to later slices. */
  play(limitMs: number = SLICE_MS): void {
    const endMs = performance.now() + limitMs;
    if (this.hasEnded) return;

    clearTimeout(this.timer);
    try {
      while (this.tick < this.to && performance.now() < endMs) this.timeline.playQuietly(this.tick + 1);
    } catch (error) {
      this.stop(error);
      return;
    }

    if (this.tick < this.to) {
      this.timer = setTimeout(() => this.play());
      this.listener.progress?.(this);
    } else {
      this.stop();
    }
  }

  /** Leaves the match at the tick that it has reached. */
  stop(error?: unknown): void {
    if (this.hasEnded) return;

    this.hasEnded = true;
    clearTimeout(this.timer);
    this.listener.ended(error);
  }
}
