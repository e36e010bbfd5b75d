// Waits until a moment far more exactly than a timer does, and spins only for as long as the system's timers require.

import { setTimeout as sleep, setImmediate as yieldToEvents } from 'node:timers/promises';

/** Node's timers count whole milliseconds, and fire up to about this much late. */
const TIMER_MARGIN_MS = 2;

/** The kernel usually wakes a blocked thread within this long. */
const SPIN_MS = 0.4;

/** The event loop is held up for no longer than this. */
const LONGEST_BLOCK_MS = 3;

const PROBES = 3;

/** Nothing ever writes here, so waiting on it is a sleep with a timeout finer than a millisecond. */
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/** How much later than its margin each way of sleeping may wake. Measured at the first wait. */
let coarseness: { readonly timerMs: number; readonly blockMs: number } | undefined;

function block(lengthMs: number): void {
  if (lengthMs > 0) Atomics.wait(neverSignalled, 0, 0, lengthMs);
}

/** Windows wakes a sleeper only every 15.6 ms. Gives that step, or 0 where timers are as fine as the margins assume. */
async function measureStepMs(wait: (lengthMs: number) => unknown): Promise<number> {
  let shortestMs = Infinity;

  // Each wait then starts on a step. The shortest is the one that other programs delayed least.
  await wait(1);
  for (let probe = 0; probe < PROBES; probe++) {
    const startMs = performance.now();
    await wait(1);
    shortestMs = Math.min(shortestMs, performance.now() - startMs);
  }
  return shortestMs > 1 + TIMER_MARGIN_MS ? shortestMs : 0;
}

/**
 * Settles when `performance.now()` reaches `deadlineMs`, never before. The event loop gets a turn even when the
 * deadline has passed, and is blocked only for the last three milliseconds or less.
 */
export async function waitUntil(deadlineMs: number): Promise<void> {
  coarseness ??= { timerMs: await measureStepMs(sleep), blockMs: await measureStepMs(block) };

  const timerMs = Math.floor(deadlineMs - performance.now() - TIMER_MARGIN_MS - coarseness.timerMs);
  if (timerMs >= 1) await sleep(timerMs);

  // A timer that is already due fires before other events, so sleeping does not count as their turn.
  do {
    await yieldToEvents();
  } while (deadlineMs - performance.now() > LONGEST_BLOCK_MS);

  block(deadlineMs - performance.now() - SPIN_MS - coarseness.blockMs);

  while (performance.now() < deadlineMs) {
    // Spin.
  }
}
