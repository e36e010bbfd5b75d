// Lets a signal end a run in good order, where it would otherwise end the process.

import { constants } from 'node:os';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';

/** Ctrl+C, `kill` or `timeout`, and a terminal that closes. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A shell reports this plus the number of the signal that ended a command. */
const SIGNALLED = 128;
const LISTEN_EVERY_MS = 50;
const STUCK_SECONDS = 10;

/** Runs `work`, and gives its result. */
export type Guard = (work: () => boolean) => boolean;

/** Holds to the end of the process, since npm passes on a signal that the terminal has sent already. */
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

/** A caught signal waits for running code to return, so this ends code that never would. `name` says whose it is. */
export function stuckGuard(name: () => string): Guard {
  const call = new Script('work()');
  const context = createContext();

  return (work) => {
    context.work = work;
    try {
      return call.runInContext(context, { timeout: STUCK_SECONDS * 1000 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      throw new Error(`${name()} has run for ${STUCK_SECONDS} seconds. Look for a loop that never ends.`);
    }
  };
}

/** Calls `step` until it returns false, with breaks in which a signal can be heard. */
export async function runFlatOut(step: () => boolean, guard: Guard): Promise<void> {
  function runUntilBreak(): boolean {
    const breakMs = performance.now() + LISTEN_EVERY_MS;

    while (step()) if (performance.now() >= breakMs) return true;
    return false;
  }

  while (guard(runUntilBreak)) await yieldToEvents();
}
