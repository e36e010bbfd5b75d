// Trigonometry that gives the same bits on every JavaScript engine. It uses only the operations that IEEE 754 rounds
// exactly; the native functions differ between Node and Chromium on several per cent of inputs.

const TURN = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;

/** The same direction, between -π and π. */
export function wrapAngle(radians: number): number {
  return radians - TURN * Math.round(radians / TURN);
}

/** Portable sine, within 1e-9 of the true value. */
export function sin(radians: number): number {
  let x = wrapAngle(radians);
  if (x > QUARTER_TURN) x = Math.PI - x;
  else if (x < -QUARTER_TURN) x = -Math.PI - x;

  // The Taylor series to x¹⁵, nested so that each term is the last one times -x² / (n (n + 1)).
  const square = x * x;
  let sum = 1;
  for (let n = 14; n >= 2; n -= 2) sum = 1 - (square * sum) / (n * (n + 1));
  return x * sum;
}

/** Portable cosine, within 1e-9 of the true value. */
export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}

/** For a ratio from 0 to 1. */
function atan(ratio: number): number {
  // Halving the angle twice brings the ratio under 0.2, where six terms of the series are enough.
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));

  const square = quarter * quarter;
  let sum = 0;
  for (let n = 11; n >= 1; n -= 2) sum = 1 / n - square * sum;
  return 4 * quarter * sum;
}

/** Portable angle of the point (x, y), within 1e-9 of the true value. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;

  const acute = up > across ? QUARTER_TURN - atan(across / up) : atan(up / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
