// What one frame cost, for a game's own benchmark.

import type { Display } from '../graphics/display.ts';

export interface FrameCost {
  /** When the display began it, on the clock of `performance.now`. */
  readonly stampMs: number;
  /** Main-thread time in its tick and its frame systems. */
  readonly cpuMs: number;
  /** The newest GPU measurement, which is of a frame a little earlier. Null where the GPU has no timer. */
  readonly gpu: { readonly frame: number; readonly ms: number } | null;
  /** The canvas in pixels. */
  readonly width: number;
  readonly height: number;
}

export function frameCostOf({ graphics }: Display, times: Pick<FrameCost, 'stampMs' | 'cpuMs'>): FrameCost {
  const { width, height } = graphics.device.screen;
  const timings = graphics.device.gpuTimings();

  return { ...times, gpu: timings && { frame: timings.frame, ms: timings.totalMs }, width, height };
}
