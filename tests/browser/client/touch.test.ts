// The touch controls under Chromium's real multi-touch.

import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { quantiseYaw } from '../../../engine/sim/input/command.ts';
import { launchBrowser, newPage } from '../../support/browser.ts';
import { fingersOn, phone } from '../../support/fingers.ts';
import { serveModule } from '../../support/serve.ts';

const [FIRE, AIM, JUMP, NEXT] = [1, 2, 4, 8];
const IDLE = { moveX: 0, moveY: 0, held: 0, pressed: 0 };
const button = (action) => `[data-action=${action}]`;

let browser: Awaited<ReturnType<typeof launchBrowser>>;
let server: Awaited<ReturnType<typeof serveModule>>;
let opened: Awaited<ReturnType<typeof newPage>>;

beforeAll(async () => {
  server = await serveModule('tests/browser/pages/input.ts');
  browser = await launchBrowser('webgl2-only');
});

afterEach(async () => {
  await opened.page.close();
  expect(opened.errors).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** The game is 640 by 300, in a page that can scroll and zoom. `leaks` lists the mouse events that reach the page. */
async function open(options: object = phone(640, 360)) {
  opened = await newPage(browser, options);
  const { page } = opened;
  const requests = [];

  page.setDefaultTimeout(20_000);
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(server.url);
  await page.waitForFunction('window.fixture');
  await page.evaluate(`{
    document.head.insertAdjacentHTML('beforeend', '<meta name="viewport" content="width=device-width, initial-scale=1">');
    document.body.style.height = '3000px';
    game.style.cssText = 'position: relative; height: 300px';
    window.leaks = [];
    for (const type of ['mousedown', 'click']) addEventListener(type, () => leaks.push(type));
  }`);
  if ('hasTouch' in options) await page.waitForSelector('.retake-stick');

  const step = (count = 1) => page.evaluate(`fixture.step(${count})`);
  return { page, requests, step, fingers: await fingersOn(page), settled: async () => (await step(3)).at(-1) };
}

test('four fingers move, look, fire while dragging and tap, and the browser acts on none of them', async () => {
  const { page, fingers, step } = await open();

  await fingers.down(1, [150, 200]);
  await fingers.down(2, [330, 120]);
  await fingers.down(3, button('fire'));
  await fingers.drag(1, 0, -80);
  await fingers.drag(2, -100, -60);
  await fingers.drag(3, -50, 0);
  for (let tap = 0; tap < 5; tap++) await fingers.tap(button('jump'));
  const commands = await step(10);

  expect([FIRE, JUMP].map((action) => commands.filter(({ pressed }) => pressed & action).length)).toEqual([1, 5]);
  expect(commands.at(-1)).toMatchObject({ moveX: 0, moveY: 127, held: FIRE, yaw: quantiseYaw(Math.PI / 4) });

  for (const id of [1, 2, 3]) await fingers.up(id);
  await fingers.tap([330, 120]);
  await fingers.tap('.retake-menu-button');
  expect((await step())[0]).toMatchObject(IDLE);
  expect(await page.evaluate('[leaks, scrollY, visualViewport.scale, fixture.log.calls]')).toEqual([
    [],
    0,
    1,
    ['menu'],
  ]);
  expect(await page.evaluate('fixture.input.lock()')).toBe('drag');
  expect(await page.evaluate('document.pointerLockElement')).toBe(null);
});

test('a cancel, a blur, hiding and a menu each release every finger', async () => {
  const { page, fingers, settled } = await open();

  for (const interruption of [
    "dispatchEvent(new Event('blur'))",
    "document.dispatchEvent(new Event('visibilitychange'))",
    'fixture.input.enabled = false; fixture.input.enabled = true',
    undefined,
  ]) {
    await fingers.down(1, [150, 200]);
    await fingers.down(2, button('aim'));
    await fingers.drag(1, 80, 0);
    expect(await settled()).toMatchObject({ moveX: 127, held: AIM });

    if (interruption) {
      await page.evaluate(interruption);
      await fingers.drag(1, 10, 0);
    } else {
      await fingers.cancel();
    }
    expect(await settled(), interruption).toMatchObject(IDLE);
    if (interruption) await fingers.cancel();
  }
});

test('the controls show only while touch is in use and no menu is up, and a tap cancels a rebinding', async () => {
  const { page, fingers } = await open();
  const shown = () => page.isVisible('.retake-stick');

  await page.keyboard.press('KeyW');
  expect([await shown(), await page.evaluate('fixture.input.usesTouch')]).toEqual([false, false]);
  await fingers.tap([330, 120]);
  expect([await shown(), await page.evaluate('fixture.input.usesTouch')]).toEqual([true, true]);
  await page.evaluate('fixture.input.enabled = false');
  expect(await shown()).toBe(false);

  await page.evaluate('void fixture.input.captureControl().then((control) => fixture.log.captured.push(control))');
  await fingers.tap([100, 40]);
  await expect.poll(() => page.evaluate('fixture.log.captured')).toEqual([null]);
});

test("a game's own button holds its action beside the stick, and with no pointer lock a finger is the cursor", async () => {
  const { page, fingers, settled } = await open();
  await page.evaluate(`fixture.input.bindButton(rebind, ${NEXT}); fixture.input.configure({ pointerLock: false })`);
  await fingers.tap([330, 20]);

  await fingers.down(1, '.retake-stick');
  await fingers.down(2, '#rebind');
  await fingers.down(3, [200, 200]);
  await fingers.drag(1, -60, 0);
  await fingers.drag(3, 30, 0);
  expect(await settled()).toMatchObject({ moveX: -127, yaw: 0, held: NEXT | FIRE });
  expect(await page.evaluate('fixture.input.cursor')).toEqual({ clientX: 230, clientY: 200 });

  for (const id of [1, 2, 3]) await fingers.up(id);
  expect(await settled()).toMatchObject(IDLE);
});

test('only a page with a touch screen downloads the touch controls', async () => {
  const isTouchCode = (url) => url.includes('touch-controls');
  const desk = await open({});

  await desk.page.mouse.click(100, 100);
  await desk.page.close();
  expect(desk.requests.some(isTouchCode)).toBe(false);
  expect((await open()).requests.some(isTouchCode)).toBe(true);
});
