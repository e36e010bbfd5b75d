// Works on a match of its own beside the page's, in slices between which the page draws and takes input.

import { realTimers } from '../../../client/loop/real-timers.ts';
import type { EngineHost } from '../../../client/tools/engine-host.ts';
import { Match, type MatchOptions } from '../../../sim/simulation.ts';

/** A match that is running must not lose frames to this. */
const SLICE_MS = { editing: 14, playing: 2 };
/** Counted in slices and not in time, so that slow frames which show the progress do not crowd out the work. */
const SLICES_PER_REPORT = 15;

/** Work that yields wherever it may be interrupted. */
export type Steps<Result = void> = Generator<void, Result, void>;

export interface Job<Result> {
  readonly options: MatchOptions;
  readonly signal: AbortSignal;
  steps(match: Match): Steps<Result>;
  onProgress?(): void;
}

/** Undefined if it was aborted. It rejects if the match cannot be built. */
export async function onSecondMatch<Result>(
  { game, controller }: Pick<EngineHost, 'game' | 'controller'>,
  job: Job<Result>,
): Promise<Result | undefined> {
  const { nowMs, after } = realTimers;
  const match = await Match.create(game.sim, job.options);
  const steps = job.steps(match);

  // Nothing would ever drain them.
  match.events.muted = true;
  try {
    for (let slices = 1; !job.signal.aborted; slices++) {
      const endMs = nowMs() + (controller.paused ? SLICE_MS.editing : SLICE_MS.playing);

      do {
        const step = steps.next();
        if (step.done) return step.value;
      } while (nowMs() < endMs);

      if (slices % SLICES_PER_REPORT === 0) job.onProgress?.();
      await new Promise<void>((resume) => after(0, resume));
    }
    return undefined;
  } finally {
    match.dispose();
  }
}
