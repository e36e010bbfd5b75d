// Turns one frame's raw pass intervals into GPU timings, leaving out what a driver got wrong.

import type { GpuTimings } from './device.ts';

/** Passes past this many in a frame are not timed. Four views on the high tier have about 65. */
export const MAX_TIMED_PASSES = 128;
/** Frames that may await their results at once. */
export const TIMED_FRAMES_IN_FLIGHT = 4;
/** Longer than any operating system lets a GPU work without resetting it. */
const MAX_PLAUSIBLE_MS = 10_000;

interface Sample {
  readonly label: string;
  readonly startMs: number;
  readonly endMs: number;
}

export class PassTimes {
  latest: GpuTimings | null = null;

  private readonly samples: Sample[] = [];

  /** Returns whether the sample was plausible enough to keep. */
  add(label: string, startMs: number, endMs: number): boolean {
    const ms = endMs - startMs;
    const isPlausible = ms >= 0 && ms <= MAX_PLAUSIBLE_MS;

    if (isPlausible) this.samples.push({ label, startMs, endMs });
    return isPlausible;
  }

  /**
   * Publishes what was added since the last call. A frame with no good sample leaves `latest` as it was.
   * Unless `timedEachPass`, the samples only mark the frame's two ends, and all between them counts.
   */
  finish(frame: number, timedEachPass: boolean): void {
    const samples = this.samples.splice(0);
    if (samples.length === 0) return;

    this.latest = timedEachPass
      ? { frame, totalMs: busyMs(samples), passes: sumByLabel(samples) }
      : { frame, totalMs: spanMs(samples), passes: [] };
  }
}

/** From the first start to the last end. */
function spanMs(samples: readonly Sample[]): number {
  return Math.max(...samples.map(({ endMs }) => endMs)) - Math.min(...samples.map(({ startMs }) => startMs));
}

/** The time during which any pass ran. */
function busyMs(samples: readonly Sample[]): number {
  let totalMs = 0;
  let coveredToMs = Number.NEGATIVE_INFINITY;

  for (const { startMs, endMs } of samples.toSorted((a, b) => a.startMs - b.startMs)) {
    totalMs += Math.max(0, endMs - Math.max(startMs, coveredToMs));
    coveredToMs = Math.max(coveredToMs, endMs);
  }
  return totalMs;
}

function sumByLabel(samples: readonly Sample[]): GpuTimings['passes'] {
  const sums = new Map<string, number>();

  for (const { label, startMs, endMs } of samples) sums.set(label, (sums.get(label) ?? 0) + (endMs - startMs));
  return [...sums].map(([label, ms]) => ({ label, ms }));
}
