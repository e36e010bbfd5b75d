// Judges a frame's cost, blaming the GPU only for slowness that the cap, the display and the CPU do not explain.

import type { FrameCost } from './frame-window.ts';

// The gap between the interval that admits a level and the one that evicts it keeps the choice from flickering.
const ADMIT_INTERVAL = 1.03;
const EVICT_INTERVAL = 1.05;

/** Frames must come this much faster than the floor to disprove it, as the floor was measured over few frames. */
const BEAT_FLOOR_RATIO = 1.2;

/** The share of a frame that the GPU may fill at a newly chosen level. */
const ADMIT_GPU_SHARE = 0.9;

/** A GPU that sets its clock by the load may fill this share at any level, and still have speed in hand. */
const GOVERNED_GPU_SHARE = 0.95;

/** A GPU that is busy for less of a frame than this is not what holds it up, even counting vsync and compositing. */
const IDLE_GPU_SHARE = 0.35;

/** A tier's least scale halves the pixels, and vsync can add one more frame to an interval. */
const TIER_RULED_OUT_INTERVAL = 3.2;

/** Room for the browser's own work in a frame, on top of ours. */
const CPU_OVERHEAD = 1.1;

export class FrameBudget {
  /** An interval that less GPU work does not shorten, as on a 30 Hz display; 0 when none is known. */
  floorMs = 0;
  /** Set during a climb for which the timer showed no room. */
  distrustsTimer = false;

  /** The interval to expect if the GPU were free. A CPU that overruns waits for a whole further frame. */
  allowedMs({ cpuMs, targetMs }: FrameCost): number {
    return Math.max(this.floorMs, targetMs * Math.max(1, Math.ceil((cpuMs * CPU_OVERHEAD) / targetMs)));
  }

  /** Whether a level that costs this is safe to choose. */
  admits(cost: FrameCost): boolean {
    const onTime = cost.intervalMs <= this.allowedMs(cost) * ADMIT_INTERVAL;

    return onTime && this.admitsGpuTime(cost.gpuMs ?? 0, cost);
  }

  admitsGpuTime(gpuMs: number, cost: FrameCost): boolean {
    return gpuMs <= this.allowedMs(cost) * (this.distrustsTimer ? GOVERNED_GPU_SHARE : ADMIT_GPU_SHARE);
  }

  /** Whether the level in use has to go. */
  evicts(cost: FrameCost): boolean {
    return cost.intervalMs > this.allowedMs(cost) * EVICT_INTERVAL;
  }

  /** Whether `cost` is so far over that no render scale of its tier is worth trying. */
  rulesOutTier(cost: FrameCost): boolean {
    return cost.intervalMs > this.allowedMs(cost) * TIER_RULED_OUT_INTERVAL;
  }

  /** Whether `cost` shows that frames can come faster than `floorMs` after all. */
  beatsFloor(cost: FrameCost): boolean {
    return cost.intervalMs * BEAT_FLOOR_RATIO < this.floorMs;
  }

  /** Whether the GPU, at this cost, could be hiding that the floor has lifted. */
  mayHideFloor(cost: FrameCost): boolean {
    return this.floorMs > cost.targetMs && (cost.gpuMs === null || cost.gpuMs > cost.targetMs * ADMIT_GPU_SHARE);
  }
}

/** Whether the timer shows that less GPU work would not make frames come sooner. */
export function gpuIsIdle({ gpuMs, intervalMs }: FrameCost): boolean {
  return gpuMs !== null && gpuMs < intervalMs * IDLE_GPU_SHARE;
}
