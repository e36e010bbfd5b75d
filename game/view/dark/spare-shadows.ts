// Whether lights other than the view's own torch may cast shadows.

import type { FrameContext } from 'retake-engine/client';

/**
 * The low tier's budget has room for two shadow passes, and the view's own torch takes one. The other goes to the moon
 * where it shines. Elsewhere teammates' torches and flares take turns at it.
 */
export function hasSpareShadows({ scene }: FrameContext): boolean {
  const { sun } = scene.environment;
  return scene.tier !== 'low' || !sun.shadows || sun.intensity === 0;
}
