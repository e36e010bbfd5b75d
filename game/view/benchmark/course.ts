// The benchmark's run: the bot plays the start of the campaign, one tick for each frame.

import type { Client } from 'retake-engine/client';
import { Match } from '../../sim/match.ts';

const MATCH = { scenario: 'campaign', seed: 1, choices: { difficulty: 'normal' } };
/** The first frames fill caches, and run code that is not optimised yet. */
const WARM_UP_FRAMES = 120;
const TIMED_FRAMES = 1800;

export interface Run {
  readonly quality: string;
  readonly renderScale: number;
  readonly width: number;
  readonly height: number;
  readonly ticks: number;
  readonly kills: number;
  readonly intervalsMs: readonly number[];
  readonly cpuMs: readonly number[];
  /** Empty without a GPU timer. */
  readonly gpuMs: readonly number[];
}

async function timeFrames(
  client: Client,
  stop: AbortSignal,
  report: (share: number) => void,
): Promise<Run | undefined> {
  const frames = WARM_UP_FRAMES + TIMED_FRAMES;
  const samples = { intervalsMs: [] as number[], cpuMs: [] as number[], gpuMs: [] as number[] };
  let wasHidden = false;
  let last = await client.timeFrame();

  // A hidden page draws nothing, and that gap is not a frame's time.
  document.addEventListener('visibilitychange', () => (wasHidden = true), { signal: stop });

  for (let frame = 1; frame < frames; frame++) {
    if (stop.aborted) return undefined;
    const cost = await client.timeFrame();

    if (frame >= WARM_UP_FRAMES && !wasHidden) {
      samples.intervalsMs.push(cost.stampMs - last.stampMs);
      samples.cpuMs.push(cost.cpuMs);
      if (cost.gpu && cost.gpu.frame !== last.gpu?.frame) samples.gpuMs.push(cost.gpu.ms);
    }
    wasHidden = false;
    last = cost;
    report(frame / frames);
  }

  const { world, quality, renderScale } = client;
  const { kills } = world.get(world.first(Match), Match);
  return { ...samples, quality, renderScale, width: last.width, height: last.height, ticks: world.tick, kills };
}

/** Plays the course at the chosen quality, then puts the settings back. Undefined if it was stopped. */
export async function runCourse(
  client: Client,
  stop: AbortSignal,
  report: (share: number) => void,
): Promise<Run | undefined> {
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
