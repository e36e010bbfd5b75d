// A game whose pipelines are slow to build, or are refused after its first frame.

import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { difference, screenshot } from '../../support/pictures.ts';
import { serveSharedGame } from '../../support/shared-game.ts';

let browser;
let server;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveSharedGame()]);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** Runs in the page. Once the game is ready, pipelines wait for `finishBuilds` or `refuseBuilds`. */
function holdLateBuilds() {
  const { createRenderPipelineAsync } = GPUDevice.prototype;
  const held = new Promise((finishBuilds, refuseBuilds) => Object.assign(window, { finishBuilds, refuseBuilds }));
  let isReady = false;

  addEventListener('DOMContentLoaded', () => retake.ready.then(() => (isReady = true)));
  GPUDevice.prototype.createRenderPipelineAsync = async function (descriptor) {
    if (isReady) await held;
    return createRenderPipelineAsync.call(this, descriptor);
  };
}

async function open() {
  const game = await openGame(browser, `${server.url}?scenario=range&backend=webgpu&quality=low&paused=1`, {
    viewport: { width: 160, height: 90 },
    before: (page) => page.addInitScript(holdLateBuilds),
  });
  onTestFinished(() => game.page.close());

  await game.page.addStyleTag({ content: '#game > :not(canvas) { display: none !important }' });
  return game;
}

test("the first picture is whole with a few pipelines, and a player's match says that it waits for its tier's", async () => {
  const { page, errors, stats, step, entities } = await open();
  const first = await screenshot(page, 'graphics/first-frame');
  const { pipelinesCreated, pipelinesUnbuilt } = await stats();
  expect(pipelinesUnbuilt).toBeGreaterThan(2 * pipelinesCreated);

  const waiting = page.locator('.retake-waiting');
  const frames = await page.evaluate(() => {
    retake.resume();
    return retake.stats().frames;
  });
  await waiting.waitFor({ state: 'attached' });
  expect((await stats()).frames).toBe(frames);
  await page.keyboard.press('Space');
  await page.evaluate(async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    retake.pause();
    finishBuilds();
  });
  await page.waitForFunction(() => retake.stats().pipelinesUnbuilt === 0, null, { polling: 100 });
  expect(await page.evaluate(() => retake.tick)).toBe(0);

  await step(0);
  expect(difference(await screenshot(page), first).share).toBeLessThan(0.002);
  expect(await waiting.count()).toBe(0);

  // The jump that was pressed meanwhile is dropped.
  const height = async () => (await entities('game.Player'))[0]['engine.Transform'].position[1];
  const before = await height();
  await step(12);
  expect(await height()).toBeLessThan(before + 0.1);

  await page.evaluate(() => retake.resume());
  await page.waitForFunction(() => retake.tick > 12);
  expect(errors).toEqual([]);
});

test('a pipeline that is refused in the background moves the game to WebGL2, where it plays', async () => {
  const { page, stats } = await open();

  await page.evaluate(() => [refuseBuilds(new Error('No room')), retake.resume()]);
  await page.waitForFunction(() => retake.tick > 0 && retake.stats().drawCalls > 10, null, { polling: 100 });
  expect(await stats()).toMatchObject({ backend: 'webgl2', fallbackReason: expect.stringContaining('No room') });
});
