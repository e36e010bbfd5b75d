// Runs several engines on one scene, in turns, and saves a picture of what each drew.

import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { launchBrowser, newPage, ON_HARDWARE } from '../../support/browser.ts';
import { percentile } from '../benchmark.ts';
import type { SceneOptions } from '../scenes/scenes.ts';
import { type Engine, servePages } from './pages.ts';
import { traceFrames } from './thread-time.ts';

/** Few pixels keep the software rasteriser out of the way of the main thread. */
export const TINY = { width: 64, height: 36 };
export const PICTURE = { width: 640, height: 360 };
/** A suite has the few rounds that a software rasteriser affords. A GPU is given this many times more. */
const ROUNDS_FACTOR = ON_HARDWARE ? 10 : 1;

export interface Subject extends SceneOptions {
  readonly engine: Engine;
  readonly warmUpFrames: number;
  readonly framesPerRound: number;
}

export interface Suite {
  /** Pictures go to `test-output/bench/NAME/`. */
  readonly name: string;
  readonly subjects: readonly Subject[];
  readonly rounds: number;
  readonly viewport: typeof TINY;
  /** For scenes that another suite has pictures of. */
  readonly withoutPictures?: boolean;
  /** A subject that submits fewer triangles in a frame has skipped work, and fails the benchmark. */
  fewestTriangles(subject: Subject): number;
  readonly files?: Record<string, Uint8Array>;
}

export interface Result extends Subject {
  /** The median and the mean of the main thread's CPU time in a frame. */
  readonly cpuMs: number;
  readonly meanCpuMs: number;
  /** The median time from the start of a frame until the rasteriser has finished it. */
  readonly wallMs: number;
  readonly meanWallMs: number;
  /** JavaScript objects and array buffers, after a collection. */
  readonly heapBytes: number;
  readonly draws: number;
  readonly triangles: number;
}

interface OpenPage {
  readonly subject: Subject;
  readonly label: string;
  readonly page: Page;
  readonly errors: string[];
  readonly wallMs: number[];
}

async function openSubject(browser: Browser, url: string, { viewport }: Suite, subject: Subject): Promise<OpenPage> {
  const { engine, api, count, instanced, variety = [], hertz } = subject;
  const { page, errors } = await newPage(browser, { viewport });
  const label = [engine, api, count > 0 && count, instanced && 'instanced', ...variety, hertz]
    .filter(Boolean)
    .join('-');

  await page.goto(`${url}${engine}/`);
  await page.evaluate(`harness.open(${JSON.stringify(subject)})`);
  await page.evaluate(`harness.warmUp(${subject.warmUpFrames})`);
  return { subject, label, page, errors, wallMs: [] };
}

async function playRound({ subject, label, page, wallMs }: OpenPage): Promise<void> {
  const countTicks = (): Promise<number> => page.evaluate('window.retake?.tick');
  const ticksBefore = await countTicks();

  wallMs.push(...(await page.evaluate<number[]>(`harness.play(${subject.framesPerRound}, "${label}")`)));

  const ticksDue = (subject.framesPerRound * 60) / (subject.hertz ?? 60);
  if (subject.engine === 'retake' && Math.abs((await countTicks()) - ticksBefore - ticksDue) >= 1) {
    throw new Error(`${label} did not run 60 ticks a second.`);
  }
}

function mean(values: number[]): number {
  return values.reduce((sum, each) => sum + each) / values.length;
}

async function finish({ subject, label, page, errors, wallMs }: OpenPage, suite: Suite, cpuMs: number[]) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');

  const path = suite.withoutPictures ? '' : join(projectRoot, 'test-output/bench', suite.name, `${label}.png`);
  if (path) await page.setViewportSize(PICTURE);
  await page.evaluate('harness.settle()');
  const { api, draws, triangles } = await page.evaluate<Result>(`harness.countWork(${!suite.withoutPictures})`);
  if (path) await page.screenshot({ path });
  await page.close();

  const fewest = suite.fewestTriangles(subject);
  // Chromium can report a streamed download as failed though all of it arrived. A real failure stops the loader.
  const error = errors.find((text) => !text.startsWith('Request failed'));
  if (error) throw new Error(`${label} reported an error: ${error}`);
  if (api !== subject.api) throw new Error(`${label} fell back to ${api}.`);
  if (triangles < fewest) throw new Error(`${label} drew ${triangles} triangles, and the scene needs ${fewest}.`);

  return {
    ...subject,
    cpuMs: percentile(cpuMs, 0.5),
    meanCpuMs: mean(cpuMs),
    wallMs: percentile(wallMs, 0.5),
    meanWallMs: mean(wallMs),
    heapBytes: usedSize + backingStorageSize,
    draws,
    triangles,
  };
}

/** Each subject has a page and a process of its own, and stands still while another takes its turn. */
export async function compareEngines(suite: Suite): Promise<Result[]> {
  const server = await servePages([...new Set(suite.subjects.map(({ engine }) => engine))], suite.files);
  let browser: Browser | undefined;

  try {
    browser = await launchBrowser();
    const pages = await Promise.all(suite.subjects.map((subject) => openSubject(browser, server.url, suite, subject)));

    const cpuMs = await traceFrames(browser, async () => {
      for (let round = 0; round < suite.rounds * ROUNDS_FACTOR; round++) {
        for (const opened of round % 2 === 0 ? pages : pages.toReversed()) await playRound(opened);
      }
    });
    return await Promise.all(pages.map((opened) => finish(opened, suite, cpuMs.get(opened.label))));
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
