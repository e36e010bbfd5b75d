// Has the game's bot play a level until it has won, has lost or is stuck.

import type { Change } from '../../../sim/changes/change.ts';
import type { SimDefinition } from '../../../sim/rules/definition.ts';
import type { Match } from '../../../sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../../sim/time/rate.ts';
import { Timeline } from '../../../sim/timeline/timeline.ts';
import { Headway } from './headway.ts';
import { type Run, runOf, settingOf } from './run.ts';
import type { Steps } from './second-match.ts';
import { follow } from './trace.ts';
import type { Trail } from './trail.ts';

const MOST_TICKS = 30 * 60 * TICKS_PER_SECOND;
/** A bot may retry by itself after a death, within this long and up to this many deaths. */
const RETRY = { ticks: 5 * TICKS_PER_SECOND, losses: 3 };

export type Verdict = 'won' | 'lost' | 'stuck' | 'fault' | 'unfinished';

export interface BotResult {
  readonly verdict: Verdict;
  /** When it last made headway. */
  readonly headwayTick: number;
  readonly run: Run;
}

/** What the game must add before its levels can be checked, if anything. */
export function whyNoCheck({ bot, outcome }: SimDefinition): string | undefined {
  const missing = [
    !bot && 'a "bot", which fills in a command as a player would',
    !outcome && 'an "outcome", which says when the match is won or lost',
  ].filter(Boolean);

  return missing.length > 0 ? `To check a level, give defineSim ${missing.join(', and ')}.` : undefined;
}

function verdictOf({ outcome, outcomeTick, lastTick, losses, fault }: Trail, headway: Headway): Verdict | undefined {
  if (fault) return 'fault';
  if (outcome === 'won') return 'won';
  if (outcome === 'lost') return losses >= RETRY.losses || lastTick - outcomeTick > RETRY.ticks ? 'lost' : undefined;
  if (headway.isStuck) return 'stuck';
  return lastTick >= MOST_TICKS ? 'unfinished' : undefined;
}

export function* playWithBot(match: Match, tuning: readonly Change[], trail: Trail): Steps<BotResult> {
  const setting = settingOf(match);
  const timeline = new Timeline(match, 0);
  const headway = new Headway(match);

  function tick(): void {
    timeline.step(match.definition.bot);
    headway.note();
  }

  for (const change of tuning) timeline.change(change);
  yield* follow(match, trail, tick, () => verdictOf(trail, headway) !== undefined);

  const verdict = verdictOf(trail, headway) as Verdict;
  return { verdict, headwayTick: headway.tick, run: runOf(setting, timeline, 'playing') };
}
