// Finds a run's trail by playing its recording again, so that a player's ticks pay nothing for trails.

import { SystemFault } from '../../../sim/checks/fault.ts';
import type { Match, Snapshot } from '../../../sim/simulation.ts';
import { type Recording, Timeline } from '../../../sim/timeline/timeline.ts';
import { endsRetake, type Run, retakeOf } from './run.ts';
import type { Steps } from './second-match.ts';
import type { Trail } from './trail.ts';

/** Where a trace ended, from which that of the same match played further can go on. */
export interface TraceEnd {
  readonly snapshot: Snapshot;
  readonly entryCount: number;
  /** False if the run came out differently, as when a model has changed since. */
  readonly isExact: boolean;
}

/** Runs `tick` and notes each result, until `isOver` or a system's fault. */
export function* follow(match: Match, trail: Trail, tick: () => void, isOver: () => boolean): Steps {
  try {
    if (trail.lastTick < 0) trail.note(match);

    while (!isOver()) {
      tick();
      trail.note(match);
      yield;
    }
  } catch (error) {
    if (!(error instanceof SystemFault)) throw error;
    trail.fault = error.message;
  }
}

function cue(match: Match, recording: Recording): Timeline {
  const timeline = new Timeline(match, 0);

  timeline.setFuture(recording);
  return timeline;
}

/** The run as it really was, under the code of its time. */
export function* traceRun(match: Match, { log, entries }: Run, trail: Trail, from?: TraceEnd): Steps<TraceEnd> {
  const { definition: today } = match;
  if (from) match.restore(from.snapshot);

  const timeline = cue(match, {
    log: log.slice(match.world.tick, log.length),
    entries: entries.slice(from?.entryCount),
  });
  timeline.today = today;

  yield* follow(
    match,
    trail,
    () => timeline.play(),
    () => !timeline.inPast,
  );

  const isExact = timeline.divergedAt === null && from?.isExact !== false;
  return { snapshot: match.snapshot(), entryCount: entries.length, isExact };
}

/** The run's input through this match's level. */
export function* traceRetake(match: Match, run: Run, before: Trail, trail: Trail): Steps {
  const timeline = cue(match, retakeOf(run, match));

  yield* follow(
    match,
    trail,
    () => timeline.play(),
    () => !timeline.inPast || endsRetake(trail.outcome, trail.losses, before),
  );
}
