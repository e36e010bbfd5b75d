// Lets Ctrl+C end a run in good order, where it would otherwise end the process.

import { setImmediate as yieldToEvents } from 'node:timers/promises';

/** What a shell reports for a command that Ctrl+C ended. */
const INTERRUPTED = 130;
const LISTEN_EVERY_MS = 50;

/** Holds to the end of the process, since npm passes on a signal that the terminal has sent already. */
export function catchInterruption(): AbortSignal {
  const controller = new AbortController();

  process.on('SIGINT', () => {
    process.exitCode ||= INTERRUPTED;
    controller.abort();
  });
  return controller.signal;
}

/** Calls `step` until it returns false, with breaks in which a signal can be heard. */
export async function runFlatOut(step: () => boolean): Promise<void> {
  let breakMs = performance.now() + LISTEN_EVERY_MS;

  while (step()) {
    if (performance.now() < breakMs) continue;

    await yieldToEvents();
    breakMs = performance.now() + LISTEN_EVERY_MS;
  }
}
