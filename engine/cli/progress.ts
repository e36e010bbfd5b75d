// A line on a terminal that shows how far a long run has come.

import { TICKS_PER_SECOND } from '../sim/time/rate.ts';

/** A run that is over within this time shows nothing. */
const QUIET_MS = 1000;
const REFRESH_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** A `warning` should not wait for the end of the run. It is shown once, on a line that stays. */
type Report = (tick: number, warning?: string) => void;

/** Calls `work` with a function to report ticks to. `total` is undefined for a run of unknown length. */
export async function withProgress(
  total: number | undefined,
  work: (report: Report) => void | Promise<void>,
  terminal: Terminal = process.stderr,
  nowMs: () => number = () => performance.now(),
): Promise<void> {
  let dueMs = nowMs() + QUIET_MS;
  let isShown = false;
  let shownWarning: string | undefined;

  function report(tick: number, warning?: string): void {
    if (!terminal.isTTY || nowMs() < dueMs) return;

    if (warning && warning !== shownWarning) terminal.write(`${CLEAR_LINE}${warning}\n`);
    shownWarning = warning;

    const share = total ? ` of ${total} (${Math.floor((100 * tick) / total)}%)` : '';
    terminal.write(`${CLEAR_LINE}Tick ${tick}${share}, ${Math.floor(tick / TICKS_PER_SECOND)} s of play`);
    dueMs = nowMs() + REFRESH_MS;
    isShown = true;
  }

  try {
    await work(report);
  } finally {
    if (isShown) terminal.write(CLEAR_LINE);
  }
}
