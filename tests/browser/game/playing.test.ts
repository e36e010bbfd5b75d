// The built game on both back ends, played with real input.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createSimulation } from 'retake-engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sim } from '../../../game/overrun.ts';
import { BACKENDS, launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { skipFurtherMeshes, withMeshes } from '../../support/meshes.ts';
import { difference, screenshot } from '../../support/pictures.ts';
import { serveSharedGame } from '../../support/shared-game.ts';

const RADIANS_PER_COUNT = (0.125 * Math.PI) / 180;
/** The back ends' pictures of one tick: mean channel difference out of 255, and share of pixels off by more than 16. */
const TOLERANCE = { mean: 1, share: 0.01 };
const WITHOUT_NOTICES = '.retake-notices { display: none !important }';

let browser;
let server;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveSharedGame('/a/b/')]);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

const open = (query, options?) => openGame(browser, `${server.url}?paused=1&quality=low&${query}`, options);
const placeOf = (entity) => entity['engine.Transform'].position;
const tally = async (game) => (await game.entities('game.Match'))[0]['game.Match'];

/** The turn, in radians to the right and down, that puts the crosshair on the nearest living enemy. */
function turnToEnemy() {
  const { origin, direction } = retake.entities('game.Player')[0]['game.Aim'];
  const [x, y, z] = retake
    .entities('game.Enemy')
    .filter((enemy) => enemy['game.Health'].current > 0)
    .map((enemy) => enemy['engine.Transform'].position.map((part, axis) => part + (axis === 1) - origin[axis]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0];

  const right = Math.atan2(-direction[0], -direction[2]) - Math.atan2(-x, -z);
  const down = Math.asin(direction[1]) - Math.atan2(y, Math.hypot(x, z));
  return { right: Math.atan2(Math.sin(right), Math.cos(right)), down, distance: Math.hypot(x, z) };
}

test.each(BACKENDS)('on %s, real keys and a real mouse move the player and kill an enemy', async (backend) => {
  const game = await open(`scenario=campaign&backend=${backend}`, {
    viewport: { width: 320, height: 180 },
    meshes: false,
  });
  const { page } = game;
  const mouse = { x: 160, y: 90 };
  const [start] = await game.entities('game.Player');
  expect(await game.stats()).toMatchObject({ backend, fallbackReason: null });

  await page.mouse.click(mouse.x, mouse.y);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.keyboard.down('w');
  await game.step(240);
  await page.keyboard.up('w');

  const [moved] = await game.entities('game.Player');
  expect(placeOf(start)[2] - placeOf(moved)[2]).toBeGreaterThan(15);
  expect((await tally(game)).shots).toBe(0);

  for (let round = 0; round < 40 && (await tally(game)).kills === 0; round++) {
    const { right, down } = await page.evaluate(turnToEnemy);
    mouse.x += Math.round(right / RADIANS_PER_COUNT);
    mouse.y += Math.round(down / RADIANS_PER_COUNT);
    await page.mouse.move(mouse.x, mouse.y, { steps: 4 });
    await page.mouse.down();
    await game.step(20);
    await page.mouse.up();
  }

  expect((await tally(game)).kills).toBeGreaterThan(0);
  expect(game.errors).toEqual([]);
  await page.close();
});

describe('3,600 ticks of bot play', () => {
  const games = {};
  const requests = [];
  let nodeHash = '';

  beforeAll(async () => {
    const match = await createSimulation(sim, { seed: 5 });
    for (let tick = 0; tick < 3600; tick++) match.step(sim.bot);
    nodeHash = match.hash();

    for (const backend of BACKENDS) {
      const before = (page) => page.on('request', (request) => requests.push(request.url()));
      const game = await open(`scenario=campaign&seed=5&bot=1&backend=${backend}`, { before });
      await game.page.addStyleTag({ content: WITHOUT_NOTICES });
      await skipFurtherMeshes(game.page);

      await game.page.waitForFunction(() => retake.stats().pipelinesUnbuilt === 0, null, { polling: 100 });
      const { pipelinesCreated } = await game.stats();
      for (let part = 0; part < 12; part++) await game.step(300);

      const picture = await withMeshes(game.page, () => screenshot(game.page, `game/${backend}`));
      games[backend] = { ...game, pipelinesCreated, picture };
    }
  });

  test('the pictures of both back ends agree, and are not blank', () => {
    const { mean, share } = difference(games.webgpu.picture, games.webgl2.picture);

    expect(mean).toBeLessThan(TOLERANCE.mean);
    expect(share).toBeLessThan(TOLERANCE.share);
    expect(new Set(new Uint32Array(Uint8Array.from(games.webgpu.picture.data).buffer)).size).toBeGreaterThan(5000);
  });

  test('everything came from under the sub-path', () => {
    expect(requests.filter((url) => url.endsWith('.bin'))).not.toEqual([]);
    expect(requests.filter((url) => !url.startsWith(server.url) && !/^(data|blob):/.test(url))).toEqual([]);
  });

  test('all that was fetched, for both back ends together, is at most 3 MB compressed', () => {
    const paths = requests.filter((url) => url.startsWith(server.url)).map((url) => url.slice(server.url.length));
    const files = new Set(paths.map((path) => path.replace(/\?.*/, '') || 'index.html'));
    const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(server.folder, file))).length, 0);

    expect(bytes).toBeGreaterThan(2e6);
    expect(bytes).toBeLessThanOrEqual(3e6);
  });

  describe.each(BACKENDS)('on %s', (backend) => {
    test('give the hash that Node gives, with no error and no new pipeline', async () => {
      const game = games[backend];

      expect(await game.hash()).toBe(nodeHash);
      expect((await tally(game)).kills).toBeGreaterThan(5);
      expect((await game.stats()).pipelinesCreated).toBe(game.pipelinesCreated);
      expect(game.errors).toEqual([]);
    });

    test('time the named systems', async () => {
      const { systems } = await games[backend].stats();

      for (const name of ['input', 'movement', 'shooting', 'physics', 'render']) {
        expect(systems.map((system) => system.name)).toContain(name);
      }
      expect(systems.find(({ name }) => name === 'physics').meanMs).toBeGreaterThan(0);
    });

    test('survive the loss of the device in the middle of the fight', async () => {
      const { page, stats, hash, picture } = games[backend];

      const restored = await withMeshes(page, async () => {
        const { frames } = await stats();

        await page.evaluate((api) => {
          const canvas = document.querySelector('#game > canvas');
          if (api === 'webgpu') canvas.getContext('webgpu').getConfiguration().device.destroy();
          else canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
        }, backend);
        await page.waitForFunction((before) => retake.stats().frames > before, frames, { polling: 200 });

        return screenshot(page);
      });

      expect([await hash(), (await stats()).backend]).toEqual([nodeHash, 'webgl2']);
      expect(difference(restored, picture).mean).toBeLessThan(TOLERANCE.mean);
    });
  });

  test('the console handle seeks, switches mods, and refuses what it does not know', async () => {
    const { page, hash, step } = games.webgl2;

    await page.evaluate(() => retake.seek(3000));
    await step(600);
    expect(await hash()).toBe(nodeHash);

    await page.evaluate(() => retake.seek(3000).then(() => retake.setMods(['quake-movement'])));
    await step(600);
    expect(await hash()).not.toBe(nodeHash);

    await expect(page.evaluate(() => retake.setMods(['quake']))).rejects.toThrow(/Unknown mod "quake".*quake-movement/);
    await expect(page.evaluate(() => retake.seek(9999))).rejects.toThrow('3600');
  });
});
