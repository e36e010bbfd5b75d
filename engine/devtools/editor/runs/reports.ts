// Puts into words how a run, a retake and the bot's check went.

import type { ReadonlyVec3 } from '../../../math/vector.ts';
import { TICKS_PER_SECOND } from '../../../sim/time/rate.ts';
import { formatTime } from '../../workbench/format.ts';
import type { BotResult } from './bot-check.ts';
import type { TracedRun } from './last-run.ts';
import type { Moment, Trail } from './trail.ts';

/** A sentence, and the place that it is about. */
export interface Finding {
  readonly text: string;
  readonly at?: ReadonlyVec3;
  readonly isBad?: boolean;
}

export const EDITED_SINCE: Finding = { text: 'The level has been edited since.' };

function afterDeaths(count: number): string {
  return count > 0 ? `, after ${count} ${count === 1 ? 'death' : 'deaths'}` : '';
}

export function describeTrail(trail: Trail): Finding {
  const { outcome, outcomeTick, lastTick, losses, fault, deaths, end: at } = trail;

  if (fault) return { text: fault, at, isBad: true };
  if (outcome === 'won') return { text: `Won in ${formatTime(outcomeTick)}${afterDeaths(losses)}.` };
  if (outcome === 'playing') return { text: `Still playing at ${formatTime(lastTick)}${afterDeaths(losses)}.`, at };
  return { text: `Lost at ${formatTime(outcomeTick)}${afterDeaths(losses - 1)}.`, at: deaths.at(-1)?.at, isBad: true };
}

export function describeLastRun({ run, trail, end, failure }: TracedRun): Finding[] {
  if (failure) return [{ text: `Its trail cannot be found. ${failure}`, isBad: true }];
  if (!end) return [{ text: `Tracing… ${formatTime(Math.max(0, trail.lastTick))} of ${formatTime(run.log.length)}` }];

  const doubt = { text: 'A model or some code has changed since, so the trail may be off.' };
  return end.isExact ? [describeTrail(trail)] : [describeTrail(trail), doubt];
}

export function describeParting(parting: Moment | undefined): Finding {
  return parting
    ? { text: `The paths part at ${formatTime(parting.tick)}.`, at: parting.at }
    : { text: 'The path is the same.' };
}

export function describeCheck({ verdict, headwayTick }: BotResult, trail: Trail): Finding {
  if (verdict !== 'stuck') return describeTrail(trail);

  const seconds = Math.round((trail.lastTick - headwayTick) / TICKS_PER_SECOND);
  const text = `Stuck at ${formatTime(headwayTick)}: for ${seconds} s it found no new ground, and no goal changed.`;
  return { text, at: trail.end, isBad: true };
}
