// Turns a timeline into a replay, and a replay back into a match with a future.

import type { LevelFile, SimDefinition } from '../sim/rules/definition.ts';
import { Match, type MatchOptions } from '../sim/simulation.ts';
import { InputLog } from '../sim/timeline/input-log.ts';
import { MOST_RECORDED_TICKS, Timeline } from '../sim/timeline/timeline.ts';
import type { Replay } from './replay-file.ts';

/**
 * The recording from tick 0. A whole one includes the tick that failed after it, so that the fault can be had again.
 * `levelPath` leads from the replay's folder to the level, with slashes.
 */
export function replayOf(timeline: Timeline, toTick = timeline.lastTick, levelPath?: string): Replay {
  const { match, start, entries, firstChecksum, today, uncheckedTick, lastTick } = timeline;
  const failedCommand = toTick === lastTick ? timeline.failedCommand : undefined;
  const { level, choices = {} } = match.startedWith;
  if (timeline.firstTick > 0) {
    throw new Error(`A replay holds at most ${MOST_RECORDED_TICKS} ticks, and this match has run for longer.`);
  }

  const log = new InputLog(timeline.log.words(0, toTick).slice());
  if (failedCommand) log.push(failedCommand, 0);

  return {
    game: today.name,
    scenario: match.scenario,
    seed: match.world.seed,
    mods: [...start.rules.mods],
    systems: start.rules.systems,
    choices,
    // Without its whole path, which would tell others about the user's machine.
    level: level && { name: levelPath ?? level.name.replace(/.*[\\/]/, ''), text: level.text },
    endsInFault: failedCommand !== undefined || uncheckedTick === toTick || undefined,
    startChecksum: firstChecksum,
    changes: entries.flatMap(({ tick, change }) => (change && tick <= toTick ? { tick, change } : [])),
    log,
  };
}

export interface Opening {
  readonly options: MatchOptions;
  /** What the replay asked for that these rules do not have. */
  readonly notes: string[];
}

/** Where a replay lies, or the files that came with it: the files that its level names are looked for there. */
export type Whereabouts = Pick<LevelFile, 'url' | 'files'>;

function placeLevel(level: LevelFile, { url, files }: Whereabouts): LevelFile {
  const path = level.name.split('/').map(encodeURIComponent).join('/');
  return { ...level, url: url && new URL(`./${path}`, url).href, files };
}

/** How to start the replay's match. */
export function openingOf(definition: SimDefinition, replay: Replay, whereabouts: Whereabouts = {}): Opening {
  const { game, seed, choices, level } = replay;
  if (game && definition.name && game !== definition.name) {
    throw new Error(`This is a replay of "${game}", and this game is "${definition.name}". Open it with its own game.`);
  }

  const notes: string[] = [];
  const isKnown = (kind: string, name: string, known: readonly string[]): boolean => {
    if (!known.includes(name)) notes.push(`This game has no ${kind} "${name}", so the replay plays without it.`);
    return known.includes(name);
  };

  const offered = definition.mods?.map(({ name }) => name) ?? [];
  const mods = replay.mods.filter((name) => isKnown('mod', name, offered));
  const systems = Object.entries(replay.systems).filter(([, choice]) =>
    isKnown('mod', choice, ['off', 'base', ...offered]),
  );
  const scenario = isKnown('scenario', replay.scenario, Object.keys(definition.scenarios))
    ? replay.scenario
    : undefined;

  return {
    options: {
      scenario,
      seed,
      mods,
      choices,
      systems: Object.fromEntries(systems),
      level: level && placeLevel(level, whereabouts),
    },
    notes,
  };
}

/**
 * Starts a match as near to the opening as these rules allow, giving up one part after another. If even the
 * plainest start fails, so does this, with the first reason.
 */
export async function startNearest<Started>(
  { options, notes }: Opening,
  start: (options: MatchOptions) => Promise<Started>,
): Promise<Started> {
  const optional = ['systems', 'choices', 'mods', 'level'] as const;
  const given = optional.filter((key) => Object.keys(options[key] ?? {}).length > 0);

  try {
    return await start(options);
  } catch (reason) {
    for (const keys of [...given.map((key) => [key]), ...(given.length > 1 ? [given] : [])]) {
      const left = { ...options, ...Object.fromEntries(keys.map((key) => [key, undefined])) };
      const [attempt] = await Promise.allSettled([start(left)]);
      if (attempt.status === 'rejected') continue;

      notes.push(`The replay plays without its ${keys.join(', ')}. ${(reason as Error).message}`);
      return attempt.value;
    }
    throw reason;
  }
}

/** Gives a fresh timeline the replay as its future. */
export function cueReplay(timeline: Timeline, { log, changes, startChecksum, endsInFault }: Replay): void {
  timeline.setFuture({ log, entries: changes });
  if (endsInFault) timeline.uncheckedTick = log.length;
  if (timeline.firstChecksum !== startChecksum) timeline.divergedAt = 0;
}

export interface HeadlessReplayOptions {
  readonly url?: string;
  /** Played in the place of the replay's level. */
  readonly level?: LevelFile;
}

/** A match at tick 0, ready to play the replay through. It keeps next to no keyframes. */
export async function openReplay(
  definition: SimDefinition,
  replay: Replay,
  { url, level }: HeadlessReplayOptions = {},
): Promise<{ timeline: Timeline; notes: string[] }> {
  const opening = openingOf(definition, replay, { url });
  const match = await startNearest(opening, (options) =>
    Match.create(definition, level ? { ...options, level } : options),
  );
  const timeline = new Timeline(match, 0);

  cueReplay(timeline, replay);
  return { timeline, notes: opening.notes };
}
