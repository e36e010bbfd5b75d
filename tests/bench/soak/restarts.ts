// A hundred matches in one page on each back end, with the three levels in turn.

import type { Browser } from 'playwright-core';
import { BACKENDS, launchBrowser } from '../../support/browser.ts';
import { FAST_DISPLAY } from '../../support/fast-display.ts';
import { openGame } from '../../support/game.ts';
import { serveModule } from '../../support/serve.ts';
import type { Measurement } from '../benchmark.ts';
import { HEAP_SLACK, levelsOff } from './growth.ts';

const SCENARIOS = ['campaign', 'range', 'horde'];
const RESTARTS = 100;
const FRAMES_EACH = 10;
/** Readings are all taken in the same level. */
const READ_EVERY = 2 * SCENARIOS.length;

async function measure(browser: Browser, url: string, backend: string): Promise<Measurement[]> {
  const address = `${url}?scenario=campaign&bot=1&paused=1&quality=low&backend=${backend}`;
  const { page, errors, step, stats } = await openGame(browser, address, { viewport: { width: 160, height: 90 } });
  const devtools = await page.context().newCDPSession(page);
  const readings = [];

  await step(0);
  await page.evaluate(FAST_DISPLAY);

  for (let restart = 0; restart < RESTARTS; restart++) {
    await page.evaluate(`fixture.restart('${SCENARIOS[restart % SCENARIOS.length]}', ${restart})`);
    await page.evaluate(`playFrames(${FRAMES_EACH})`);
    if (restart % READ_EVERY !== 0) continue;

    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const usage = await page.evaluate(() => fixture.usage());
    readings.push({ heap: usedSize / 1e6, arrays: backingStorageSize / 1e6, ...usage });
  }

  const series = (name: string) => readings.map((reading) => reading[name]);
  if ((await stats()).backend !== backend) throw new Error(`${backend} did not start.`);
  if (errors.length > 0 || series('tick').includes(0)) throw new Error(`A match did not play. ${errors.join('\n')}`);
  await page.close();

  const name = `soak/restarts/${backend}`;
  return [
    levelsOff(`${name}/heap`, 'MB of JavaScript heap', series('heap'), HEAP_SLACK),
    levelsOff(`${name}/arrays`, 'MB of array buffers', series('arrays'), HEAP_SLACK),
    levelsOff(`${name}/wasm`, 'MB of WebAssembly memory', series('wasm'), 1),
    levelsOff(`${name}/gpu-resources`, 'count of GPU resources', series('resources'), 1),
    levelsOff(`${name}/gpu-memory`, 'MB of GPU buffers and textures', series('gpu'), 1),
  ];
}

export async function measureRestarts(): Promise<Measurement[]> {
  const server = await serveModule('tests/bench/soak/restart-page.ts');
  const browser = await launchBrowser();
  const measurements = [];

  try {
    for (const backend of BACKENDS) measurements.push(...(await measure(browser, server.url, backend)));
  } finally {
    await browser.close();
    server.close();
  }
  return measurements;
}
