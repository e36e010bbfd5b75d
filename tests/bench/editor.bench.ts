// Whether a drag in the editor keeps up with the display: its frames in the city beside played frames of the city.

import type { Page } from 'playwright-core';
import { launchBrowser } from '../support/browser.ts';
import { FAST_DISPLAY } from '../support/fast-display.ts';
import { openGame, serveGame } from '../support/game.ts';
import { atMost, type Measurement, percentile } from './benchmark.ts';

const WARM_UP_FRAMES = 200;
const FRAMES = 400;
const SCREEN = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.125 };
/** The fountain is large enough to be among the cached shadows, and has most of the city behind it. */
const DRAGGED = 'fountain';
const GRIP = { x: 660, y: 390 };

/** The pointer circles the grip. Its event counts as a part of the frame, and so does the layout that follows. */
const DRAG = `dragged.dispatchEvent(new PointerEvent('pointermove', {
  isPrimary: true,
  buttons: 1,
  clientX: ${GRIP.x} + 150 * Math.sin(frame / 20),
  clientY: ${GRIP.y} + 60 * Math.cos(frame / 20),
}))`;

/** In milliseconds of the main thread, after the warm-up. */
async function timeFrames(page: Page, input = ''): Promise<number[]> {
  const times: number[] = await page.evaluate(`(async () => {
    const times = [];
    for (let frame = 0; frame < ${WARM_UP_FRAMES + FRAMES}; frame++) {
      await new Promise((resolve) => setTimeout(resolve));
      const startMs = performance.now();
      ${input};
      await playFrames(1, Infinity);
      document.body.offsetWidth;
      times.push(performance.now() - startMs);
    }
    return times;
  })()`);
  return times.slice(WARM_UP_FRAMES);
}

/** The page gets animation frames only on request, so waiting has to ask for them. */
async function playUntil(page: Page, selector: string) {
  for (let tries = 0; (await page.locator(selector).count()) === 0; tries++) {
    if (tries > 600) throw new Error(`The editor never showed ${selector}.`);
    await page.evaluate('playFrames(1)');
    await page.waitForTimeout(100);
  }
}

async function grip(page: Page) {
  await page.keyboard.press('F4');
  await playUntil(page, '.problems[aria-busy=false]');

  await page.getByRole('searchbox', { name: 'Search objects' }).focus();
  await page.keyboard.type(`${DRAGGED}\nf`);
  await playUntil(page, '[data-handle]');
  await page.waitForTimeout(1000);
  await page.evaluate('playFrames(2)');

  await page.locator('.viewport').evaluate((dragged) => void Object.assign(window, { dragged }));
  await page.mouse.move(GRIP.x, GRIP.y);
  await page.mouse.down();
}

export async function run(): Promise<Measurement[]> {
  const game = await serveGame();
  const browser = await launchBrowser('webgl2-only');

  try {
    const address = `${game.url}?scenario=campaign&seed=1&bot=1&paused=1&quality=low`;
    const { page, errors, stats } = await openGame(browser, address, SCREEN);
    await page.evaluate(FAST_DISPLAY);
    await page.evaluate('retake.resume()');
    const played = await timeFrames(page);

    await grip(page);
    const dragged = await timeFrames(page, DRAG);
    const { drawCalls } = await stats();

    // Proves that the frames were those of a drag.
    await page.mouse.move(GRIP.x + 150, GRIP.y);
    await page.mouse.up();
    await playUntil(page, '[aria-label^="Undo: Move"]');
    if (errors.length > 0) throw new Error(errors.join('\n'));

    return [
      atMost({
        name: 'editor/drag',
        ratio: percentile(dragged, 0.5) / percentile(played, 0.5),
        target: 2,
        description: "Main-thread time of an editor's frame with a drag in the city, over a played frame's",
        details: {
          draggedMs: percentile(dragged, 0.5),
          draggedP99Ms: percentile(dragged, 0.99),
          playedMs: percentile(played, 0.5),
          playedP99Ms: percentile(played, 0.99),
          drawCalls,
        },
      }),
    ];
  } finally {
    await browser.close();
    game.close();
  }
}
