// Trigonometry that gives the same bits on every JavaScript engine. It uses only the operations that IEEE 754 rounds
// exactly; the native functions differ between Node and Chromium on several per cent of inputs.

/** The same direction, between -π and π. */
export function wrapAngle(radians: number): number {
  // `floor` is one instruction and `round` is several. Adding zero turns -0 into 0.
  return radians - 2 * Math.PI * Math.floor(radians / (2 * Math.PI) + 0.5) + 0;
}

/** Portable sine, within 1e-9 of the true value. */
export function sin(radians: number): number {
  let x = wrapAngle(radians);
  if (x > Math.PI / 2) x = Math.PI - x;
  else if (x < -Math.PI / 2) x = -Math.PI - x;

  // The Taylor series to x¹⁵, from its last term to its first. The divisors are the odd factorials.
  const square = x * x;
  let sum = 1 / 6_227_020_800 - square * (1 / 1_307_674_368_000);
  sum = 1 / 39_916_800 - square * sum;
  sum = 1 / 362_880 - square * sum;
  sum = 1 / 5040 - square * sum;
  sum = 1 / 120 - square * sum;
  sum = 1 / 6 - square * sum;
  return x * (1 - square * sum);
}

/** Portable cosine, within 1e-9 of the true value. */
export function cos(radians: number): number {
  return sin(radians + Math.PI / 2);
}

/** Portable angle of the point (x, y), within 1e-9 of the true value. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;

  const ratio = up > across ? across / up : up / across;

  // Halving the angle twice brings the ratio under 0.2, where six terms of the series are enough.
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const square = quarter * quarter;
  let sum = 0;
  for (let n = 11; n >= 1; n -= 2) sum = 1 / n - square * sum;

  let angle = 4 * quarter * sum;
  if (up > across) angle = Math.PI / 2 - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}
