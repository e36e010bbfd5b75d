// Exposure that follows the light around the camera, as an eye does between a street and a room.

import type { Environment } from '../scene/environment.ts';

const DEFAULT_LIMITS = { least: 1, most: 3 };
/** The luminance of a street by day, at which the exposure is the environment's own. */
const STREET_BRIGHTNESS = 0.2;
/** The share of a change, in doublings, that is made up for. The rest keeps a dark room dark. */
const COMPENSATION = 0.5;
/** The time constants for growing used to the dark and to the light. */
const OPENING_SECONDS = 0.9;
const CLOSING_SECONDS = 0.35;
/** A longer gap between two frames is a cut. */
const LONGEST_FRAME_SECONDS = 1;

export class Adaptation {
  #doublings = 0;
  #wanted = 0;
  #seconds = Number.NaN;

  /** The factor on the exposure. It follows game time, so it holds in a pause and is at once right after a seek. */
  update(brightness: number | undefined, limits: Environment['adaptation'], seconds: number): number {
    const { least, most } = limits ?? DEFAULT_LIMITS;
    const ideal = (STREET_BRIGHTNESS / (brightness ?? STREET_BRIGHTNESS)) ** COMPENSATION;
    const limited = Math.log2(Math.min(Math.max(ideal, least), most));
    // Each frame goes on from the last, so one that is not a number would blank all that follow.
    const wanted = brightness !== undefined && Number.isFinite(limited) ? limited : 0;
    const elapsed = seconds - this.#seconds;
    const isPaused = elapsed === 0 && wanted === this.#wanted;

    if (elapsed > 0 && elapsed < LONGEST_FRAME_SECONDS && brightness !== undefined) {
      const lag = wanted > this.#doublings ? OPENING_SECONDS : CLOSING_SECONDS;
      this.#doublings = wanted + (this.#doublings - wanted) * Math.exp(-elapsed / lag);
    } else if (!isPaused) {
      this.#doublings = wanted;
    }

    this.#wanted = wanted;
    this.#seconds = seconds;
    return 2 ** this.#doublings;
  }
}
