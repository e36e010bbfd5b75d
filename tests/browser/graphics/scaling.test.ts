// On a display at 125% or 150%, the canvas has exactly the pixels that it covers. Device emulation would not show this.

import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser, newPage } from '../../support/browser.ts';
import { pixel, screenshot } from '../../support/pictures.ts';
import { serveModule } from '../../support/serve.ts';

/** Left and top, then width and height, in CSS pixels. The second moves the first without resizing it. */
const PLACES = [
  [0, 101],
  [1, 101],
  [2, 102],
  [0, 100.4],
];

let server: Awaited<ReturnType<typeof serveModule>>;

beforeAll(async () => {
  server = await serveModule('tests/browser/pages/graphics.ts');
});

afterAll(() => server?.close());

test.each([1.25, 1.5])('at a scale of %d the canvas is as large as its picture on the screen', async (scale) => {
  const browser = await launchBrowser('webgl2-only', [`--force-device-scale-factor=${scale}`, '--window-size=400,400']);
  onTestFinished(() => browser.close());
  const { page, errors } = await newPage(browser, { viewport: null });
  await page.goto(server.url);
  await page.evaluate(() => fixture.start({ preferred: 'webgl2' }));

  for (const place of PLACES) {
    const size = await page.evaluate(async ([margin, side]) => {
      Object.assign(fixture.container.style, {
        position: 'absolute',
        inset: `${margin}px`,
        width: `${side}px`,
        height: `${side}px`,
      });
      for (let frame = 0; frame < 3; frame++) {
        await new Promise(requestAnimationFrame);
        fixture.paint();
      }
      const { width, height } = fixture.state.graphics.canvas;
      return [width, height];
    }, place);

    const shown = await screenshot(page);
    const steps = Array.from({ length: 170 }, (_, step) => step);
    const isGreen = (x, y) => pixel(shown, x, y).join() === '0,255,0,255';
    const covered = [steps.filter((x) => isGreen(x, 50)).length, steps.filter((y) => isGreen(50, y)).length];

    expect(size, `at ${place}`).toEqual(covered);
  }
  expect(errors).toEqual([]);
});
