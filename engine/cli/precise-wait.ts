// Waits until a moment far more exactly than a timer does, for a small share of the CPU that spinning takes.

import { setTimeout as sleep, setImmediate as yieldToEvents } from 'node:timers/promises';

/** Node's timers count whole milliseconds, and fire up to about this much late. */
const TIMER_MARGIN_MS = 2;

/** The kernel usually wakes a blocked thread within this long. */
const SPIN_MS = 0.4;

/** Nothing ever writes here, so waiting on it is a sleep with a timeout finer than a millisecond. */
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/**
 * Settles when `performance.now()` reaches `deadlineMs`, never before. The event loop gets a turn even when the
 * deadline has passed, and is blocked only for the last three milliseconds or less.
 */
export async function waitUntil(deadlineMs: number): Promise<void> {
  const timerMs = Math.floor(deadlineMs - performance.now() - TIMER_MARGIN_MS);
  await (timerMs >= 1 ? sleep(timerMs) : yieldToEvents());

  Atomics.wait(neverSignalled, 0, 0, deadlineMs - performance.now() - SPIN_MS);

  while (performance.now() < deadlineMs) {
    // Spin.
  }
}
