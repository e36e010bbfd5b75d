// Each post pass and effect changes the picture in the way it should, alike on both back ends.

import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BACKENDS, launchBrowser, newPage } from '../../support/browser.ts';
import { difference, pixel, screenshot } from '../../support/pictures.ts';
import { serveModule } from '../../support/serve.ts';
import { streetShader } from '../../support/street-shader.ts';

const VIEWPORT = { width: 320, height: 180 };
const HIGH = { hdr: true, bloom: true, ambientOcclusion: true, antialias: 'full' };
const EXPLOSION = ['burst', 'explosion', [1, 0.5, -0.5]];
const FIGHT = {
  events: [EXPLOSION, ['tracer', 'rifle', [-4, 3, 1], [4, 3, 1]], ['decal', 'splat', [2, 0, 2], [0, 1, 0]]],
  steps: [0.001, 0.01],
};

/** Places in the picture. */
const LAMP_HALO = [272, 29];
const OPEN_GROUND = [160, 165];
const FOOT_OF_WALL = [170, 104];
const FIREBALL = [180, 85];

let browser: Browser;
let server: Awaited<ReturnType<typeof serveModule>>;
const tabs = {};

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveModule('tests/browser/pages/street.ts')]);

  for (const backend of BACKENDS) {
    tabs[backend] = await newPage(browser, { viewport: VIEWPORT });
    const { page } = tabs[backend];
    await page.goto(server.url);
    const opened = await page.evaluate(
      async ([backend, shader]) => {
        window.street = await fixture.openStreet(backend, shader);
        return street.graphics.status.backend;
      },
      [backend, streetShader],
    );
    expect(opened).toBe(backend);
  }
});

