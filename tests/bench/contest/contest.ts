// Runs several engines on one scene, in turns, and saves a picture of what each drew.

import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { launchBrowser, newPage } from '../../support/browser.ts';
import { percentile } from '../benchmark.ts';
import type { Act } from '../stage/scenes.ts';
import { type Engine, servePages } from './pages.ts';
import { traceFrames } from './thread-time.ts';

/** Few pixels keep the software rasteriser out of the way of the main thread. */
export const TINY = { width: 64, height: 36 };
export const PICTURE = { width: 640, height: 360 };

export interface Entrant extends Act {
  readonly engine: Engine;
  readonly warmUpFrames: number;
  readonly framesPerRound: number;
}

export interface Contest {
  /** Pictures go to `test-output/bench/NAME/`. */
  readonly name: string;
  readonly entrants: readonly Entrant[];
  readonly rounds: number;
  readonly viewport: typeof TINY;
  /** For scenes that another contest has pictures of. */
  readonly withoutPictures?: boolean;
  /** An entrant that submits fewer triangles in a frame has skipped work, and fails the benchmark. */
  fewestTriangles(entrant: Entrant): number;
  readonly files?: Record<string, Uint8Array>;
}

export interface Result extends Entrant {
  /** The median and the mean of the main thread's CPU time in a frame. */
  readonly cpuMs: number;
  readonly meanCpuMs: number;
  /** The median time from the start of a frame until the rasteriser has finished it. */
  readonly wallMs: number;
  /** JavaScript objects and array buffers, after a collection. */
  readonly heapBytes: number;
  readonly draws: number;
  readonly triangles: number;
}

interface Runner {
  readonly entrant: Entrant;
  readonly label: string;
  readonly page: Page;
  readonly errors: string[];
  readonly wallMs: number[];
}

async function enter(browser: Browser, url: string, { viewport }: Contest, entrant: Entrant): Promise<Runner> {
  const { engine, api, count, instanced } = entrant;
  const { page, errors } = await newPage(browser, { viewport });
  const label = [engine, api, count > 0 && count, instanced && 'instanced'].filter(Boolean).join('-');

  await page.goto(`${url}${engine}/`);
  await page.evaluate(`stage.open(${JSON.stringify(entrant)})`);
  await page.evaluate(`stage.warmUp(${entrant.warmUpFrames})`);
  return { entrant, label, page, errors, wallMs: [] };
}

async function takeTurn({ entrant, label, page, wallMs }: Runner): Promise<void> {
  const countTicks = (): Promise<number> => page.evaluate('window.retake?.tick');
  const ticksBefore = await countTicks();

  wallMs.push(...(await page.evaluate<number[]>(`stage.play(${entrant.framesPerRound}, "${label}")`)));

  if (entrant.engine === 'retake' && (await countTicks()) - ticksBefore !== entrant.framesPerRound) {
    throw new Error(`${label} did not run one tick in each frame.`);
  }
}

async function finish({ entrant, label, page, errors, wallMs }: Runner, contest: Contest, cpuMs: number[]) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');

  const path = contest.withoutPictures ? '' : join(projectRoot, 'test-output/bench', contest.name, `${label}.png`);
  if (path) await page.setViewportSize(PICTURE);
  await page.evaluate('stage.settle()');
  const { api, draws, triangles } = await page.evaluate<Result>(`stage.countWork(${!contest.withoutPictures})`);
  if (path) await page.screenshot({ path });
  await page.close();

  const fewest = contest.fewestTriangles(entrant);
  // Chromium can report a streamed download as failed though all of it arrived. A real failure stops the loader.
  const error = errors.find((text) => !text.startsWith('Request failed'));
  if (error) throw new Error(`${label} reported an error: ${error}`);
  if (api !== entrant.api) throw new Error(`${label} fell back to ${api}.`);
  if (triangles < fewest) throw new Error(`${label} drew ${triangles} triangles, and the scene needs ${fewest}.`);

  return {
    ...entrant,
    cpuMs: percentile(cpuMs, 0.5),
    meanCpuMs: cpuMs.reduce((sum, each) => sum + each) / cpuMs.length,
    wallMs: percentile(wallMs, 0.5),
    heapBytes: usedSize + backingStorageSize,
    draws,
    triangles,
  };
}

/** Each entrant has a page and a process of its own, and stands still while another takes its turn. */
export async function runContest(contest: Contest): Promise<Result[]> {
  const server = await servePages([...new Set(contest.entrants.map(({ engine }) => engine))], contest.files);
  let browser: Browser | undefined;

  try {
    browser = await launchBrowser();
    const runners = await Promise.all(contest.entrants.map((entrant) => enter(browser, server.url, contest, entrant)));

    const cpuMs = await traceFrames(browser, async () => {
      for (let round = 0; round < contest.rounds; round++) {
        for (const runner of round % 2 === 0 ? runners : runners.toReversed()) await takeTurn(runner);
      }
    });
    return await Promise.all(runners.map((runner) => finish(runner, contest, cpuMs.get(runner.label))));
  } finally {
    await browser?.close();
    server.close();
  }
}

export function fastest(results: readonly Result[]): Result {
  return results.reduce((best, result) => (result.cpuMs < best.cpuMs ? result : best));
}

/** CPU times as the details of a measurement, such as `threeWebgpuMs`. */
export function cpuDetails(results: readonly Result[]): Record<string, number> {
  return Object.fromEntries(
    results.map(({ engine, api, cpuMs }) => [`${engine}${api[0].toUpperCase()}${api.slice(1)}Ms`, cpuMs]),
  );
}
