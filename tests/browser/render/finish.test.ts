// Edges are smooth and grades are right on every tier, on both back ends.

import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BACKENDS, launchBrowser, newPage } from '../../support/browser.ts';
import { difference, type Picture, pixel } from '../../support/pictures.ts';
import { serveModule } from '../../support/serve.ts';

const WIDTH = 128;
const HEIGHT = 96;
const PIXELS_PER_METRE = HEIGHT / 2 / Math.tan(Math.PI / 6) / 5;
/** Metres to the right in the scene `colors`. */
const PLACES = { box: -3, particle: -1.5, sky: 0, dark: 1, light: 2, sprite: 3.2 };
const GRADED = ['box', 'particle', 'sky', 'dark', 'light'];
const NIGHT = { temperature: -0.5, saturation: 0.4, contrast: 1.2, shadows: [0, 0.01, 0.03], brightness: 1.3 };

let server: Awaited<ReturnType<typeof serveModule>>;
let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  [server, browser] = await Promise.all([serveModule('tests/browser/pages/finish-page.ts'), launchBrowser()]);
  ({ page, errors } = await newPage(browser));
  await page.goto(server.url);
  await page.waitForFunction('window.fixture');
  for (const backend of BACKENDS) await page.evaluate(`fixture.open('${backend}', ${WIDTH}, ${HEIGHT})`);
});

