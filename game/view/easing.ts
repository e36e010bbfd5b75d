// Exponential smoothing that looks the same at any frame rate.

/** The share of the way to its target that an eased value moves in `seconds`. */
export function easing(perSecond: number, seconds: number): number {
  return 1 - Math.exp(-perSecond * seconds);
}
