// The built game's second mission: chosen from the title, and downloaded only then.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Stage } from '../../../game/sim/objectives/objective.ts';
import { launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { withMeshes } from '../../support/meshes.ts';
import { screenshot } from '../../support/pictures.ts';
import { serveSharedGame } from '../../support/shared-game.ts';

let browser;
let server;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser('webgl2-only'), serveSharedGame('/')]);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** How many of these files hold each part of the station. */
function partsIn(files: string[]) {
  const texts = files.map((file) => readFileSync(join(server.folder, file), 'latin1'));

  return {
    level: texts.filter((text) => /\\?"restores\\?": /.test(text)).length,
    sounds: texts.filter((text) => text.includes('trainHorn')).length,
    models: files.filter((file) => /station.*\.bin$/.test(file)).length,
  };
}

test('the station is fetched only when chosen, again after a failure, and a breaker lights its hall', async () => {
  const files: string[] = [];
  const game = await openGame(browser, `${server.url}?quality=low`, {
    meshes: false,
    before: (page) =>
      page.on('request', (request) => {
        const { protocol, pathname } = new URL(request.url());
        if (protocol === 'http:' && pathname !== '/') files.push(pathname);
      }),
  });
  const { page } = game;
  const button = (name: string) => page.getByRole('button', { name });

  await page.evaluate(() => retake.pause());
  await button('Station').click();
  expect(partsIn(files)).toEqual({ level: 0, sounds: 0, models: 0 });
  expect(files.filter((file) => /nav-mesh-.*json|light-.*\.bin/.test(file))).toHaveLength(1);

  await page.route('**/station.json', (route) => route.abort(), { times: 1 });
  await button('Normal').click();
  await page.getByText('station.json could not be downloaded').waitFor();

  files.length = 0;
  await button('Normal').click();
  await expect.poll(() => page.locator('.retake-menus').textContent()).toBe('');
  await page.evaluate(() => retake.pause());
  await game.step(2);

  expect(partsIn(files)).toEqual({ level: 1, sounds: 1, models: 1 });
  expect((await game.entities('game.Match'))[0]['game.Match']).toMatchObject({ mode: 'station', difficulty: 1 });
  expect(await page.locator('.hud .goal').textContent()).toMatch(/Objective 1 of \d.*Find the breaker/);

  // The moon is blue, and the hall's lamps are amber.
  await page.addStyleTag({ content: '.hud, .hint, .retake-notices { display: none !important }' });
  const redness = async () => {
    const { data } = await withMeshes(page, () => screenshot(page));
    return data.reduce((sum, value, index) => sum + (index % 4 === 0 ? value : 0), 0);
  };
  const [{ id: entity }] = await game.entities('game.Breaker');
  const unlit = await redness();
  const change = { kind: 'field', entity, component: 'game.Objective', field: 'stage', value: Stage.done };
  await page.evaluate((done) => retake.change(done), change);
  await game.step(120);
  expect((await redness()) / unlit).toBeGreaterThan(1.3);
  expect(game.errors.filter((error) => !/station\.json|ERR_FAILED/.test(error))).toEqual([]);
});
