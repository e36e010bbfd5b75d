// Averages a run of frames, leaving out the worst, so that one hitch never changes the quality.

/** A missed refresh makes a frame this much longer than its neighbours, or more. */
const MISS_RATIO = 1.3;

/** What a typical frame of a window cost. */
export interface FrameCost {
  intervalMs: number;
  cpuMs: number;
  /** Null without GPU timers. */
  gpuMs: number | null;
  /** The interval that the frame cap, or else the goal of 60 frames a second, asks for. */
  targetMs: number;
}

export class FrameWindow {
  elapsedMs = 0;

  readonly #interval = new TrimmedMean();
  readonly #cpu = new TrimmedMean();
  readonly #gpu = new TrimmedMean();

  get frames(): number {
    return this.#interval.count;
  }

  /** Whether one frame stands out from the rest, which is either a hitch or a GPU on the edge. */
  get hasLoneMiss(): boolean {
    const { worst, secondWorst } = this.#interval;
    return worst > secondWorst * MISS_RATIO;
  }

  add(intervalMs: number, cpuMs: number, gpuMs: number | null): void {
    this.elapsedMs += intervalMs;
    this.#interval.add(intervalMs);
    this.#cpu.add(cpuMs);
    if (gpuMs !== null && gpuMs > 0) this.#gpu.add(gpuMs);
  }

  /** Returns the window's cost and empties it. */
  take(targetMs: number): FrameCost {
    const gpuMs = this.#gpu.count > 0 ? this.#gpu.mean : null;
    const cost = { intervalMs: this.#interval.mean, cpuMs: this.#cpu.mean, gpuMs, targetMs };

    this.elapsedMs = 0;
    this.#interval.clear();
    this.#cpu.clear();
    this.#gpu.clear();
    return cost;
  }
}

/** A mean, not a median: under vsync a GPU that misses every third frame has a perfect median. */
class TrimmedMean {
  count = 0;
  worst = 0;
  secondWorst = 0;

  #sum = 0;

  get mean(): number {
    return this.count > 1 ? (this.#sum - this.worst) / (this.count - 1) : this.#sum;
  }

  add(value: number): void {
    this.count += 1;
    this.#sum += value;
    this.secondWorst = Math.max(this.secondWorst, Math.min(this.worst, value));
    this.worst = Math.max(this.worst, value);
  }

  clear(): void {
    this.count = 0;
    this.#sum = 0;
    this.worst = 0;
    this.secondWorst = 0;
  }
}
