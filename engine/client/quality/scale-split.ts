// Decides who enlarges a picture that is drawn below full scale: the renderer, or the browser.

import type { Tier } from '../../render/tiers.ts';

const SMALLEST_SCALE = 0.25;

/** Both are shares of a side, and their product is the render scale. */
export interface ScaleSplit {
  /** The canvas, over its full size. */
  readonly canvas: number;
  /** The scene, over the canvas. */
  readonly scene: number;
}

/**
 * The higher tiers enlarge within their anti-aliasing pass. On the low tier the canvas shrinks and the browser stretches
 * that, so that the one pass after its scene, and the showing of the canvas, get cheaper too.
 */
export function splitScale(tier: Tier, renderScale: number): ScaleSplit {
  const scale = Math.min(Math.max(renderScale, SMALLEST_SCALE), 1) || 1;
  return tier === 'low' ? { canvas: scale, scene: 1 } : { canvas: 1, scene: scale };
}
