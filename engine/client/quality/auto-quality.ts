// Automatic quality: measures frames for the search, and holds the render scale and tier that it asks for.

import type { Tier } from '../../render/tiers.ts';
import { FrameWindow } from './frame-window.ts';
import { isSameLevel, SCALES, TIERS } from './levels.ts';
import { type Purpose, QualitySearch, type Request } from './quality-search.ts';

/** The frame rate to hold, unless the frame cap is lower. */
const GOAL_FPS = 60;

const WINDOW_MS: Readonly<Record<Purpose, number>> = { 'warm-up': 1000, trial: 170, watch: 500 };

/** The fewest frames that say anything once the worst is left out. */
const MIN_FRAMES = 3;

/** Frames in flight still report the old level for this long after a change. A GPU timer may lag by more. */
const STALE_FRAMES = 2;
/** A timer that has fallen further behind than this has stopped, and is not waited for. */
const LONGEST_TIMER_LAG = 8;

/** Makes a controller that starts at the high tier and full scale. It reads no clock and touches no GPU. */
export function createAutoQuality(): AutoQuality {
  return new AutoQuality();
}

/** Chooses the best render scale and tier that hold the frame rate. */
export class AutoQuality {
  readonly #search = new QualitySearch().run();
  readonly #window = new FrameWindow();
  #request: Request = this.#search.next().value;
  #framesAtLevel = LONGEST_TIMER_LAG;

  /** The share of the full width and height to draw, from 0.5 to 1. */
  get renderScale(): number {
    return SCALES[this.#request.level.scale];
  }

  get tier(): Tier {
    return TIERS[this.#request.level.tier];
  }

  /**
   * Takes one drawn frame: the time since the last, our own CPU time, and the newest GPU time if there is a timer,
   * with the number of frames drawn since the one that it timed.
   * Returns whether the scale or tier changed. A frame with no interval, as while paused, is ignored.
   */
  sample(intervalMs: number, cpuMs: number, gpuMs: number | null, frameCap: number | null, timerLag = 0): boolean {
    if (!(intervalMs > 0)) return false;

    if (this.#framesAtLevel++ < Math.max(STALE_FRAMES, Math.min(timerLag, LONGEST_TIMER_LAG))) return false;

    const { level, purpose } = this.#request;
    this.#window.add(intervalMs, cpuMs, gpuMs);

    // A trial with a lone miss runs on, to see whether another follows.
    const lengthMs = purpose === 'trial' && this.#window.hasLoneMiss ? WINDOW_MS.watch : WINDOW_MS[purpose];
    if (this.#window.elapsedMs < lengthMs || this.#window.frames < MIN_FRAMES) return false;

    const targetMs = 1000 / Math.min(frameCap ?? GOAL_FPS, GOAL_FPS);
    this.#request = this.#search.next(this.#window.take(targetMs)).value;

    const changed = !isSameLevel(level, this.#request.level);
    if (changed || purpose === 'warm-up') this.#framesAtLevel = 0;
    return changed;
  }
}
