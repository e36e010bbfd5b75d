// Runs one recorded tick again and again, for costs far finer than the clock.

import { type Command, copyCommand } from '../../sim/command.ts';
import { Profiler, type SystemCost } from '../../sim/profiler.ts';
import type { Match, Snapshot } from '../../sim/simulation.ts';

const MOST_RUNS = 500;
const TIME_LIMIT_MS = 1500;

/**
 * Ticks run untimed before each timed one. They rebuild the queries that a restore drops, and put caches back as they
 * were: otherwise a path search that caused a spike would be found already done.
 */
const LEAD_IN_TICKS = 6;

export interface Recording {
  readonly firstTick: number;
  seek(tick: number): void;
}

export interface Rerun {
  readonly tick: number;
  readonly runs: number;
  /** Whether the last run ended in the state that was recorded. */
  readonly repeats: boolean;
  readonly costs: readonly SystemCost[];
}

interface Passage {
  readonly start: Snapshot;
  readonly commands: readonly Command[];
  readonly endHash: string;
}

function passageOf(match: Match, recording: Recording, firstTick: number, lastTick: number): Passage {
  const commands: Command[] = [];

  recording.seek(firstTick);
  const start = match.snapshot();
  for (let tick = firstTick; tick <= lastTick; tick++) {
    recording.seek(tick + 1);
    commands.push({ ...match.command });
  }
  return { start, commands, endHash: match.hash() };
}

/** Plays a passage, timing only its last tick, and leaves the match's observer and events as they were. */
function play(match: Match, { start, commands }: Passage, profiler?: Profiler): void {
  const { observer } = match;

  match.events.muted = true;
  try {
    match.restore(start);
    for (const recorded of commands) {
      match.observer = recorded === commands.at(-1) ? profiler : undefined;
      match.step((command) => copyCommand(recorded, command));
    }
  } finally {
    match.observer = observer;
    match.events.muted = false;
  }
}

/** Leaves the match just before `tick`. */
export function rerunTick(match: Match, recording: Recording, tick: number, nowMs: () => number): Rerun {
  let passage = passageOf(match, recording, Math.max(recording.firstTick, tick - LEAD_IN_TICKS), tick);

  // The commands alone do not repeat a lead-in in which something was tuned or edited.
  play(match, passage);
  if (match.hash() !== passage.endHash) passage = passageOf(match, recording, tick, tick);

  const profiler = new Profiler(nowMs, MOST_RUNS);
  const endMs = nowMs() + TIME_LIMIT_MS;
  let runs = 0;
  do play(match, passage, profiler);
  while (++runs < MOST_RUNS && nowMs() < endMs);

  const repeats = match.hash() === passage.endHash;
  const costs = match.slots.filter(({ enabled }) => enabled).map(({ name }) => profiler.cost(name));
  recording.seek(tick);
  return { tick, runs, repeats, costs };
}
