// One run of a span's input through some code, and how it differs from another.

import type { WorldSnapshot } from '../../ecs/world-state.ts';
import { SystemFault } from '../../sim/checks/fault.ts';
import { diffStates, type StateDifference } from '../../sim/checks/state-diff.ts';
import { type MeanCost, Profiler } from '../../sim/profile/profiler.ts';
import type { Outcome, SimDefinition } from '../../sim/rules/definition.ts';
import type { Match, Snapshot } from '../../sim/simulation.ts';
import { type Recording, Timeline } from '../../sim/timeline/timeline.ts';
import { Tracks } from './tracks.ts';

/** For each take's keyframes, which only make scrubbing quicker. */
const TAKE_BYTES = 4 * 1024 * 1024;

export interface Take {
  /** 1 for the span as recorded. */
  readonly number: number;
  /** What is new in this take. */
  readonly label: string;
  /** At the end of the span. */
  readonly outcome: Outcome;
  /** Why it stopped before the end of the span, if it did. */
  readonly failure?: string;
  /** Where it first parts from the take before it. Null if it never does. */
  readonly difference: (StateDifference & { readonly tick: number }) | null;
  readonly tickMs: number;
  readonly costs: readonly MeanCost[];
  readonly timeline: Timeline;
  readonly tracks: Tracks;
  /** The last tick that it reaches. */
  readonly endTick: number;
}

/** What all the takes of a retake share. */
export interface TakeSetup {
  readonly match: Match;
  readonly start: Snapshot;
  readonly followed: readonly number[];
  readonly nowMs: () => number;
}

function stateAt(timeline: Timeline, tick: number): WorldSnapshot {
  timeline.seek(tick);

  // The numbers that were changed are the cause, and what is wanted is their first effect.
  return { ...timeline.match.world.snapshot(false), tuning: {} };
}

function findDifference(earlier: Take, timeline: Timeline, endTick: number): Take['difference'] {
  const { firstTick, log } = timeline;
  const lastShared = Math.min(earlier.endTick, endTick);
  let tick = firstTick + 1;

  while (
    tick <= lastShared &&
    log.checksum(tick - firstTick - 1) === earlier.timeline.log.checksum(tick - firstTick - 1)
  )
    tick++;
  if (tick > lastShared) return null;

  earlier.timeline.today = timeline.today;
  const difference = diffStates(stateAt(earlier.timeline, tick), stateAt(timeline, tick));
  return { tick, ...(difference ?? { field: 'the fields of a component', entity: 0, before: 'old', after: 'new' }) };
}

/** Runs the recording from the start of the span, quietly and at full speed. The match is left anywhere. */
export function runTake(
  { match, start, followed, nowMs }: TakeSetup,
  recording: Recording,
  today: SimDefinition,
  label: string,
  earlier?: Take,
): Take {
  match.world.rerunning = true;
  match.restore(start);
  match.world.rerunning = false;

  const timeline = new Timeline(match, TAKE_BYTES);
  const tracks = new Tracks(followed, recording.log.length);
  const profiler = new Profiler(nowMs);
  let failure: string | undefined;

  timeline.today = today;
  timeline.setFuture(recording);
  try {
    for (tracks.note(match); timeline.inPast; tracks.note(match)) timeline.playQuietly(match.world.tick + 1, profiler);
  } catch (error) {
    if (!(error instanceof SystemFault)) throw error;
    failure = error.message;
  }

  const { outcome } = match;
  const costs = profiler.meanCosts();
  const endTick = match.world.tick;
  const tickMs = costs.reduce((sum, { meanMs }) => sum + meanMs, 0);
  const difference = earlier ? findDifference(earlier, timeline, endTick) : null;

  return {
    number: (earlier?.number ?? 0) + 1,
    label,
    outcome,
    failure,
    difference,
    tickMs,
    costs,
    timeline,
    tracks,
    endTick,
  };
}