afterEach(() => expect(Object.values(tabs).flatMap(({ errors }) => errors.splice(0))).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** The bytes travel as text, one to a character, which is far quicker than as numbers. */
async function draw(backend, options = {}) {
  const bytes = await tabs[backend].page.evaluate(async (options) => {
    street.draw(options);
    return new TextDecoder('utf-16le').decode(Uint16Array.from(await street.device.readPixels(street.device.screen)));
  }, options);
  return { ...VIEWPORT, data: Buffer.from(bytes, 'latin1') };
}

function brightness(picture, [x, y]) {
  const [red, green, blue] = pixel(picture, x, y);
  return (red + green + blue) / 3;
}

function countPixels(picture, matches) {
  let count = 0;
  for (let start = 0; start < picture.data.length; start += 4)
    if (matches(...picture.data.subarray(start, start + 4))) count++;
  return count;
}

/** The sum of squared steps between neighbours: high for hard stairs, low for smooth edges. */
function harshness({ data, width }) {
  let sum = 0;
  for (let index = 0; index < data.length - width * 4; index += 4) {
    sum += (data[index] - data[index + 4]) ** 2 + (data[index] - data[index + width * 4]) ** 2;
  }
  return sum;
}

describe.each(BACKENDS)('%s', (backend) => {
  test('tone mapping gives the HDR path the picture that the 8-bit path draws directly', async () => {
    const [direct, mapped] = [await draw(backend), await draw(backend, { hdr: true })];

    expect(difference(direct, mapped, 6).share).toBe(0);
    expect(brightness(mapped, OPEN_GROUND)).toBeGreaterThan(80);
  });

  test('bloom spreads bright light and leaves the rest alone', async () => {
    const [off, on] = [await draw(backend, { hdr: true }), await draw(backend, { hdr: true, bloom: true })];

    expect(brightness(on, LAMP_HALO) - brightness(off, LAMP_HALO)).toBeGreaterThan(20);
    expect(brightness(on, OPEN_GROUND) - brightness(off, OPEN_GROUND)).toBeLessThan(2);
  });

  test('a patch of NaN or infinity does not spread through bloom', async () => {
    const withPatch = (color) =>
      draw(backend, { hdr: true, bloom: true, antialias: 'full', boxes: [[0, 2.5, 0, 0.06, 0.06, 0.06, ...color]] });
    const black = await withPatch([0, 0, 0]);

    // Some GPUs store 0 for NaN in a packed float, so only infinity is sure to reach the post passes.
    for (const poison of [Array(3).fill(Number.NaN), [Infinity, 1e4, Infinity]]) {
      const picture = await withPatch(poison);
      const counts = await tabs[backend].page.evaluate(() => street.countNonFinite());

      if (poison[0] > 0) expect(counts.scene).toBeGreaterThan(0);
      expect(counts.bloom).toBe(0);
      expect(difference(picture, black, 4).share).toBeLessThan(0.001);
    }
  });

  test('a heap of explosions stays finite', async () => {
    const options = {
      ...HIGH,
      events: Array(30)
        .fill(['burst', 'impact', [1.4, 2.3, 6], [0, 0, 0]])
        .concat(Array(5).fill(EXPLOSION)),
    };
    await draw(backend, options);

    expect(await tabs[backend].page.evaluate(() => street.countNonFinite())).toEqual({ scene: 0, bloom: 0 });
  });

  test.each([false, true])('ambient occlusion darkens creases and not open ground (hdr: %s)', async (hdr) => {
    const [off, on] = [await draw(backend, { hdr }), await draw(backend, { hdr, ambientOcclusion: true })];

    expect(brightness(off, FOOT_OF_WALL) - brightness(on, FOOT_OF_WALL)).toBeGreaterThan(10);
    expect(brightness(off, OPEN_GROUND) - brightness(on, OPEN_GROUND)).toBeLessThan(2);
  });

  test('anti-aliasing softens edges and nothing else', async () => {
    const [off, on] = [await draw(backend), await draw(backend, { antialias: 'full' })];

    expect(harshness(on)).toBeLessThan(harshness(off) * 0.85);
    expect(difference(off, on, 1).share).toBeLessThan(0.04);
  });

  test('a lower render scale fills the screen with the same scene, less sharply', async () => {
    const [full, half] = [await draw(backend), await draw(backend, { renderScale: 0.5 })];

    expect(harshness(half)).toBeLessThan(harshness(full) * 0.85);
    expect(difference(full, half).mean).toBeLessThan(2);
  });

  test.each([false, true])('an explosion burns, turns to smoke and is gone (hdr: %s)', async (hdr) => {
    const aged = (seconds) => draw(backend, { hdr, events: [EXPLOSION], steps: [0.001, seconds] });
    const empty = await draw(backend, { hdr });
    const isFire = (red, _green, blue) => red > 200 && blue < 110;

    expect(countPixels(empty, isFire)).toBe(0);
    expect(countPixels(await aged(0.25), isFire)).toBeGreaterThan(1000);
    expect(brightness(await aged(1), FIREBALL)).toBeLessThan(brightness(empty, FIREBALL) - 20);
    expect(difference(await aged(4), empty).mean).toBe(0);
  });

  test('the frame rate does not change where particles are', async () => {
    const slow = await draw(backend, { events: [EXPLOSION], steps: [0.05, 0.25] });
    const fast = await draw(backend, { events: [EXPLOSION], steps: Array(72).fill(0.3 / 72) });

    expect(difference(slow, await draw(backend)).share).toBeGreaterThan(0.01);
    expect(difference(slow, fast, 4).share).toBeLessThan(0.001);
  });

  test.each([
    [
      'tracer',
      'rifle',
      (z) => [
        [-4, 2, z],
        [0, 2, z],
      ],
    ],
    [
      'decal',
      'splat',
      (z) => [
        [-1, 2, z],
        [0, 0, 1],
      ],
    ],
    ['burst', 'impact', (z) => [[-1, 2, z], [0, 0, 1], 2.5]],
  ])('a %s shows on the wall and is hidden behind it', async (kind, preset, placed) => {
    const empty = await draw(backend);
    const changed = async (z) =>
      difference(await draw(backend, { events: [[kind, preset, ...placed(z)]] }), empty).share;

    expect((await changed(-3.5)) * VIEWPORT.width * VIEWPORT.height).toBeGreaterThan(15);
    expect(await changed(-5)).toBe(0);
  });

  test.each([{}, { ...HIGH, renderScale: 0.7 }])(
    'targets filled with magenta show none after a frame of %o',
    async (settings) => {
      const [clean, soiled] = [await draw(backend, settings), await draw(backend, { ...settings, soil: true })];
      expect(difference(clean, soiled).mean).toBe(0);
    },
  );

  test('no pipeline is created by any effect or change of settings', async () => {
    const created = () => tabs[backend].page.evaluate(() => street.device.stats.pipelinesCreated);
    const before = await created();
    for (const settings of [{}, HIGH, { renderScale: 0.6, antialias: 'full' }])
      await draw(backend, { ...FIGHT, ...settings });

    expect(await created()).toBe(before);
  });
});

test.each([
  ['low', { renderScale: 0.75 }],
  ['high', HIGH],
])('both back ends show the same fight on %s', async (tier, settings) => {
  const pictures = [];
  for (const backend of BACKENDS) {
    await draw(backend, { ...FIGHT, ...settings, steps: [0.001, tier === 'low' ? 0.01 : 0.3] });
    pictures.push(await screenshot(tabs[backend].page, `effects/${tier}-${backend}`));
  }

  expect(difference(pictures[0], await draw('webgpu', settings)).share).toBeGreaterThan(0.02);
  expect(difference(pictures[0], pictures[1]).mean).toBeLessThan(0.5);
  expect(difference(pictures[0], pictures[1]).share).toBeLessThan(0.002);
});
