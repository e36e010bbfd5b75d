// Runs a headless simulation at the pace of the wall clock.

import { TICK_SECONDS } from '../sim/time/rate.ts';
import { STALL_MS } from '../sim/time/tick-clock.ts';
import { waitUntil } from './precise-wait.ts';

const TICK_MS = TICK_SECONDS * 1000;

/** A clock in milliseconds, and a way to wait for it. */
export interface Waiter {
  now(): number;
  waitUntil(deadlineMs: number): Promise<void>;
}

const PRECISE: Waiter = { now: () => performance.now(), waitUntil };

/**
 * Calls `step` at the end of every tick's worth of real time until it returns false. Deadlines follow from each
 * other and not from when a step finished, so lateness never adds up. After a stall they restart from now.
 */
export async function runRealtime(step: () => boolean, waiter: Waiter = PRECISE): Promise<void> {
  let deadlineMs = waiter.now();

  do {
    deadlineMs += TICK_MS;
    await waiter.waitUntil(deadlineMs);

    if (waiter.now() - deadlineMs > STALL_MS) deadlineMs = waiter.now();
  } while (step());
}
