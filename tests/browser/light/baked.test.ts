// Baked light in a game that is not Overrun: its pictures, and how it gets to the page.

import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BACKENDS, launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { difference, pixel, screenshot } from '../../support/pictures.ts';
import { serveSmallGame } from '../../support/small-games.ts';
import { handsOn } from '../editor/hands.ts';

const viewport = { width: 160, height: 90 };
const DOWN = -Math.PI / 2;
/** The west room is closed, and the east one has a door and a red wall. */
const STREET = { from: [3, 2, 10], pitch: DOWN };
const WEST_FLOOR = { from: [-3, 2, 0], pitch: DOWN };
const EAST_FLOOR = { from: [3.5, 2, -0.5], pitch: DOWN };
const WEST_BALL = { from: [-3, 1.5, 1], ball: [-3, 1.5, -1] };

let browser;
let server;
const games = {};
const requests = [];

const open = (query, options = {}) =>
  openGame(browser, `${server.url}?paused=1&quality=low&${query}`, { viewport, ...options });
const brightness = ([red, green, blue]) => (red + green + blue) / 3;

async function show({ page }, shot) {
  // More than a second of ticks is a cut, after which the exposure is at once right.
  await page.evaluate((given) => Object.assign(window, { shot: given }).retake.step(70), shot);
  return screenshot(page);
}

const middleOf = async (game, shot) => pixel(await show(game, shot), viewport.width / 2, viewport.height / 2);

beforeAll(async () => {
  const bakes = { prebake: 'sim.ts', prebakeView: 'art.ts' };
  [server, browser] = await Promise.all([serveSmallGame('tests/browser/light/house', [], {}, bakes), launchBrowser()]);

  for (const backend of BACKENDS) {
    games[backend] = await open(`backend=${backend}`, {
      before: (page) => page.on('request', (asked) => requests.push(asked.url())),
    });
    await games[backend].page.locator('.retake-notices').evaluate((notices) => notices.remove());
  }
});

afterEach(() => expect(Object.values(games).flatMap(({ errors }) => errors.splice(0))).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

describe.each(BACKENDS)('on %s', (backend) => {
  const middle = (shot) => middleOf(games[backend], shot);

  test('a closed room is dark, and the street is as it was', async () => {
    expect(brightness(await middle(WEST_FLOOR))).toBeLessThan(
      brightness(await middle({ ...WEST_FLOOR, baked: false })) / 3,
    );
    expect(brightness(await middle(STREET))).toBeCloseTo(brightness(await middle({ ...STREET, baked: false })), -1.2);
  });

  test('a lamp lights its own room with the colour of the wall, and none of it passes the wall', async () => {
    const byWall = { from: [-2, 1.5, 0], yaw: -Math.PI / 2 };
    const [red, green] = await middle({ from: [5.7, 2, 0], pitch: DOWN, on: ['lamp'] });

    expect(brightness(await middle({ ...EAST_FLOOR, on: ['lamp'] }))).toBeGreaterThan(
      brightness(await middle(EAST_FLOOR)) + 80,
    );
    expect(red - green).toBeGreaterThan(8);
    expect(
      difference(await show(games[backend], { ...byWall, on: ['lamp'] }), await show(games[backend], byWall)).mean,
    ).toBeLessThan(0.3);
  });

  test('a glowing sign lights what moves near it', async () => {
    const [[red, green], [, dark]] = [await middle({ ...WEST_BALL, on: ['sign'] }), await middle(WEST_BALL)];

    expect(green).toBeGreaterThan(Math.max(red, dark) + 15);
  });

  test('a mirror indoors shows no sky', async () => {
    const shot = { from: [-3, 2.5, 0], pitch: DOWN, mirror: [-3, 1, 0] };

    expect((await middle({ ...shot, baked: false }))[2]).toBeGreaterThan(120);
    expect((await middle(shot))[2]).toBeLessThan(50);
  });

  test('the exposure opens in a room, and not in the street', async () => {
    expect(brightness(await middle({ ...EAST_FLOOR, adapts: true }))).toBeGreaterThan(
      1.5 * brightness(await middle(EAST_FLOOR)),
    );
    expect(brightness(await middle({ ...STREET, adapts: true }))).toBeCloseTo(brightness(await middle(STREET)), 0);
  });
});

test('both back ends draw the same', async () => {
  const shot = { from: [1, 1.6, 2.6], yaw: -0.6, on: ['lamp'], ball: [3.5, 0.4, 0], adapts: true };
  expect(difference(await show(games.webgpu, shot), await show(games.webgl2, shot)).mean).toBeLessThan(1);
});

test('the build ships the bake, so that no page makes it', () => {
  expect(requests.filter((url) => /light-.*\.bin$/.test(url))).toHaveLength(2);
  expect(requests.filter((url) => /light-worker|run-bake/.test(url))).toEqual([]);
});

test("the light follows the editor's changes, in a worker and with progress, and the browser keeps it", async () => {
  const { page } = games.webgl2;
  const hands = handsOn(page);
  const inShade = { from: [-5.5, 2, 2.5], pitch: DOWN };
  const underRoof = brightness(await middleOf(games.webgl2, inShade));
  const workers = [];
  const countBake = (worker) => worker.url().includes('light-worker') && workers.push(worker);
  const bar = page.getByLabel('Baking light');
  // A bake this small can end between two looks at the page.
  const barCame = page.evaluate(
    () =>
      new Promise((came) =>
        new MutationObserver(() => document.querySelector('.retake-baking') && came(true)).observe(document.body, {
          childList: true,
          subtree: true,
        }),
      ),
  );

  page.on('worker', countBake);
  await page.setViewportSize({ width: 800, height: 500 });
  await hands.open();
  await hands.rows.filter({ hasText: 'roof' }).click();
  await page.keyboard.press('Delete');
  await barCame;
  await bar.waitFor({ state: 'detached' });

  await page.keyboard.press('Control+Z');
  await hands.rest();
  await page.keyboard.press('Control+Shift+Z');
  await hands.rest();
  await hands.play('Shift+F4');
  await page.setViewportSize(viewport);
  await page.evaluate(() => retake.lightReady());

  expect(brightness(await middleOf(games.webgl2, inShade))).toBeGreaterThan(2 * underRoof);
  expect(workers).toHaveLength(1);
});
