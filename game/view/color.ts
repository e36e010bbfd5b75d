// Colours as the renderer takes them.

import type { Vec3 } from 'retake-engine';

/** `#rrggbb` as linear red, green and blue. */
export function linearColor(hex = '#ffffff'): Vec3 {
  const channels = [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255);
  return channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)) as Vec3;
}
