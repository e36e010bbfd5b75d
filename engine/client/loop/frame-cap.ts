// Picks which display frames to draw so that a frame cap hits its number on any faster display.

/** A frame this early still counts as on time. */
const SLACK_MS = 1;

/** How far the schedule may drift, as a share of its interval, to stay in step with a display such as 59.94 Hz. */
const MAX_DRIFT = 0.003;

/**
 * Keeps a schedule of due times. Measuring from the last drawn frame instead would round every interval up to the
 * display's period, and turn a cap of 60 on a 75 Hz display into 37.
 */
export class FrameCap {
  /** Frames a second, or null for every frame that the display offers. */
  limit: number | null = null;

  #dueMs = Number.NEGATIVE_INFINITY;

  /** Whether to draw the frame at `nowMs`. */
  admit(nowMs: number): boolean {
    if (this.limit === null) return true;

    const intervalMs = 1000 / this.limit;
    const lateMs = nowMs - this.#dueMs;
    if (lateMs < -SLACK_MS) return false;

    if (lateMs > intervalMs) {
      this.#dueMs = nowMs;
    } else if (lateMs <= SLACK_MS) {
      this.#dueMs += Math.sign(lateMs) * Math.min(Math.abs(lateMs), MAX_DRIFT * intervalMs);
    }

    this.#dueMs += intervalMs;
    return true;
  }
}
