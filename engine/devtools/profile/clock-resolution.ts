// Measures how finely a clock reads. Browsers round theirs to 5 µs, 100 µs or more.

const STEPS_WATCHED = 5;
/** Ends the wait on a clock that stands still. */
const MOST_READINGS = 500_000;

/** The smallest step seen, in milliseconds; Infinity if the clock never moved. */
export function measureResolutionMs(nowMs: () => number): number {
  let smallestMs = Number.POSITIVE_INFINITY;
  let lastMs = nowMs();

  for (let steps = 0, readings = 0; steps < STEPS_WATCHED && readings < MOST_READINGS; readings++) {
    const readMs = nowMs();
    if (readMs === lastMs) continue;

    smallestMs = Math.min(smallestMs, readMs - lastMs);
    lastMs = readMs;
    steps++;
  }
  return smallestMs;
}
