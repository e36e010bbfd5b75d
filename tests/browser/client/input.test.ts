// The input and the loop under Chromium's real events, pointer lock and frames.

import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser, newPage } from '../../support/browser.ts';
import { serveModule } from '../../support/serve.ts';

const [FIRE, AIM, JUMP, NEXT] = [1, 2, 4, 8];

let browser: Awaited<ReturnType<typeof launchBrowser>>;
let server: Awaited<ReturnType<typeof serveModule>>;
let opened: Awaited<ReturnType<typeof newPage>>;

beforeAll(async () => {
  server = await serveModule('tests/browser/pages/input.ts');
  browser = await launchBrowser('webgl2-only');
});

afterEach(async () => {
  await opened.page.close();
  expect(opened.errors.filter((error) => !/permissions policy|sandboxed/i.test(error))).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** Opens the page, in a frame of a tall host page if `frameAttributes` is given. */
async function open(frameAttributes?: string) {
  opened = await newPage(browser);
  const { page } = opened;
  page.setDefaultTimeout(20_000);
  await page.goto(server.url);

  if (frameAttributes !== undefined) {
    const hostUrl = `${server.url}host.html`;
    const body = `<link rel="icon" href="data:,"><body style="margin:0;height:3000px">
      <iframe src="${server.url}" width="400" height="250" ${frameAttributes}></iframe>`;

    await page.route(hostUrl, (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(hostUrl);
  }

  const game = page.frames().at(-1);
  await game.waitForFunction('window.fixture');

  return { page, game, step: (count = 1) => game.evaluate(`fixture.step(${count})`) };
}

async function lock(page, game, mode = 'locked') {
  await page.mouse.click(100, 100);
  await game.waitForFunction(`fixture.input.pointerMode === '${mode}'`);
}

const countPresses = (commands, action) => commands.filter(({ pressed }) => pressed & action).length;

test('holding right and clicking left three times gives three shots and no context menu', async () => {
  const { page, game, step } = await open();
  await lock(page, game);
  expect(countPresses(await step(3), FIRE)).toBe(0);

  await page.mouse.down({ button: 'right' });
  for (let shot = 0; shot < 3; shot++) {
    await page.mouse.down();
    await page.mouse.up();
  }
  const commands = await step(10);

  expect(countPresses(commands, FIRE)).toBe(3);
  expect(commands.every(({ held }) => held & AIM)).toBe(true);
  expect(await game.evaluate('fixture.log.contextMenus')).toBe(0);
});

test('the lock outlives its canvas, turns the view, and releases everything when it ends', async () => {
  const { page, game, step } = await open();
  await lock(page, game);
  await game.evaluate(() => document.querySelector('canvas').replaceWith(document.createElement('canvas')));

  await page.mouse.move(280, 55, { steps: 15 });
  await page.mouse.wheel(0, 120);
  await page.keyboard.down('w');
  expect((await step())[0]).toMatchObject({ yaw: 65536 - 4096, pitch: 1024, moveY: 127, pressed: NEXT });

  await game.evaluate('document.exitPointerLock()');
  await game.waitForFunction('fixture.log.calls.length === 2');

  expect(await game.evaluate('fixture.log.calls')).toEqual(['gained', 'lost']);
  expect((await step())[0].moveY).toBe(0);
});

test('keys reach a running loop with no lock, and a paused loop draws nothing', async () => {
  const { page, game } = await open();
  await game.evaluate('fixture.loop.resume()');

  for (let tap = 0; tap < 20; tap++) await page.keyboard.press('Space');
  await page.keyboard.down('d');
  await game.waitForFunction('fixture.log.commands.filter((command) => command.moveX === 127).length > 25');
  expect(countPresses(await game.evaluate('fixture.log.commands'), JUMP)).toBe(20);

  const drawnWhilePaused = await game.evaluate(async () => {
    fixture.loop.pause();
    await fixture.loop.nextFrame();

    const before = fixture.log.frames;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return fixture.log.frames - before;
  });
  expect(drawnWhilePaused).toBe(0);
});

test('typing in a field types, and does not play', async () => {
  const { page, step } = await open();
  await page.click('#name');
  await page.keyboard.type('w a');

  expect(await page.inputValue('#name')).toBe('w a');
  expect((await step())[0]).toMatchObject({ moveX: 0, moveY: 0, pressed: 0 });
});

test('a capture takes Space or a click without pressing the button that started it', async () => {
  const { page, game } = await open();
  await page.click('#rebind');
  await page.keyboard.press('Space');
  await page.click('#rebind');
  await page.click('#rebind');
  await page.keyboard.press('x');

  expect(await game.evaluate('fixture.log.captured')).toEqual(['Space', 'MouseLeft']);
});

test('in a frame where getGamepads throws, the keyboard plays and the host page stays still', async () => {
  const { page, game, step } = await open(`allow="gamepad 'none'; keyboard-map 'none'"`);
  await expect(game.evaluate('navigator.getGamepads()')).rejects.toThrow(/SecurityError/);

  await lock(page, game);
  await page.keyboard.down('ArrowDown');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Space');

  expect((await step())[0]).toMatchObject({ moveY: -127, pressed: JUMP });
  expect(await game.evaluate('fixture.loadControlLabels().then((label) => label("KeyW"))')).toBe('W');

  for (let frame = 0; frame < 10; frame++) await game.evaluate('fixture.loop.nextFrame()');
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('in a sandbox that forbids the lock, dragging looks', async () => {
  const { page, game, step } = await open('sandbox="allow-scripts allow-same-origin"');
  await lock(page, game, 'drag');

  await page.mouse.move(200, 100);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(20, 100, { steps: 2 });

  expect((await step())[0]).toMatchObject({ yaw: 4096, held: AIM });
  expect(await game.evaluate('fixture.log.calls')).toEqual([]);
});
