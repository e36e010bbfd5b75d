// The editor among a game's own menus.

import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { serveSharedGame } from '../../support/shared-game.ts';
import { handsOn, VIEWPORT } from './hands.ts';

test("F4 leads from Overrun's title to the city's editor, and from there into play", async () => {
  const [browser, server] = await Promise.all([launchBrowser('webgl2-only'), serveSharedGame()]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));

  const address = `${server.url}?quality=low&backend=webgl2`;
  const { page, errors } = await openGame(browser, address, { viewport: VIEWPORT, meshes: false });
  const hands = handsOn(page);
  const buttons = page.locator('button:visible');

  expect(await buttons.count()).toBeGreaterThan(0);
  await hands.open();
  expect(await buttons.count()).toBe(await hands.editor.locator('button:visible').count());

  // Of the city's hundreds of rows only some are in the page, and the keys reach the last.
  const total = await hands.rows.first().getAttribute('aria-setsize');
  expect(await hands.rows.count()).toBeLessThan(Number(total) / 5);
  await hands.rows.first().click();
  await page.keyboard.press('End');
  const selected = hands.editor.getByRole('listbox').getByRole('option', { selected: true });
  expect(await selected.getAttribute('aria-posinset')).toBe(total);

  await hands.play();
  await expect.poll(() => page.evaluate(() => retake.tick > 0 && document.pointerLockElement !== null)).toBe(true);
  expect(await buttons.count()).toBe(0);
  expect(page.url()).toBe(address);
  expect(errors).toEqual([]);
});
