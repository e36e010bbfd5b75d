// Spaces out attempts that the player can see, each longer after the last.

export class Backoff {
  #attempts = 0;
  #watches = 0;

  /** Counts one watch, and says whether the next attempt is due. The last of `waits` repeats. */
  isDue(waits: readonly number[]): boolean {
    this.#watches += 1;
    if (this.#watches < waits[Math.min(this.#attempts, waits.length - 1)]) return false;

    this.#attempts += 1;
    this.#watches = 0;
    return true;
  }

  restartWait(): void {
    this.#watches = 0;
  }

  reset(): void {
    this.#attempts = 0;
    this.#watches = 0;
  }
}
