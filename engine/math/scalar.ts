// Small functions of plain numbers.

/** `value`, kept between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** `from` at share 0, `to` at share 1. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `value` towards `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** The portable length of (x, y, z); `Math.hypot` differs between engines. */
export function hypot(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}
