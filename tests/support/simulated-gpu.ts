// A machine for automatic quality to run on: a GPU with a cost per pixel and tier, a CPU, a display and noise.

import { createAutoQuality } from '../../engine/client/quality/auto-quality.ts';
import { FRAMES_PER_TIMING } from '../../engine/gpu/webgpu/timer.ts';
import { seededNoise } from './fake-display.ts';

const TIER_COST = { low: 0.35, medium: 0.6, high: 1 };

/** The share of the GPU's work, such as shadows and vertices, that does not shrink with the render scale. */
const FIXED_SHARE = 0.15;

/** GPU timers answer at least this many frames late, unless a test says otherwise. */
const TIMER_LAG = 2;

/** An integrated GPU's slowest clock, as a share of its fastest. */
const SLOWEST_CLOCK = 0.3;

/** Slows the clock until the GPU is busy for `busyShare` of each refresh. */
export interface Governor {
  busyShare: number;
  /** The time constant with which the clock follows the load. */
  lagMs: number;
}

export interface Machine {
  /** GPU time of a frame at the high tier, full scale and full clock. */
  gpuMs: number;
  /** Without one the clock is fixed. */
  governor?: Governor;
  cpuMs?: number;
  hertz?: number;
  frameCap?: number;
  /** A one-off delay in this frame. */
  hitchMs?: number;
}

export interface Browser {
  timers: boolean;
  timerLag?: number;
  /** `strict` makes a late frame wait for the next refresh. `queued` lets the next frame start meanwhile. */
  vsync: 'strict' | 'queued';
  seed?: number;
  /** The share by which each frame's costs vary either way. */
  noise?: number;
}

export function gpuCost(gpuMs: number, { tier, renderScale }) {
  return gpuMs * TIER_COST[tier] * (FIXED_SHARE + (1 - FIXED_SHARE) * renderScale ** 2);
}

/** Runs the controller for `seconds` on the machine that `machineAt(second)` describes, and returns every frame. */
export function simulate(machineAt: (second: number) => Machine, browser: Browser, seconds: number) {
  const quality = createAutoQuality();
  const random = seededNoise(browser.seed ?? 1);
  const noisy = (ms) => ms * (1 + (browser.noise ?? 0.05) * (2 * random() - 1));
  const frames = [];
  let aheadMs = 0;
  let clock = 1;

  for (let nowMs = 0; nowMs < seconds * 1000; ) {
    const { gpuMs, governor, cpuMs = 4, hertz = 60, frameCap = null, hitchMs = 0 } = machineAt(nowMs / 1000);
    const { tier, renderScale } = quality;
    const periodMs = 1000 / hertz;
    const workMs = noisy(gpuCost(gpuMs, quality));
    const gpu = workMs / clock;
    const cpu = noisy(cpuMs);

    const busyMs = Math.max(gpu, cpu, frameCap ? 1000 / frameCap : 0) + hitchMs - aheadMs;
    const intervalMs = Math.max(1, Math.ceil(busyMs / periodMs - 1e-9)) * periodMs;
    if (browser.vsync === 'queued') aheadMs = Math.min(intervalMs - busyMs, periodMs);

    frames.push({ second: nowMs / 1000, intervalMs, gpu, tier, renderScale, level: `${tier} ${renderScale}` });
    nowMs += intervalMs;

    if (governor) {
      const wanted = Math.min(1, Math.max(SLOWEST_CLOCK, workMs / (governor.busyShare * periodMs)));
      clock += (wanted - clock) * (1 - Math.exp(-intervalMs / governor.lagMs));
    }

    const lag = browser.timers ? (browser.timerLag ?? TIMER_LAG) + (frames.length % FRAMES_PER_TIMING) : 0;
    const timed = browser.timers ? (frames.at(-1 - lag)?.gpu ?? null) : null;
    quality.sample(intervalMs + (random() - 0.5) * 0.6, cpu, timed, frameCap, lag);
  }

  return frames;
}
