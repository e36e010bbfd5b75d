// Each visual feature changes the picture as it should, on both back ends, and the back ends agree.

import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { BACKENDS, launchBrowser, newPage } from '../../support/browser.ts';
import { difference, type Picture, pixel } from '../../support/pictures.ts';
import { serveModule } from '../../support/serve.ts';
import { CASES, EQUIVALENTS } from '../pages/render-cases.ts';

const WIDTH = 128;
const HEIGHT = 96;
/** Out of 255. */
const CLEAR_CHANGE = 20;

const MEASURES = {
  brighter: ([red, green, blue]) => (red + green + blue) / 3,
  darker: ([red, green, blue]) => -(red + green + blue) / 3,
  redder: ([red, green, blue]) => red - (green + blue) / 2,
  greener: ([red, green, blue]) => green - (red + blue) / 2,
};

let server: Awaited<ReturnType<typeof serveModule>>;
let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  [server, browser] = await Promise.all([serveModule('tests/browser/pages/render-page.ts'), launchBrowser()]);
  ({ page, errors } = await newPage(browser));
  await page.goto(server.url);
  await page.waitForFunction('window.fixture');
  for (const backend of BACKENDS) await call('open', backend, WIDTH, HEIGHT);
});

afterEach(() => expect(errors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

function call(name: string, ...values) {
  return page.evaluate(([name, values]) => window.fixture[name](...values), [name, values]);
}

async function picture(name: string, ...values): Promise<Picture> {
  return { width: WIDTH, height: HEIGHT, data: Buffer.from(await call(name, ...values), 'base64') };
}

/** The mean colour of the 3×3 pixels where the camera sees `point`. */
function colorAt(shown: Picture, [x, y, z]: number[]) {
  const pixelsPerMetre = HEIGHT / 2 / Math.tan(Math.PI / 6) / (5 - z);
  const [column, row] = [WIDTH / 2 + x * pixelsPerMetre, HEIGHT / 2 - y * pixelsPerMetre];
  const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => pixel(shown, column + right, row + down)));

  return [0, 1, 2].map((channel) => block.reduce((sum, color) => sum + color[channel], 0) / block.length);
}

describe('a feature', () => {
  it.each(Object.keys(CASES))('shows, and alike on both back ends: %s', async (name) => {
    const { effect, probe = [0, 0, 0] } = CASES[name];
    const pictures = [];

    for (const backend of BACKENDS) {
      const off = await picture('drawCase', backend, name, false);
      const on = await picture('drawCase', backend, name, true);
      const [before, after] = [off, on].map((shown) => colorAt(shown, probe));

      const change = MEASURES[effect](after) - MEASURES[effect](before);
      expect(change, `${effect} on ${backend}, from ${before} to ${after}`).toBeGreaterThan(CLEAR_CHANGE);
      pictures.push(on);
    }

    const { mean, share } = difference(pictures[0], pictures[1]);
    expect(mean).toBeLessThan(1);
    expect(share).toBeLessThan(0.01);
  });
});

describe.each(BACKENDS)('on %s', (backend) => {
  it.each(Object.keys(EQUIVALENTS))('%s look the same', async (name) => {
    const empty = await picture('drawCase', backend, 'exposure', false);
    const one = await picture('drawEquivalent', backend, name, false);
    const other = await picture('drawEquivalent', backend, name, true);

    expect(difference(one, empty).share).toBeGreaterThan(0.02);
    expect(difference(one, other, 8).share).toBeLessThan(0.002);
  });

  it('a zero normal, roughness 0 and huge lights give no NaN or infinity', async () => {
    const { format, unsound, peak } = await call('drawExtremes', backend);

    expect({ format, unsound }).toEqual({ format: 'rg11b10ufloat', unsound: 0 });
    expect(peak).toBeGreaterThan(100);
  });
});

it('WebGL2 accepts the draw that each pipeline gets while loading', async () => {
  const { frames, pipelines, error } = await call('loadAsOnHardware');

  expect([frames, error]).toEqual([pipelines, 0]);
});