afterEach(() => expect(errors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

async function draw(...values): Promise<Picture> {
  const text = await page.evaluate((values) => window.fixture.draw(...values), values);
  return { width: WIDTH, height: HEIGHT, data: Buffer.from(text, 'base64') };
}

/**
 * How far, in pixels, the edge that the eye sees strays from a straight line: the root mean square over the columns.
 * Bare stairs give 1 / √12, or 0.29.
 */
function raggedness(picture: Picture, slope: number) {
  const strays = [];

  for (let x = 24; x < WIDTH - 24; x++) {
    const line = HEIGHT / 2 - (x + 0.5 - WIDTH / 2) * slope;
    const top = Math.round(line) - 4;
    const column = Array.from({ length: 8 }, (_, down) => pixel(picture, x, top + down)[1]);
    const [dark, light] = [column[0], column[7]];

    strays.push(top + column.reduce((sum, value) => sum + (light - value) / (light - dark), 0) - line);
  }

  const mean = strays.reduce((sum, stray) => sum + stray) / strays.length;
  return Math.sqrt(strays.reduce((sum, stray) => sum + (stray - mean) ** 2, 0) / strays.length);
}

/** The green in each column, summed. */
function columnSums(picture: Picture) {
  const rows = Array.from({ length: HEIGHT }, (_, y) => y);
  return Array.from({ length: WIDTH }, (_, x) => rows.reduce((sum, y) => sum + pixel(picture, x, y)[1], 0));
}

function largestGap(one: number[], other: number[]) {
  return Math.max(...one.map((value, channel) => Math.abs(value - other[channel])));
}

describe.each(BACKENDS)('%s', (backend) => {
  async function edge(slope: number, options) {
    return raggedness(await draw(backend, 'edge', { slope, light: 0.4, ...options }), slope);
  }

  async function colors(options) {
    const picture = await draw(backend, 'colors', options);
    const at = (metres) => pixel(picture, WIDTH / 2 + metres * PIXELS_PER_METRE, HEIGHT / 2).slice(0, 3);

    return Object.fromEntries(Object.entries(PLACES).map(([name, metres]) => [name, at(metres)]));
  }

  test.each([0.13, -0.3, 0.77, -0.77])(
    'the low tier smooths an edge with a slope of %f, unless the game says not to',
    async (slope) => {
      expect(await edge(slope, { renderer: 'hard' })).toBeGreaterThan(0.27);
      expect(await edge(slope, {})).toBeLessThan(0.15);
    },
  );

  test('the low tier smooths a dim edge too', async () => {
    expect(await edge(0.3, { light: 0.02 })).toBeLessThan(0.15);
  });

  test.each(['medium', 'high'])(
    'on %s a wire of a third of a pixel is unbroken, unless the display is large',
    async (tier) => {
      async function gaps(renderer) {
        const picture = await draw(backend, 'wire', { thickness: 0.3 / PIXELS_PER_METRE, tier, renderer });
        return columnSums(picture).filter((sum) => sum < 10).length;
      }

      expect(await gaps('large')).toBeGreaterThan(WIDTH / 3);
      expect(await gaps('usual')).toBe(0);
    },
  );

  // Brighter than this, the edge is lost in its own bloom.
  test.each([0.4, 2, 4])('with a light of %f, a multisampled edge is smoother than a filtered one', async (light) => {
    const filtered = await edge(0.13, { tier: 'medium', light, renderer: 'large' });

    expect(filtered).toBeLessThan(0.2);
    expect(await edge(0.13, { tier: 'medium', light })).toBeLessThan(filtered);
  });

  test('a colour that changes across a sliver does not overshoot', async () => {
    async function brightest(shaded) {
      const picture = await draw(backend, 'wire', { thickness: 0.1 / PIXELS_PER_METRE, tier: 'medium', shaded });
      return Math.max(...columnSums(picture));
    }
    const plain = await brightest(false);

    expect(plain).toBeGreaterThan(20);
    expect(await brightest(true)).toBeLessThanOrEqual(plain + 2);
  });

  test.each(['medium', 'high'])(
    'on %s a pass of the user’s reads distances from the multisampled scene',
    async (tier) => {
      const picture = await draw(backend, 'edge', { slope: 0.13, light: 0.4, tier, renderer: 'withPass' });
      const metres = [10, HEIGHT / 2 + 3].map((y) => pixel(picture, WIDTH / 2, y)[0] / 25.5);

      expect(largestGap(metres, [6, 5])).toBeLessThan(0.05);
    },
  );

  test('ambient occlusion darkens a multisampled crease as it does any other', async () => {
    async function atCrease(options) {
      return pixel(await draw(backend, 'crease', options), WIDTH / 2, HEIGHT / 2 + PIXELS_PER_METRE - 2)[1];
    }
    const occluded = await atCrease({ tier: 'high' });

    expect(await atCrease({ tier: 'medium' })).toBeGreaterThan(occluded + 15);
    expect(Math.abs((await atCrease({ tier: 'high', renderer: 'large' })) - occluded)).toBeLessThan(6);
  });

  test.each([1, -1])('a sprite is not cut by the multisampled surface that it lies on (%i)', async (side) => {
    const bare = await draw(backend, 'marking', { side, tier: 'medium', bare: true });

    expect(Math.max(...columnSums(bare))).toBeGreaterThan(2000);
    expect(difference(await draw(backend, 'marking', { side, tier: 'medium' }), bare).share).toBe(0);
  });

  test('a grade with nothing in it, or with no numbers, changes nothing', async () => {
    const plain = await colors({});

    expect(await colors({ grade: {} })).toEqual(plain);
    expect(await colors({ grade: { contrast: Number.NaN, shadows: [Number.NaN, 0, 0] } })).toEqual(plain);
  });

  test('each control does what its name says', async () => {
    const plain = await colors({});
    const [dark, light] = [plain.dark[0], plain.light[0]];
    const graded = (grade) => colors({ grade });

    const grey = await graded({ saturation: 0 });
    for (const name of GRADED) {
      const luminance = 0.2126 * plain[name][0] + 0.7152 * plain[name][1] + 0.0722 * plain[name][2];
      expect(largestGap(grey[name], Array(3).fill(luminance)), name).toBeLessThan(1);
    }

    const hard = await graded({ contrast: 1.5 });
    expect(hard.dark[0]).toBeLessThan(dark - 10);
    expect(hard.light[0]).toBeGreaterThan(light + 10);

    const [warm, magenta] = [(await graded({ temperature: 0.5 })).light, (await graded({ tint: 0.5 })).light];
    expect(warm[0] - warm[2]).toBeGreaterThan(25);
    expect(magenta[2] - magenta[1]).toBeGreaterThan(12);

    // In sRGB, 0.216 is half of white.
    const toned = await graded({ shadows: [0, 0, 0.216], highlights: [1, 0.216, 1] });
    expect(largestGap(toned.dark, [dark, dark / 2, 128 + dark / 2])).toBeLessThan(2);

    for (const options of [{ grade: { brightness: 2 } }, { brightness: 2 }]) {
      expect(Math.abs((await colors(options)).dark[0] - Math.sqrt(dark * 255))).toBeLessThan(1);
    }
  });

  test.each([
    { tier: 'medium' },
    { tier: 'high', renderScale: 0.7 },
    { renderScale: 0.7 },
    { renderer: 'hard' },
    { view: {} },
    { tier: 'medium', view: { post: false } },
  ])('a grade is the same with %o, on particles and the sky too, and leaves sprites alone', async (options) => {
    const [plain, low] = [await colors({}), await colors({ grade: NIGHT })];
    const other = await colors({ grade: NIGHT, ...options });

    for (const name of GRADED) {
      expect(largestGap(low[name], plain[name]), name).toBeGreaterThan(15);
      expect(largestGap(other[name], low[name]), name).toBeLessThan(5);
    }
    expect([low.sprite, other.sprite]).toEqual(Array(2).fill([0xc0, 0x60, 0x20]));
  });
});
