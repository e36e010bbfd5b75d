// Turns a timeline into a replay, and a replay back into a match that is ready to play it.

import { NO_CHECKSUM } from '../ecs/checksum.ts';
import type { WorldState } from '../ecs/world-state.ts';
import type { LevelFile, SimDefinition } from '../sim/rules/definition.ts';
import { Match, type MatchOptions } from '../sim/simulation.ts';
import { MAX_RECORDED_TICKS, type RecordingSource, Timeline } from '../sim/timeline/timeline.ts';
import { describeRelease, RELEASE } from './release.ts';
import { REPLAY_VERSION, type Replay } from './replay-file.ts';
import { checksumVersion1 } from './version-1.ts';

class OpenedReplay implements RecordingSource {
  readonly replay: Replay;
  readonly releaseNote: string;

  constructor(replay: Replay) {
    this.replay = replay;
    this.releaseNote = describeRelease(replay.release);
  }

  matches(world: WorldState, checksum: number): boolean {
    const { version, startChecksum, checksums, endsInFault } = this.replay;
    if (endsInFault && world.tick === checksums.length) return true;

    const recorded = world.tick === 0 ? startChecksum : checksums[world.tick - 1];
    return recorded === (version === 1 ? checksumVersion1(world) : checksum);
  }
}

/**
 * The recording from tick 0. An opened replay is given back as it came, in its own version, unless it has been
 * taken over, or has been played up to `toTick` and came out differently.
 * `levelPath` leads from the replay's folder to the level, with slashes.
 */
export function replayOf(timeline: Timeline, toTick = timeline.lastTick, levelPath?: string): Replay {
  const { source, divergedAt, log, firstTick } = timeline;
  if (firstTick > 0) {
    throw new Error(`A replay holds at most ${MAX_RECORDED_TICKS} ticks, and this match has run for longer.`);
  }

  const isPlayed = toTick === 0 || log.checksum(toTick - 1) !== NO_CHECKSUM;
  if (source instanceof OpenedReplay && (divergedAt === null || !isPlayed)) return shorten(source.replay, toTick);
  return record(timeline, toTick, levelPath);
}

function shorten(replay: Replay, ticks: number): Replay {
  if (ticks === replay.log.length) return replay;

  return {
    ...replay,
    endsInFault: undefined,
    changes: replay.changes.filter(({ tick }) => tick <= ticks),
    log: replay.log.slice(0, ticks),
    checksums: replay.checksums.slice(0, ticks),
  };
}

/** A whole recording includes the tick that failed after it, so that the fault can be had again. */
function record(timeline: Timeline, toTick: number, levelPath: string | undefined): Replay {
  const { match, start, entries, firstChecksum, today, lastTick } = timeline;
  const { level, choices = {} } = match.startedWith;
  const failedCommand = toTick === lastTick ? timeline.failedCommand : undefined;

  const log = timeline.log.slice(0, toTick);
  if (failedCommand) log.push(failedCommand);

  return {
    version: REPLAY_VERSION,
    release: RELEASE,
    game: today.name,
    scenario: match.scenario,
    seed: match.world.seed,
    mods: [...start.rules.mods],
    systems: start.rules.systems,
    choices,
    // Without its whole path, which would tell others about the user's machine.
    level: level && { name: levelPath ?? level.name.replace(/.*[\\/]/, ''), text: level.text },
    endsInFault: failedCommand ? true : undefined,
    startChecksum: firstChecksum,
    changes: entries.flatMap(({ tick, change }) => (change && tick <= toTick ? { tick, change } : [])),
    log,
    checksums: Uint32Array.from({ length: log.length }, (_, index) => log.checksum(index)),
  };
}

export interface ReplaySetup {
  readonly options: MatchOptions;
  /** What the replay asked for that these rules do not have. */
  readonly notes: string[];
}

/** The replay's URL, or the files that came with it: where to look for the files that its level names. */
type ReplayLocation = Pick<LevelFile, 'url' | 'files'>;

function locateLevel(level: LevelFile, { url, files }: ReplayLocation): LevelFile {
  const path = level.name.split('/').map(encodeURIComponent).join('/');
  return { ...level, url: url && new URL(`./${path}`, url).href, files };
}

/** How to start the replay's match. */
export function replaySetup(definition: SimDefinition, replay: Replay, location: ReplayLocation = {}): ReplaySetup {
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
      level: level && locateLevel(level, location),
    },
    notes,
  };
}

/**
 * Starts a match with the setup. If that fails, it tries without each optional part, then without all of them, and
 * adds a note. If every attempt fails, it throws the first error.
 */
export async function startWithFallback<Started>(
  { options, notes }: ReplaySetup,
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
export function cueReplay(timeline: Timeline, replay: Replay): void {
  const source = new OpenedReplay(replay);
  // Before `setFuture`, which makes the changes of tick 0.
  const startsAlike = source.matches(timeline.match.world, timeline.firstChecksum);

  timeline.setFuture({ log: replay.log, entries: replay.changes });
  timeline.source = source;
  if (!startsAlike) timeline.divergedAt = 0;
}

/** Whether a fault after this tick is the one that the recording ended in. */
export function failsAsRecorded({ endsInFault, log }: Replay, lastGoodTick: number): boolean {
  return endsInFault === true && lastGoodTick === log.length - 1;
}

export function describeDivergence({ release }: Replay, tick: number): string {
  return `It first differs from the recording at tick ${tick}. ${describeRelease(release)}`;
}

/** What to add to a fault that has stopped the replay. Nothing if all went as it was recorded. */
export function describeStop(replay: Replay, { divergedAt, match }: Timeline): string | undefined {
  if (divergedAt !== null) return describeDivergence(replay, divergedAt);
  if (failsAsRecorded(replay, match.world.tick)) return undefined;
  return `The recording has no such fault. ${describeRelease(replay.release)}`;
}

export interface HeadlessReplayOptions {
  readonly url?: string;
  /** Played instead of the replay's level. */
  readonly level?: LevelFile;
}

/** A match at tick 0, ready to play the replay through. It keeps only the first and the last keyframe. */
export async function openReplay(
  definition: SimDefinition,
  replay: Replay,
  { url, level }: HeadlessReplayOptions = {},
): Promise<{ timeline: Timeline; notes: string[] }> {
  const setup = replaySetup(definition, replay, { url });
  const match = await startWithFallback(setup, (options) =>
    Match.create(definition, level ? { ...options, level } : options),
  );
  const timeline = new Timeline(match, 0);

  cueReplay(timeline, replay);
  return { timeline, notes: setup.notes };
}
