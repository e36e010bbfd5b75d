// The benchmark's run: the bot plays the start of the campaign, one tick for each frame.

import type { Client } from 'retake-engine/client';
import { Match } from '../../sim/match.ts';

const MATCH = { scenario: 'campaign', seed: 1, choices: { difficulty: 'normal' } };
/** The first frames fill caches, and run code that is not optimised yet. */
const WARM_UP_FRAMES = 120;
const TIMED_FRAMES = 1800;
export const COURSE_TICKS = WARM_UP_FRAMES + TIMED_FRAMES;

export interface BenchmarkRun {
  readonly quality: string;
  readonly renderScale: number;
  readonly width: number;
  readonly height: number;
  /** Fewer than `COURSE_TICKS` if it was stopped. */
  readonly ticks: number;
  /** It was stopped before any frame was timed, so the samples are of the warm-up. */
  readonly isWarmUp: boolean;
  readonly kills: number;
  readonly intervalsMs: readonly number[];
  readonly cpuMs: readonly number[];
  /** Empty without a GPU timer. */
  readonly gpuMs: readonly number[];
}

/** Told after each frame how many have been drawn, and how long that one took. */
export type OnFrame = (frames: number, intervalMs: number) => void;

async function timeFrames(client: Client, stop: AbortSignal, report: OnFrame): Promise<BenchmarkRun | undefined> {
  const samples = { intervalsMs: [] as number[], cpuMs: [] as number[], gpuMs: [] as number[] };
  let isWarmUp = true;
  let wasHidden = false;
  let last = await client.timeFrame();

  // A hidden page draws nothing, and that gap is not a frame's time.
  document.addEventListener('visibilitychange', () => (wasHidden = true), { signal: stop });

  for (let frame = 1; frame < COURSE_TICKS && !stop.aborted; frame++) {
    const cost = await client.timeFrame();

    if (frame === WARM_UP_FRAMES) {
      isWarmUp = false;
      for (const list of Object.values(samples)) list.length = 0;
    }

    if (!wasHidden) {
      samples.intervalsMs.push(cost.stampMs - last.stampMs);
      samples.cpuMs.push(cost.cpuMs);
      if (cost.gpu && cost.gpu.frame !== last.gpu?.frame) samples.gpuMs.push(cost.gpu.ms);
      report(frame + 1, cost.stampMs - last.stampMs);
    }
    wasHidden = false;
    last = cost;
  }
  if (samples.intervalsMs.length === 0) return undefined;

  const { world, quality, renderScale } = client;
  const { kills } = world.single(Match);
  const { width, height } = last;
  return { ...samples, quality, renderScale, width, height, ticks: world.tick, isWarmUp, kills };
}

/** Plays the course at the chosen quality, then puts the settings back. Undefined if it was stopped at once. */
export async function runCourse(client: Client, stop: AbortSignal, report: OnFrame): Promise<BenchmarkRun | undefined> {
  const { quality, botPlays } = client;

  try {
    client.pause();
    await client.start(MATCH);
    client.botPlays = true;

    // Automatic quality would give a slower machine less to do.
    if (quality === 'auto') client.quality = client.graphics.software ? 'low' : 'medium';
    return await timeFrames(client, stop, report);
  } finally {
    Object.assign(client, { quality, botPlays });
  }
}
