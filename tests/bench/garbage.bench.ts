// What steady campaign play allocates in a frame: the production build in Chromium, played by the bot.

import type { Browser } from 'playwright-core';
import { BACKENDS, launchBrowser } from '../support/browser.ts';
import { FAST_DISPLAY } from '../support/fast-display.ts';
import { openGame, serveGame } from '../support/game.ts';
import { atMost, type Measurement } from './benchmark.ts';
import { attribute } from './garbage/attribute.ts';
import { BROWSER_CALL_FLAGS, MARK_BROWSER_CALLS } from './garbage/browser-calls.ts';

const TARGET_BYTES = 2000;
/** Code boxes every fraction until it is optimised, which takes some thousands of calls. */
const WARM_UP_FRAMES = 3600;
const WARM_UP_FRAMES_PER_WAIT = 30;
const FRAMES = 1200;
const SAMPLING = {
  samplingInterval: 256,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
};
const LISTED_SOURCES = 8;

/** Sounds are synthesised in timed slices after the start. That is loading, not play. */
const TIMERS_AT_REST = `new Promise((resolve) => {
  const { setTimeout: real } = window;
  let calls = 0;

  window.setTimeout = (...given) => (calls++, real(...given));
  const check = (before) => (calls === before ? resolve((window.setTimeout = real, 0)) : real(check, 300, calls));
  real(check, 300, 0);
})`;

async function measure(browser: Browser, game: { url: string; folder: string }, backend: string) {
  const address = `${game.url}?scenario=campaign&seed=1&bot=1&paused=1&quality=low&backend=${backend}`;
  const { page, errors, stats, entities } = await openGame(browser, address, { viewport: { width: 160, height: 90 } });
  const kills = async () => (await entities('game.Match'))[0]['game.Match'].kills;
  const devtools = await page.context().newCDPSession(page);

  // A key press lets the sound start.
  await page.keyboard.press('KeyP');
  await page.evaluate(TIMERS_AT_REST);
  await page.evaluate('retake.step(0)');
  await page.evaluate(FAST_DISPLAY);
  await page.evaluate(MARK_BROWSER_CALLS);
  await page.evaluate(`retake.resume(), playFrames(${WARM_UP_FRAMES}, ${WARM_UP_FRAMES_PER_WAIT})`);

  const before = { frames: (await stats()).frames, kills: await kills() };
  await devtools.send('HeapProfiler.startSampling', SAMPLING);
  await page.evaluate(`playFrames(${FRAMES})`);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');

  const after = { ...(await stats()), kills: await kills() };
  const shares = attribute(profile.head, game.folder);
  await page.close();

  if (errors.length > 0) throw new Error(errors.join('\n'));
  if (after.backend !== backend) throw new Error(`${backend} did not start: ${after.fallbackReason}`);
  if (after.frames - before.frames !== FRAMES || after.kills === before.kills) {
    throw new Error('The game stopped, or nobody fought, while its garbage was sampled.');
  }

  const sources = [...shares.ours].sort(([, a], [, b]) => b - a);
  const ownBytes = sources.reduce((sum, [, bytes]) => sum + bytes, 0) / FRAMES;
  const largest = sources.slice(0, LISTED_SOURCES).map(([source, bytes]) => `${source} ${Math.round(bytes / FRAMES)}`);

  return atMost({
    name: `garbage/${backend}`,
    ratio: ownBytes / TARGET_BYTES,
    target: 1,
    description: `bytes that our own code allocates in a frame with its tick, over ${TARGET_BYTES}`,
    details: {
      ownBytes,
      rapierBytes: shares.rapier / FRAMES,
      browserBytes: shares.browser / FRAMES,
      kills: after.kills - before.kills,
      largestSources: largest.join('; '),
    },
  });
}

export async function run(): Promise<Measurement[]> {
  const game = await serveGame('/', {}, { sourcemap: 'hidden' });
  const browser = await launchBrowser('both', BROWSER_CALL_FLAGS);

  try {
    // Bytes are counted and nothing is timed, so the two pages can play at once.
    return await Promise.all(BACKENDS.map((backend) => measure(browser, game, backend)));
  } finally {
    await browser.close();
    game.close();
  }
}
