// Turns the loop's timings into rates and loads. Only time inside callbacks counts as load, never waiting.

/** Averages over the last meter period. */
export interface Meters {
  /** Ticks a second. */
  updateRate: number;
  /** The share of real time spent in ticks, from 0 to 1. */
  updateLoad: number;
  /** Drawn frames a second. */
  renderRate: number;
  /** The share of real time spent in `render`, from 0 to 1. */
  renderLoad: number;
  ticksPerFrame: number;
  /** Real time that was never simulated, in total since the loop was made. */
  droppedMs: number;
}

/** One drawn frame, with the ticks that ran since the one before. */
export interface FrameTiming {
  /** Real time since the last drawn frame; 0 while paused, and for the first frame after a pause or a hidden page. */
  intervalMs: number;
  updateMs: number;
  renderMs: number;
  ticks: number;
}

/** Sums frames until it is told to publish them. */
export class MeterWindow {
  readonly meters: Meters = {
    updateRate: 0,
    updateLoad: 0,
    renderRate: 0,
    renderLoad: 0,
    ticksPerFrame: 0,
    droppedMs: 0,
  };

  /** The last meters of a period in which the game ran. */
  readonly played: Meters = { ...this.meters };

  elapsedMs = 0;

  #updateMs = 0;
  #renderMs = 0;
  #ticks = 0;
  #frames = 0;

  add(frame: FrameTiming): void {
    this.elapsedMs += frame.intervalMs;
    this.#updateMs += frame.updateMs;
    this.#renderMs += frame.renderMs;
    this.#ticks += frame.ticks;
    this.#frames += 1;
  }

  /** Writes the sums to `meters` and starts a new period. */
  publish(droppedMs: number): Meters {
    const { meters } = this;
    const perMs = this.elapsedMs > 0 ? 1 / this.elapsedMs : 0;

    meters.updateRate = this.#ticks * perMs * 1000;
    meters.updateLoad = Math.min(1, this.#updateMs * perMs);
    meters.renderRate = this.#frames * perMs * 1000;
    meters.renderLoad = Math.min(1, this.#renderMs * perMs);
    meters.ticksPerFrame = this.#ticks / Math.max(1, this.#frames);
    meters.droppedMs = droppedMs;
    if (perMs > 0) Object.assign(this.played, meters);

    this.clear();
    return meters;
  }

  clear(): void {
    this.elapsedMs = 0;
    this.#updateMs = 0;
    this.#renderMs = 0;
    this.#ticks = 0;
    this.#frames = 0;
  }
}
