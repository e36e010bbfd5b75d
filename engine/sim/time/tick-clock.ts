// Cuts real time into one window per tick. It reads no clock: the caller says what time it is.

import { TICK_SECONDS } from './rate.ts';

const TICK_MS = TICK_SECONDS * 1000;

/** The most real time that one batch of ticks covers. As much again may wait for the next batch. */
const BATCH_MS = 8 * TICK_MS;

/** A lag longer than this is a stall (a debugger, a sleeping laptop), and none of it is caught up. */
export const STALL_MS = 500;

/**
 * How far into a window the clock starts. On a 60 Hz display, starting on a window's edge would let timing noise
 * decide between no tick and two in every frame.
 */
const START_PHASE = 0.25;

/** Says which ticks are due. Windows follow each other without gaps, however often it is asked. */
export class TickClock {
  /** Real time that was given up instead of simulated, since the clock was made. */
  droppedMs = 0;

  #windowMs = TICK_MS;
  #nowMs = 0;
  #nextWindowEndMs = 0;
  #started = false;

  /** How far the present lies between the last two ticks, from 0 to 1. */
  get alpha(): number {
    if (!this.#started) return 1;

    const remaining = (this.#nextWindowEndMs - this.#nowMs) / this.#windowMs;
    return Math.min(1, Math.max(0, 1 - remaining));
  }

  /** Changes how much real time a tick takes, keeping `alpha` so that the picture does not jump. */
  setSpeed(speed: number): void {
    const windowMs = TICK_MS / speed;

    this.#nextWindowEndMs = this.#nowMs + (1 - this.alpha) * windowMs;
    this.#windowMs = windowMs;
  }

  /** Stops the clock. The next `advance` starts it afresh, and the time between is neither owed nor dropped. */
  stop(): void {
    this.#started = false;
  }

  /** Moves the present to `nowMs`, never backwards, and returns how many ticks to run now. */
  advance(nowMs: number): number {
    const startMs = nowMs - START_PHASE * Math.min(this.#windowMs, TICK_MS);

    if (!this.#started) {
      this.#started = true;
      this.#nowMs = nowMs;
      this.#nextWindowEndMs = startMs;
    }

    this.#nowMs = Math.max(this.#nowMs, nowMs);

    if (this.#nowMs - this.#nextWindowEndMs > STALL_MS) {
      this.droppedMs += startMs - this.#nextWindowEndMs;
      this.#nextWindowEndMs = startMs;
    }

    const batch = Math.max(1, Math.round(BATCH_MS / this.#windowMs));
    this.dropBacklog(2 * batch);

    return Math.min(this.#ticksDue(), batch);
  }

  /** Takes the next due tick, and returns the real time at which its window ends. */
  takeTick(): number {
    const windowEndMs = this.#nextWindowEndMs;

    this.#nextWindowEndMs += this.#windowMs;
    return windowEndMs;
  }

  /** Gives up all but `keep` of the ticks that are due. */
  dropBacklog(keep: number): void {
    const skippedMs = Math.max(0, this.#ticksDue() - keep) * this.#windowMs;

    this.droppedMs += skippedMs;
    this.#nextWindowEndMs += skippedMs;
  }

  #ticksDue(): number {
    if (!this.#started) return 0;

    return Math.max(0, Math.floor((this.#nowMs - this.#nextWindowEndMs) / this.#windowMs) + 1);
  }
}
