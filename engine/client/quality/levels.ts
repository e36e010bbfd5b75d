// The settings that automatic quality chooses between.

import type { Tier } from '../../render/tiers.ts';

/** A tier and a render scale, as indices into `TIERS` and `SCALES`. */
export interface Level {
  readonly tier: number;
  readonly scale: number;
}

export const TIERS: readonly Tier[] = ['low', 'medium', 'high'];
export const SCALES: readonly number[] = [0.5, 0.6, 0.7, 0.8, 0.9, 1];

/** Below this scale the blur costs more than a lower tier would, so only the lowest tier goes further. */
const TIER_CHANGE_SCALE = SCALES.indexOf(0.7);

export const BEST: Level = { tier: TIERS.length - 1, scale: SCALES.length - 1 };
export const CHEAPEST: Level = { tier: 0, scale: 0 };

export function isSameLevel(a: Level, b: Level): boolean {
  return a.tier === b.tier && a.scale === b.scale;
}

/** The next large step down: the scale first, unless `leaveTier`, then the tier. Null from the cheapest level. */
export function coarseStepDown({ tier, scale }: Level, leaveTier: boolean): Level | null {
  if (scale > TIER_CHANGE_SCALE && !leaveTier) return { tier, scale: TIER_CHANGE_SCALE };
  if (tier > 0) return { tier: tier - 1, scale: TIER_CHANGE_SCALE };

  return scale > 0 ? CHEAPEST : null;
}

/** The next better level: more scale, or at full scale the next tier at its least. Null from the best level. */
export function stepUp({ tier, scale }: Level): Level | null {
  return scale < BEST.scale ? { tier, scale: scale + 1 } : tierUp(tier);
}

/** The cheapest level of the next tier, or null from the highest. */
export function tierUp(tier: number): Level | null {
  return tier < BEST.tier ? { tier: tier + 1, scale: TIER_CHANGE_SCALE } : null;
}

/** How many times more pixels `to` has than `from`. */
export function pixelRatio(from: Level, to: Level): number {
  return (SCALES[to.scale] / SCALES[from.scale]) ** 2;
}
