// Asks for a back end after a loss, for as long as a browser may refuse one.

import { type Choice, chooseBackend } from './choose-backend.ts';
import type { BackendName } from './graphics-error.ts';

/** A browser takes a moment to restart its GPU process, and refuses new contexts until it has. */
const RESTART_DELAYS_MS = [250, 1000];
/** After a second loss Chromium blocks 3D for two minutes. These tries outlast that by half a minute. */
const BLOCKED_DELAY_MS = 3000;
const MOST_TRIES = 52;

export interface Retrying {
  isClosed(): boolean;
  /** Called before each wait, once the refusal has lasted longer than a restart does. */
  onBlocked?(): void;
}

export async function chooseAgain(
  first: BackendName | undefined,
  timeoutMs: number,
  { isClosed, onBlocked }: Retrying,
): Promise<Choice> {
  for (let tries = 0; ; tries++) {
    try {
      return await chooseBackend(first, timeoutMs);
    } catch (error) {
      if (tries === MOST_TRIES || isClosed()) throw error;
    }

    if (tries >= RESTART_DELAYS_MS.length) onBlocked?.();
    await new Promise((resume) => setTimeout(resume, RESTART_DELAYS_MS[tries] ?? BLOCKED_DELAY_MS));
  }
}
