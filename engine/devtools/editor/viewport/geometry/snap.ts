// Rounds lengths and angles to steps.

/** Drops the noise of arithmetic. */
export function tidy(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0;
}

export function snapped(value: number, step: number): number {
  return Math.round(value / step) * step;
}

export function isOnStep(value: number, step: number): boolean {
  return Math.abs(value - snapped(value, step)) < 1e-3;
}

/**
 * Rounds a change of `from`. If it or one of the `edges` is on a step, it goes by whole steps, so that a block stays
 * flush with its neighbours. Otherwise it lands on a step. No change at all is always within reach.
 */
export function snappedChange(change: number, step: number, from: number, edges: readonly number[] = []): number {
  const isAligned = [from, ...edges].some((value) => isOnStep(value, step));
  const rounded = isAligned ? snapped(change, step) : snapped(from + change, step) - from;
  return Math.abs(change) < Math.abs(change - rounded) ? 0 : rounded;
}

/** For a readout. */
export function inMetres(...lengths: number[]): string {
  return `${lengths.map((length) => Number(length.toFixed(3))).join(' × ')} m`;
}
