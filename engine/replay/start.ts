// The saved state at the head of a replay that starts past tick 0: after a late join, a desync or four hours.

import { makeRules } from '../sim/rules/rules.ts';
import type { Match, Snapshot } from '../sim/simulation.ts';
import type { Timeline } from '../sim/timeline/timeline.ts';
import type { OnMismatch } from '../state/mismatch.ts';
import { loadCodecs } from '../state/resources.ts';
import { saveState, snapshotOf } from '../state/saved-state.ts';
import { unpackStateFile } from '../state/state-file.ts';
import { fromBase64, toBase64 } from './packed-words.ts';

export interface RuleChoices {
  readonly mods: readonly string[];
  readonly systems: Readonly<Record<string, string>>;
}

export interface ReplayStart {
  readonly tick: number;
  /** At tick 0, where they may have shaped what the scenario built. */
  readonly builtWith: RuleChoices;
  save(): Promise<Uint8Array>;
  read(match: Match, onMismatch: OnMismatch): Snapshot;
}

/** It becomes bytes only when the replay is written. */
export function startOf(match: Match, snapshot: Snapshot): ReplayStart {
  const { mods = [], systems = {} } = match.startedWith;

  return {
    tick: snapshot.world.tick,
    builtWith: { mods, systems },
    save: () => saveState(match, snapshot, { standsAlone: true }),
    read: (reader) => ({
      ...snapshot,
      rules: reader.definition === snapshot.rules.definition ? snapshot.rules : reader.rules,
    }),
  };
}

export async function packStart(start: ReplayStart): Promise<string> {
  return toBase64(await start.save());
}

function bytesOf(text: string): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    throw new Error('It is not base64.');
  }
}

export async function unpackStart(text: string): Promise<ReplayStart> {
  try {
    const bytes = bytesOf(text);
    const [state] = await Promise.all([unpackStateFile(bytes), loadCodecs()]);
    const { tick, options } = state.header;

    return {
      tick,
      builtWith: options,
      save: async () => bytes,
      read: (match, onMismatch) => snapshotOf(match, state, onMismatch),
    };
  } catch (error) {
    throw new Error(`the state that this replay starts from cannot be read. ${(error as Error).message}`);
  }
}

/** Begins the timeline anew at the state, under the replay's own choices, which a comparison may have forced. */
export function goToStart(timeline: Timeline, start: ReplayStart, { mods, systems }: RuleChoices): void {
  const { match, skipped } = timeline;
  const snapshot = start.read(match, (difference, loss) => void (loss && skipped.add(`${difference} ${loss}`)));

  match.restore(snapshot);
  try {
    match.changeRules(makeRules(match.definition, mods, systems));
  } catch (error) {
    skipped.add(`The replay plays without its mods and systems. ${(error as Error).message}`);
  }
  timeline.restartAt(match.snapshot());
}
