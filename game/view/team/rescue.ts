// How far a downed player is from dying, and from standing again.

import { type Entity, type ReadonlyWorld, TICKS_PER_SECOND, toTicks } from 'retake-engine';
import { Downed, DownedTuning } from '../../sim/player/downed.ts';

export interface Rescue {
  readonly secondsLeft: number;
  /** Who is reviving them, or 0. */
  readonly helper: Entity;
  /** From 0 to 1: with a helper how far the revive has come, and otherwise how much time is left. */
  readonly share: number;
}

export function rescueOf(world: ReadonlyWorld, downed: Entity): Rescue {
  const { bleedTicks, revived } = world.store(Downed);
  const helper = world.resolve(world.store(Downed).helper[downed]);
  const shareLeft = Math.min(1, bleedTicks[downed] / Math.max(1, toTicks(world.tuning(DownedTuning).bleedSeconds)));

  return {
    secondsLeft: Math.ceil(bleedTicks[downed] / TICKS_PER_SECOND),
    helper,
    share: helper ? revived[downed] : shareLeft,
  };
}

/** The teammate whom `player` is reviving, or 0. */
export function patientOf(world: ReadonlyWorld, player: Entity): Entity {
  const { helper } = world.store(Downed);

  for (const downed of world.query(Downed)) if (world.resolve(helper[downed]) === player) return downed;
  return 0;
}
