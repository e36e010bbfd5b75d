// The built game in a dropped level that asks for the dark.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { withMeshes } from '../../support/meshes.ts';
import { pixel, screenshot } from '../../support/pictures.ts';
import { serveSharedGame } from '../../support/shared-game.ts';

const CELLAR = {
  version: 2,
  name: 'Cellar',
  player: { at: [0, 0, 0] },
  objects: [
    { prefab: 'darkness', at: [0, 0, 0] },
    { prefab: 'block', at: [0, -1, 0], scale: [30, 1, 30] },
    { prefab: 'block', at: [0, 0, -7], scale: [30, 6, 1] },
  ],
};

test('only then are its models downloaded, and the torch lights the wall ahead and not aside', async () => {
  const [browser, server] = await Promise.all([launchBrowser('webgl2-only'), serveSharedGame()]);
  const folder = mkdtempSync(join(tmpdir(), 'retake-dark-'));
  onTestFinished(async () => {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  });

  const downloads: string[] = [];
  const before = (page) => page.on('request', (request) => downloads.push(request.url()));
  const ofTheDark = () => downloads.filter((url) => url.includes('/dark.models'));
  const options = { viewport: { width: 320, height: 180 }, meshes: false, before };
  const { page, entities, errors, step } = await openGame(
    browser,
    `${server.url}?scenario=range&quality=low&paused=1`,
    options,
  );
  expect(ofTheDark()).toEqual([]);

  const cdp = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, 'cellar.json')], dragOperationsMask: 1 };
  writeFileSync(data.files[0], JSON.stringify(CELLAR));
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await cdp.send('Input.dispatchDragEvent', { type, x: 20, y: 90, data });
  await expect.poll(() => entities('game.Darkness')).toHaveLength(1);
  await expect.poll(ofTheDark).toHaveLength(1);

  await page.addStyleTag({ content: 'body * { visibility: hidden } canvas:not(.radar) { visibility: visible }' });
  await step(2);

  async function aheadOverAside() {
    const picture = await withMeshes(page, () => screenshot(page));
    return pixel(picture, 165, 80)[0] - pixel(picture, 290, 80)[0];
  }

  expect(await aheadOverAside()).toBeGreaterThan(70);
  await page.evaluate(() => retake.change({ kind: 'slot', slot: 'dark', choice: 'off' }));
  await step(1);
  expect(await aheadOverAside()).toBeLessThan(20);
  expect(errors).toEqual([]);
});
