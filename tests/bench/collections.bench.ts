// Whether the workbench's Profile panel tells the truth about garbage collections: its marks beside a Chromium trace.

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../support/browser.ts';
import { FAST_DISPLAY } from '../support/fast-display.ts';
import { openGame, serveGame } from '../support/game.ts';
import { atLeast, type Measurement, percentile } from './benchmark.ts';
import { recordTrace } from './trace.ts';

const WARM_UP_FRAMES = 200;
/** A round fits on the graph. */
const FRAMES = 290;
const ROUNDS = 2;
/** V8 collects between frames if it can. With these it collects often, and wherever memory runs out. */
const COLLECTING_IN_SYSTEMS = '--js-flags=--no-minor-gc-task --max-semi-space-size=4';
const SCREEN = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.125 };

/** Each frame is a task of its own, as on a real display. Gives the page's clock at the trace's time stamp. */
const play = (frames: number) => `(async () => {
  console.timeStamp('start');
  const startMs = performance.now();
  for (let frame = 0; frame < ${frames}; frame++) {
    await new Promise((resolve) => setTimeout(resolve));
    await playFrames(1, Infinity);
  }
  return startMs;
})()`;

/** With the mouse alone: a locator's click waits for animation frames, which the page now gets only on request. */
async function exportTrace(page: Page) {
  const { x, y } = await page.getByRole('button', { name: 'Export trace' }).boundingBox();
  const [download] = await Promise.all([page.waitForEvent('download'), page.mouse.click(x + 5, y + 5)]);
  return JSON.parse(readFileSync(await download.path(), 'utf8')).traceEvents;
}

/** Each collection of the trace with the panel's mark for it, and how many marks are left. Times are in microseconds. */
function pair(traced, exported, startMs: number) {
  const start = traced.find(({ name, args }) => name === 'TimeStamp' && args.data.message === 'start');
  const frames = exported.filter(({ cat, ts }) => cat === 'frame' && ts > startMs * 1000);
  const systems = exported.filter(({ cat }) => cat === 'tick' || cat === 'view');
  const frameAt = (ts: number) => frames.findIndex((frame) => ts <= frame.ts + frame.dur + 1);
  const marks = exported.filter(({ name, ts }) => name === 'garbage collection' && frameAt(ts) > 0);

  const collections = traced
    .filter(({ name, pid, tid }) => /^(Minor|Major)GC$/.test(name) && pid === start.pid && tid === start.tid)
    .map(({ ts, dur }) => ({ middle: ts + dur / 2 - start.ts + startMs * 1000, ms: dur / 1000 }))
    .filter(({ middle }) => frameAt(middle) > 0)
    .map(({ middle, ms }) => ({
      ms,
      system: systems.find(({ ts, dur }) => ts <= middle && middle <= ts + dur)?.name,
      mark: marks.find(({ ts }) => frameAt(ts) === frameAt(middle)),
    }));

  return { collections, falseMarks: marks.filter((mark) => !collections.some((found) => found.mark === mark)).length };
}

type Rounds = ReturnType<typeof pair>[];

const isPlaced = ({ system, mark }) => mark && mark.args.system === system;

function judgePlaces(name: string, rounds: Rounds): Measurement {
  const collections = rounds.flatMap((round) => round.collections);
  const falseMarks = rounds.reduce((sum, round) => sum + round.falseMarks, 0);
  if (collections.length === 0) throw new Error('The trace shows no collection. Chromium may have renamed its events.');

  return atLeast({
    name,
    ratio: collections.filter(isPlaced).length / (collections.length + falseMarks),
    target: 0.9,
    description: "Collections marked in the right frame and system, over the trace's and any false marks",
    details: {
      traced: collections.length,
      inSystems: collections.filter(({ system }) => system).length,
      inRightFrame: collections.filter(({ mark }) => mark).length,
      falseMarks,
    },
  });
}

function judgeLengths(rounds: Rounds): Measurement {
  const ratios = rounds
    .flatMap((round) => round.collections)
    .filter((found) => isPlaced(found) && found.mark.args.estimatedMs !== undefined)
    .map(({ ms, mark }) => mark.args.estimatedMs / ms);
  if (ratios.length === 0) throw new Error('No collection was both traced and marked in a system.');

  return {
    name: 'collections/length',
    ratio: percentile(ratios, 0.5),
    description: "The median of a pause's estimated length over its length in the trace",
    details: { pauses: ratios.length, p10: percentile(ratios, 0.1), p90: percentile(ratios, 0.9) },
  };
}

async function playRounds(url: string, flags: string[]) {
  const browser = await launchBrowser('webgl2-only', flags);

  try {
    const address = `${url}?scenario=campaign&seed=1&bot=1&paused=1&quality=low`;
    const { page, errors } = await openGame(browser, address, SCREEN);
    await page.keyboard.press('F3');
    await page.getByRole('button', { name: 'Profile', exact: true }).click();
    await page.evaluate('retake.step(0)');
    await page.evaluate(FAST_DISPLAY);
    await page.evaluate(`retake.resume(), ${play(WARM_UP_FRAMES)}`);

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      let startMs: number;
      const traced = await recordTrace(browser, ['v8', 'devtools.timeline'], async () => {
        startMs = await page.evaluate(play(FRAMES));
      });
      rounds.push(pair(traced, await exportTrace(page), startMs));
    }

    if (errors.length > 0) throw new Error(errors.join('\n'));
    return rounds;
  } finally {
    await browser.close();
  }
}

export async function run(): Promise<Measurement[]> {
  const game = await serveGame();

  try {
    const usual = await playRounds(game.url, []);
    const forced = await playRounds(game.url, [COLLECTING_IN_SYSTEMS]);
    return [judgePlaces('collections/usual', usual), judgePlaces('collections/forced', forced), judgeLengths(forced)];
  } finally {
    game.close();
  }
}
