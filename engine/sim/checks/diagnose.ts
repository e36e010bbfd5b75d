// Finds out which system made a tick fail, by running that tick again with checks after each.

import type { TickInput } from '../input/seats.ts';
import type { Match } from '../simulation.ts';
import { SystemFault } from './fault.ts';

/** The start of each problem that only the traps can find. */
const TRAPPED = /^(It wrote NaN|Unknown \S+ field)/;

/** Makes the write of a NaN throw, and the reading of a misspelt field, which is its usual cause. Returns the undo. */
function setTraps({ world, events }: Match): () => void {
  const untrapNaN = world.trapNaN();
  const checkSpelling = (on: boolean): void => {
    world.tuningTable.checkSpelling(on);
    events.checksSpelling = on;
  };

  checkSpelling(true);
  return (): void => {
    untrapNaN();
    checkSpelling(false);
  };
}

/** Runs the next tick, up to the first system that throws or leaves a NaN behind, and then undoes it. */
function tryTick(match: Match, input: TickInput, withTraps: boolean): SystemFault | undefined {
  const { world, observer } = match;
  const good = match.snapshot();
  const removeTraps = withTraps ? setTraps(match) : undefined;

  match.observer = {
    before(): void {},
    after(): void {
      const place = world.findNaN();
      if (place) throw Object.assign(new Error(`It wrote NaN to ${place}.`), { stack: '' });
    },
  };
  match.events.muted = true;

  try {
    match.repeat(input);
    return undefined;
  } catch (error) {
    return new SystemFault(match.running ?? 'unknown', good.world.tick, error);
  } finally {
    removeTraps?.();
    match.observer = observer;
    match.events.muted = false;
    match.restore(good);
  }
}

/** The match must be at the last good tick, and is left there. Undefined if the tick passes this time. */
export function diagnose(match: Match, input: TickInput): SystemFault | undefined {
  const earlier = match.world.findNaN();
  if (earlier) return new SystemFault('scenario', match.world.tick, `It left NaN in ${earlier}.`);

  const found = tryTick(match, input, false);
  if (!found) return undefined;

  // The traps give the line that wrote a NaN, even where the system then threw because of it. But they are proxies,
  // which a library may refuse or write around.
  const trapped = tryTick(match, input, true);
  return trapped?.system === found.system && TRAPPED.test(trapped.problem) ? trapped : found;
}
