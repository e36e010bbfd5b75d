// Opens a game in a new browser with an empty profile, and reads the CPU clocks of all of the browser's processes.

import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { launchBrowser, newPage } from '../../support/browser.ts';

/** So small that the rasteriser's pixels, which are a GPU's work, count for little. */
const VIEWPORT = { width: 160, height: 90 };
const POLL_MS = 250;
/** The clocks tick every 10 ms, so this allows one tick in each poll. */
const IDLE_MS = 15;

/** CPU times from navigation to the first frame, but for `untilIdleMs`, which adds all that was put off. */
export interface Visit {
  cpuMs: number;
  pageProcessMs: number;
  mainThreadMs: number;
  gpuProcessMs: number;
  untilIdleMs: number;
}

/**
 * Runs in the page. Its `firstFrame` settles when the game is ready and the GPU has done all that it was given. From
 * `retake.ready` until `goOn`, the page gets no animation frames, so that neither side is charged for a later picture.
 */
function watchFirstFrame() {
  const requestFrame = requestAnimationFrame;
  let heldCallbacks: (() => void)[] | undefined;
  const { submit } = GPUQueue.prototype;
  const { drawArraysInstanced } = WebGL2RenderingContext.prototype;
  let queue: GPUQueue | undefined;
  let gl: WebGL2RenderingContext | undefined;

  GPUQueue.prototype.submit = function (buffers) {
    queue = this;
    return submit.call(this, buffers);
  };
  WebGL2RenderingContext.prototype.drawArraysInstanced = function (...values) {
    gl = this;
    return drawArraysInstanced.apply(this, values);
  };

  window.requestAnimationFrame = (callback) =>
    requestFrame((stamp) => (heldCallbacks ? heldCallbacks.push(() => callback(stamp)) : callback(stamp)));
  window.goOn = () => {
    const callbacks = heldCallbacks;
    heldCallbacks = undefined;
    for (const callback of callbacks) requestFrame(callback);
  };

  window.firstFrame = async () => {
    await retake.ready;
    heldCallbacks = [];
    if (!queue && !gl) throw new Error('The game was ready before it had drawn anything.');
    await queue?.onSubmittedWorkDone();
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
}

async function readProcesses(browser: CDPSession) {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const sumMs = (wanted?: string) =>
    processInfo.reduce((sum, { type, cpuTime }) => sum + (!wanted || type === wanted ? cpuTime * 1000 : 0), 0);

  return { all: sumMs(), page: sumMs('renderer'), gpu: sumMs('GPU') };
}

async function readWhenIdle(browser: CDPSession) {
  for (let before = await readProcesses(browser); ; ) {
    await sleep(POLL_MS);
    const now = await readProcesses(browser);
    if (now.all - before.all < IDLE_MS) return now;
    before = now;
  }
}

/** The game is paused, so it draws its first frame and then no more. */
export async function timeVisit(address: string): Promise<Visit> {
  const browser = await launchBrowser();

  try {
    const { page, errors } = await newPage(browser, { viewport: VIEWPORT });
    const processes = await browser.newBrowserCDPSession();
    const thread = await page.context().newCDPSession(page);
    await page.addInitScript(watchFirstFrame);
    await thread.send('Performance.enable');

    const before = await readWhenIdle(processes);
    await page.goto(`${address}&paused=1`, { waitUntil: 'domcontentloaded' });
    await page.evaluate(() => firstFrame());
    const [drawn, { metrics }] = await Promise.all([readProcesses(processes), thread.send('Performance.getMetrics')]);
    await page.evaluate(() => goOn());
    const idle = await readWhenIdle(processes);
    if (errors.length > 0) throw new Error(errors.join('\n'));

    return {
      cpuMs: drawn.all - before.all,
      pageProcessMs: drawn.page - before.page,
      mainThreadMs: metrics.find(({ name }) => name === 'ThreadTime').value * 1000,
      gpuProcessMs: drawn.gpu - before.gpu,
      untilIdleMs: idle.all - before.all,
    };
  } finally {
    await browser.close();
  }
}
