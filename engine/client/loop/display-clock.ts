// Recovers the display's steady period from noisy frame timestamps, which would otherwise show as uneven motion.

/** A timestamp this close to the fitted line is noise. Covers browsers that round their clock to 1 ms. */
const NOISE_MS = 1.25;

/** The fit weighs about this many recent frames. */
const MEMORY_FRAMES = 120;

/** Fits a line through recent timestamps, and starts over whenever one does not lie on it. */
export class DisplayClock {
  #stampMs = Number.NEGATIVE_INFINITY;
  #fittedMs = Number.NEGATIVE_INFINITY;
  #periodMs = Number.POSITIVE_INFINITY;
  #frames = 0;

  /**
   * The steadied time of the frame stamped `stampMs`. It never runs backwards and is never later than the stamp,
   * so that no tick runs before the input of its window has arrived.
   */
  steady(stampMs: number): number {
    if (stampMs > this.#stampMs) this.#fit(stampMs);

    return this.#fittedMs - NOISE_MS;
  }

  #fit(stampMs: number): void {
    // A missed frame leaves the fit intact: it spans a whole number of periods.
    const periods = Math.round((stampMs - this.#fittedMs) / this.#periodMs);
    const expectedMs = this.#fittedMs + periods * this.#periodMs;
    const errorMs = stampMs - expectedMs;

    if (periods >= 1 && this.#periodMs > 2 * NOISE_MS && Math.abs(errorMs) <= NOISE_MS) {
      // These gains make the running update equal to a least-squares line through `frames` points.
      const frames = Math.min(this.#frames + 1, MEMORY_FRAMES);
      const weight = frames * (frames + 1);

      this.#fittedMs = expectedMs + (errorMs * (4 * frames - 2)) / weight;
      this.#periodMs += (errorMs * 6) / (weight * periods);
      this.#frames = frames;
    } else {
      this.#fittedMs = Math.max(this.#fittedMs, stampMs);
      this.#periodMs = stampMs - this.#stampMs;
      this.#frames = 2;
    }

    this.#stampMs = stampMs;
  }
}
