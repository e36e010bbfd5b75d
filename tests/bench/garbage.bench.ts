// The share of the main thread's time that garbage collection takes in a minute of the campaign, played by the bot.

import type { Browser } from 'playwright-core';
import { BACKENDS, launchBrowser } from '../support/browser.ts';
import { FAST_DISPLAY } from '../support/fast-display.ts';
import { openGame, serveGame } from '../support/game.ts';
import { atMost, type Measurement } from './benchmark.ts';
import { recordTrace, type TraceEvent } from './trace.ts';

const TARGET_SHARE = 0.01;
/** Code that is not yet optimised would add to the main thread's time, and so lower the share. */
const WARM_UP_FRAMES = 1800;
const WARM_UP_FRAMES_PER_WAIT = 30;
const FRAMES = 3600;

/** Helper threads would do part of each pause, and the main thread's clock would not count its wait for them. */
const SERIAL_PAUSES =
  '--js-flags=--no-parallel-scavenge --no-parallel-marking --no-parallel-compaction --no-parallel-pointer-update';
const CATEGORIES = ['v8', 'cppgc', 'devtools.timeline'];
/** Collections of the young generation, and of the whole heap. */
const PAUSES = ['MinorGC', 'MajorGC'];
/** Short steps around a full collection. They grow when its helper threads get no core, so they are reported apart. */
const INCREMENTAL_STEPS = ['V8.GCIncrementalMarking', 'CppGC.IncrementalSweep'];

/** Sounds are synthesised in timed slices after the start. That is loading, not play. */
const TIMERS_AT_REST = `new Promise((resolve) => {
  const { setTimeout: real } = window;
  let calls = 0;

  window.setTimeout = (...given) => (calls++, real(...given));
  const check = (before) => (calls === before ? resolve((window.setTimeout = real, 0)) : real(check, 300, calls));
  real(check, 300, 0);
})`;

/** Plays each frame within one of the browser's own, so that the HUD's styles, layout and painting count once a frame. */
const playDisplayed = (label: string) => `(async () => {
  console.timeStamp('${label}');
  for (let frame = 0; frame < ${FRAMES}; frame++) {
    await new Promise((resolve) => onRealFrame(resolve));
    await playFrames(1, Infinity);
  }
  console.timeStamp('${label}');
})()`;

/** Reads the main thread's CPU times between the two time stamps that have this label. */
function readTimes(events: readonly TraceEvent[], label: string) {
  const [start, end] = events
    .filter(({ name, args }) => name === 'TimeStamp' && args.data.message === label)
    .sort((a, b) => a.ts - b.ts);
  if (!start?.tts || !end?.tts) throw new Error('The trace has no thread times. Run this on Linux.');

  const during = events.filter(
    ({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts > start.ts && ts < end.ts,
  );
  const msOf = (names: readonly string[]) =>
    during.filter(({ name }) => names.includes(name)).map(({ tdur = 0 }) => tdur / 1000);

  return { mainThreadMs: (end.tts - start.tts) / 1000, pausesMs: msOf(PAUSES), stepsMs: msOf(INCREMENTAL_STEPS) };
}

async function startMatch(browser: Browser, url: string, backend: string) {
  const address = `${url}?scenario=campaign&seed=1&bot=1&paused=1&quality=low&backend=${backend}`;
  const { page, errors, stats, entities } = await openGame(browser, address, { viewport: { width: 160, height: 90 } });
  const progress = async () => ({ ...(await stats()), kills: (await entities('game.Match'))[0]['game.Match'].kills });

  // A key press lets the sound start.
  await page.keyboard.press('KeyP');
  await page.evaluate(TIMERS_AT_REST);
  await page.evaluate('retake.step(0)');
  await page.evaluate('void (window.onRealFrame = requestAnimationFrame.bind(window))');
  await page.evaluate(FAST_DISPLAY);
  await page.evaluate(`retake.resume(), playFrames(${WARM_UP_FRAMES}, ${WARM_UP_FRAMES_PER_WAIT})`);

  /** Throws unless the minute was really played. */
  async function playMinute(): Promise<void> {
    const before = await progress();
    await page.evaluate(playDisplayed(backend));
    const after = await progress();

    if (errors.length > 0) throw new Error(errors.join('\n'));
    if (after.backend !== backend) throw new Error(`${backend} did not start: ${after.fallbackReason}`);
    if (after.frames - before.frames !== FRAMES || after.kills === before.kills) {
      throw new Error('The game stopped, or nobody fought, while it was traced.');
    }
  }
  return playMinute;
}

function judge(events: readonly TraceEvent[], backend: string): Measurement {
  const { mainThreadMs, pausesMs, stepsMs } = readTimes(events, backend);
  if (pausesMs.length === 0) throw new Error('The trace shows no collection. Chromium may have renamed its events.');

  const sum = (times: readonly number[]) => times.reduce((total, ms) => total + ms, 0);
  return atMost({
    name: `garbage/${backend}`,
    ratio: sum(pausesMs) / mainThreadMs,
    target: TARGET_SHARE,
    description: "CPU time of the main thread's collection pauses over all of its CPU time, in a minute of play",
    details: {
      pausedMs: sum(pausesMs),
      mainThreadMs,
      pauses: pausesMs.length,
      longestPauseMs: Math.max(...pausesMs),
      incrementalMs: sum(stepsMs),
    },
  });
}

export async function run(): Promise<Measurement[]> {
  const game = await serveGame();
  const browser = await launchBrowser('both', [SERIAL_PAUSES]);

  try {
    // Each page has a process of its own and only CPU time counts, so the two can play at once.
    const minutes = await Promise.all(BACKENDS.map((backend) => startMatch(browser, game.url, backend)));
    const events = await recordTrace(browser, CATEGORIES, () => Promise.all(minutes.map((play) => play())));
    return BACKENDS.map((backend) => judge(events, backend));
  } finally {
    await browser.close();
    game.close();
  }
}
