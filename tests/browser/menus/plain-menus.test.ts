// The engine's own menus and notices. The tests share one page and follow on from one another.

import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { serveModule } from '../../support/serve.ts';

/** The game has no seats, so all but `quality` are its own parameters. */
const QUERY = 'quality=low&room=cellar&name=Ann&spectate=yes';

let server;
let browser;
let game;
let page;

const button = (name) => page.getByRole('button', { name });
const menu = () => page.locator('.retake-veil');
const restarts = () => page.evaluate('fixture.running.restarts');

beforeAll(async () => {
  [server, browser] = await Promise.all([
    serveModule('tests/browser/pages/plain-game.ts'),
    launchBrowser('webgl2-only'),
  ]);
  game = await openGame(browser, `${server.url}?${QUERY}`, { meshes: false });
  page = game.page;
  page.setDefaultTimeout(60_000);
});
afterEach(() => expect(game.errors).toEqual([]));
afterAll(async () => {
  await browser?.close();
  server?.close();
});

test('a game without seats takes no notice of a room in its address', async () => {
  expect(await page.locator('.retake-notices, .retake-room-sign').allTextContents()).not.toContainEqual(
    expect.stringMatching(/online|relay|room/i),
  );
  expect([await page.evaluate('retake.online'), page.url()]).toEqual([null, `${server.url}?${QUERY}`]);
});

test('printed text stays clear of the notices', async () => {
  await page.evaluate(() => {
    for (const text of ['One', 'Two', 'Three', 'Four']) fixture.running.client.notify(text);
  });

  const gap = () => {
    const text = new Range();
    text.selectNodeContents(document.querySelector('.retake-text-bottom'));
    return document.querySelector('.retake-notices').getBoundingClientRect().top - text.getBoundingClientRect().bottom;
  };
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(await page.evaluate(gap)).toBeGreaterThan(0);
});

test('diagnostics from the pause screen give the rates just played', async () => {
  await page.waitForFunction('retake.stats().frames > 6');
  await page.keyboard.press('Escape');

  const { timings } = JSON.parse(await page.evaluate('fixture.running.client.diagnostics()'));
  expect(Math.min(timings.renderRate, timings.updateRate)).toBeGreaterThan(0);
});

test('a page that knows no relay offers no online play, and tells a script what to do', async () => {
  expect(await button('Play online').count()).toBe(0);
  await expect(page.evaluate('retake.playOnline()')).rejects.toThrow('Host the game with "retake serve"');
});

test('Restart and Safe mode warn first, and a double click or a held key does not answer the warning', async () => {
  await page.getByRole('link', { name: 'Safe mode' }).dblclick();
  expect(await menu().textContent()).toContain('That ends this game.');

  await button('Restart').focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect([await restarts(), page.url()]).toEqual([0, `${server.url}?${QUERY}`]);

  await page.keyboard.press('Enter');
  await menu().waitFor({ state: 'hidden' });
  expect(await restarts()).toBe(1);
});

test('an ending takes no press at first and never a jump, and then Enter plays again', async () => {
  // The page's clock stands still, so that the first presses come at once however slow the machine.
  await page.evaluate(() => {
    const nowMs = performance.now();
    performance.now = () => nowMs;
    fixture.running.winningTick = retake.tick + 1;
  });
  await game.step(2);
  await page.keyboard.press('Enter');
  await button('Restart').click();
  await page.mouse.click(5, 5);

  await page.evaluate(() => {
    const laterMs = performance.now() + 1000;
    performance.now = () => laterMs;
  });
  await page.keyboard.press('Space');
  await game.step(0);
  expect([await restarts(), await menu().locator('h1').textContent()]).toEqual([1, 'You won']);

  await page.keyboard.press('Enter');
  await expect.poll(restarts).toBe(2);
});
