// Reads a level's colours. The client does so too, and must not load the physics for it.

/** A level's `#rrggbb` as `0xRRGGBB`. */
export function parseColor(hex = '#ffffff'): number {
  return Number.parseInt(hex.slice(1), 16);
}
