// Catches signals, so that a run can stop and save its recording before the process ends.

import { constants } from 'node:os';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';

/** Ctrl+C, `kill` or `timeout`, and a terminal that closes. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A shell reports this plus the number of the signal that ended a command. */
const SIGNALLED = 128;
const YIELD_EVERY_MS = 50;
const TIMEOUT_SECONDS = 10;

/** Runs `work`, and gives its result. */
export type Guard = (work: () => boolean) => boolean;

/** The handlers stay until the process ends, since npm forwards a signal that the terminal has already sent. */
export function catchInterruption(): AbortSignal {
  const controller = new AbortController();

  for (const signal of SIGNALS) {
    process.on(signal, () => {
      process.exitCode ||= SIGNALLED + constants.signals[signal];
      controller.abort();
    });
  }
  return controller.signal;
}

/** A caught signal cannot stop an endless loop, so this does, by a timeout. `name` says what was running. */
export function timeoutGuard(name: () => string): Guard {
  const call = new Script('work()');
  const context = createContext();

  return (work) => {
    context.work = work;
    try {
      return call.runInContext(context, { timeout: TIMEOUT_SECONDS * 1000 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      throw new Error(`${name()} has run for ${TIMEOUT_SECONDS} seconds. Look for a loop that never ends.`);
    }
  };
}

/** Calls `step` until it returns false, and yields to the event loop now and then, to receive signals. */
export async function runAtFullSpeed(step: () => boolean, guard: Guard): Promise<void> {
  function runUntilBreak(): boolean {
    const breakMs = performance.now() + YIELD_EVERY_MS;

    while (step()) if (performance.now() >= breakMs) return true;
    return false;
  }

  while (guard(runUntilBreak)) await yieldToEvents();
}
