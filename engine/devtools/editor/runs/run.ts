// A run as it was recorded, and the same run for a level that has changed since.

import type { Entity } from '../../../ecs/component.ts';
import { levelOf } from '../../../level/current-level.ts';
import type { Level } from '../../../level/level.ts';
import { Vec3 } from '../../../math/vector.ts';
import type { Change } from '../../../sim/changes/change.ts';
import { releaseCommand } from '../../../sim/input/command.ts';
import { seatsIn } from '../../../sim/input/seats.ts';
import type { Outcome } from '../../../sim/rules/definition.ts';
import type { Match, MatchOptions } from '../../../sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../../sim/time/rate.ts';
import { InputLog } from '../../../sim/timeline/input-log.ts';
import type { Entry, Recording, Timeline } from '../../../sim/timeline/timeline.ts';
import { movePlayers, playersOf } from './players.ts';
import { isSameLevel } from './same-level.ts';
import type { Trail } from './trail.ts';

/** Buttons alone, such as the click that takes the pointer, are a run only over this long. */
const BRIEF_TICKS = 5 * TICKS_PER_SECOND;
/** A retake of a run that had ended gets this long to finish a fall or a jump. */
const GRACE_TICKS = 2 * TICKS_PER_SECOND;

/** What a run needs of its match, which may be gone by the time that it is noted. */
export interface Setting {
  readonly options: MatchOptions;
  readonly level: Level;
  readonly players: ReadonlyMap<number, Entity>;
}

export interface Run extends Setting, Recording {
  /** Whether it was won or lost at its last tick. */
  readonly hasEnded: boolean;
}

export function settingOf(match: Match): Setting {
  return { options: match.startedWith, level: levelOf(match.world), players: playersOf(match) };
}

/** The timeline must begin at tick 0. Its first entry names the code of that time. */
export function runOf(setting: Setting, { log, entries, start }: Timeline, outcome: Outcome, ticks = log.length): Run {
  return {
    ...setting,
    log: log.slice(0, ticks),
    entries: [{ tick: 0, definition: start.rules.definition }, ...entries],
    hasEnded: outcome !== 'playing',
  };
}

/** Whether the first player did more than look around, between these ticks. */
export function isRealPlay(log: InputLog, from: number, to: number): boolean {
  for (let index = from; index < to; index++) {
    const { taken, commands } = log.at(index);
    const { moveX = 0, moveY = 0, pressed = 0 } = commands[seatsIn(taken)[0]] ?? {};

    if (moveX || moveY || (pressed && to - from > BRIEF_TICKS)) return true;
  }
  return false;
}

/** An id means the same entity only in the same level, but a player can be found again. */
function carryChange(change: Change, run: Run, { level, players }: Setting): Change | undefined {
  if (!('entity' in change) || isSameLevel(level.file, run.level.file)) return change;

  const [seat] = [...run.players].find(([, entity]) => entity === change.entity) ?? [];
  const entity = seat === undefined ? undefined : players.get(seat);
  return entity ? { ...change, entity } : undefined;
}

/** With no checksums, since it is meant to come out differently. */
function inputOf({ log, hasEnded }: Run): InputLog {
  const input = new InputLog();
  for (let index = 0; index < log.length; index++) input.push(log.at(index));
  if (!hasEnded || log.length === 0) return input;

  const idle = log.at(log.length - 1);
  idle.commands.forEach(releaseCommand);
  for (let count = 0; count < GRACE_TICKS; count++) input.push(idle);
  return input;
}

/** The run's input and changes for a fresh match, under today's code and from where the run began. */
export function retakeOf(run: Run, match: Match): Recording {
  const setting = settingOf(match);
  const shift = Vec3.difference(run.level.start.at, setting.level.start.at);
  const toOldStart = Vec3.length(shift) > 0 ? movePlayers(match, (_seat, now) => Vec3.sum(now, shift)) : [];

  const carried = run.entries.flatMap(({ tick, change }): Entry[] => {
    const kept = change && carryChange(change, run, setting);
    return kept ? [{ tick, change: kept }] : [];
  });
  return { log: inputOf(run), entries: [...toOldStart.map((change) => ({ tick: 0, change })), ...carried] };
}

/** A retake goes on past a death only as often as the run itself did. `losses` includes this one. */
export function endsRetake(outcome: Outcome, losses: number, before: Trail): boolean {
  const retries = before.losses - Number(before.outcome === 'lost');
  return outcome === 'won' || (outcome === 'lost' && losses > retries);
}
