// The workbench in the built game, driven with the mouse and keys. The tests share one page and run in order.

import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { withMeshes } from '../../support/meshes.ts';
import { serveSharedGame } from '../../support/shared-game.ts';

/** The layout is that of 1280×720, while the rasteriser draws a sixteenth of the pixels. */
const SCREEN = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.25 };
const OPEN_GROUND = [760, 470] as const;

let server: Awaited<ReturnType<typeof serveSharedGame>>;
let browser: Awaited<ReturnType<typeof launchBrowser>>;
let game: Awaited<ReturnType<typeof openGame>>;
let page: (typeof game)['page'];
const requested: string[] = [];

const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const toggle = (name: string) => page.getByRole('checkbox', { name, exact: true });
const textbox = (name: string) => page.getByRole('textbox', { name, exact: true });
const workbench = () => page.getByRole('complementary', { name: 'Workbench' });
const tick = () => page.evaluate(() => retake.tick);
const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
const player = async () => (await game.entities('game.Player'))[0];
const meter = (name: string) => page.locator('dl div', { hasText: name }).locator('dd').innerText();

/** Each system's name and figures, as the table shows them. */
const costRows = (group = '') =>
  page
    .locator(`#costs tbody${group} tr.system`)
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));

/** The figures of the row with this heading. */
async function tableRow(table: string, heading: string) {
  const rows = page.getByRole('table', { name: table }).getByRole('row');
  return rows
    .filter({ has: page.getByRole('rowheader', { name: heading, exact: true }) })
    .getByRole('cell')
    .allInnerTexts();
}

async function enter(name: string, text: string) {
  await textbox(name).click();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function downloadBy(name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** The middle of the picture, without the panels or the notices that come and go. */
function picture() {
  return withMeshes(page, () =>
    page.screenshot({
      clip: { x: 340, y: 130, width: 600, height: 500 },
      animations: 'disabled',
      style: '.retake-notices { display: none !important; }',
    }),
  );
}

beforeAll(async () => {
  [server, browser] = await Promise.all([serveSharedGame(), launchBrowser('webgl2-only')]);
  game = await openGame(browser, `${server.url}?scenario=range&paused=1&quality=low`, {
    ...SCREEN,
    meshes: false,
    before: (blank) => blank.on('request', (request) => requested.push(request.url())),
  });
  page = game.page;
  await game.step(120);
});

afterEach(() => expect(game.errors).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

test('F3 loads it, and it names every system, the mods and the back end around a free middle', async () => {
  expect(requested.filter((url) => /layout-|debug-/.test(url))).toEqual([]);
  await page.keyboard.press('F3');
  await workbench().waitFor();
  expect(requested.filter((url) => /layout-|debug-/.test(url))).toHaveLength(2);

  const { systems, fallbackReason } = await game.stats();
  const rows = await costRows();
  expect(rows.map(([name]) => name)).toEqual(expect.arrayContaining(systems.map(({ name }) => name)));
  expect(rows.find(([name]) => name === 'physics')[4]).toBe('120');
  expect(await page.locator('#panels > header').innerText()).toMatch(/WebGL2.*SwiftShader/s);
  expect(await page.locator('#panels > header').innerText()).toContain(fallbackReason);
  expect(await toggle('quake-movement').isVisible()).toBe(true);

  const cards = await page.locator('.workbench > .card').all();
  expect(cards.length).toBeGreaterThan(1);
  for (const card of cards) {
    const { x, y, width, height } = await card.boundingBox();
    expect(x + width <= 340 || x >= 940 || y + height <= 100 || y >= 640).toBe(true);
  }
});

test('the times sort by a column, and show nested spans on request', async () => {
  await page.locator('#costs').getByRole('button', { name: 'max' }).click();
  const maxima = (await costRows(':first-of-type')).map((row) => Number(row[3]));
  expect(maxima).toEqual(maxima.toSorted((a, b) => b - a));
  expect(maxima[0]).toBeGreaterThan(0);

  await toggle('Nested spans').click();
  await button('Step forward').click();
  expect(await page.locator('#costs tr.section th').allInnerTexts()).toContain('solve');
});

test('mods, slots and variants switch, and go into the address', async () => {
  const names = async () => (await costRows()).map(([name]) => name);

  await toggle('quake-movement').click();
  expect(page.url()).toContain('mods=quake-movement');
  expect(await names()).not.toContain('movement');
  await page.getByLabel('Variant of movement').selectOption('base');
  expect(await names()).toContain('movement');
  await button('Leave movement to the mods').click();
  await toggle('quake-movement').click();

  await toggle('melee').click();
  expect(page.url()).toContain('melee');
  expect((await game.stats()).systems.map(({ name }) => name)).not.toContain('melee');
  await toggle('melee').click();
  expect(page.url()).not.toMatch(/melee|quake/);
});

test('a slider changes the game; a typed number is checked; reset undoes both', async () => {
  await button('Tune').click();
  await page.getByLabel('Search tuning').pressSequentially('move run');
  await page.getByRole('slider', { name: 'game.Move.runSpeed' }).click();
  expect(Number(await textbox('game.Move.runSpeed').inputValue())).toBeCloseTo(10, 0);
  expect(await page.locator('.tuned small').innerText()).toBe('m/s');

  await enter('game.Move.runSpeed', '99');
  expect(await workbench().getByRole('alert').innerText()).toContain('from 0 to 20');
  await enter('game.Move.runSpeed', '1,5');

  await page.keyboard.down('w');
  await game.step(20);
  await page.keyboard.up('w');
  expect(Math.hypot(...(await player())['engine.Character'].velocity)).toBeCloseTo(1.5, 1);

  expect(await button('Save to source').isDisabled()).toBe(true);
  await button('Reset game.Move.runSpeed').click();
  expect(await textbox('game.Move.runSpeed').inputValue()).toBe('5.5');
});

test('an enemy is spawned at the cursor, picked, edited and despawned', async () => {
  const brutes = async () => (await game.entities('game.Enemy')).filter((each) => each['game.Enemy'].kind === 3);
  const before = (await brutes()).map(({ id }) => id);

  await button('Inspect').click();
  await page.getByLabel('Prefab').selectOption('brute');
  await page.mouse.click(...OPEN_GROUND);
  const { id } = (await brutes()).find((each) => !before.includes(each.id));

  await button('Pick').click();
  await page.mouse.click(OPEN_GROUND[0], OPEN_GROUND[1] - 60);
  expect(await page.locator('#panels h2 b').innerText()).toBe(`brute #${id}`);

  await enter('game.Health.current', '7');
  await enter('engine.Transform.position.y', 'high');
  expect(await workbench().getByRole('alert').innerText()).toContain('Type a number');
  await button('Dismiss').click();
  expect((await brutes()).find((each) => each.id === id)['game.Health'].current).toBe(7);

  const plain = await picture();
  for (const name of ['Colliders', 'Hit zones', 'Navmesh', 'Sight']) {
    await toggle(name).click();
    expect((await picture()).equals(plain), name).toBe(false);
    await toggle(name).click();
  }
  expect((await picture()).equals(plain)).toBe(true);

  await button('Despawn').click();
  expect(await brutes()).toHaveLength(before.length);
});

test('search finds the player, whom god mode heals', async () => {
  await page.getByLabel('Search entities').pressSequentially('game.aim');
  await page.getByRole('group', { name: 'Entities' }).getByRole('button').click();
  await enter('game.Health.current', '50');
  await game.step(1);
  expect((await player())['game.Health'].current).toBe(50);

  await toggle('God mode').click();
  await game.step(1);
  expect((await player())['game.Health'].current).toBe(100);
  await toggle('God mode').click();
});

test('the free camera flies while paused, and leaves the match alone', async () => {
  const [plain, hash] = [await picture(), await game.hash()];

  await toggle('Free camera').click();
  await page.keyboard.down('e');
  await game.step(0);
  await page.keyboard.up('e');
  const risen = await picture();
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(700, 340);
  await page.mouse.up();

  expect([risen.equals(plain), risen.equals(await picture())]).toEqual([false, false]);
  await toggle('Free camera').click();
  expect((await picture()).equals(plain)).toBe(true);
  expect(await game.hash()).toBe(hash);
});

test('the meters are shown; a spike freezes the game, opens, re-runs and is exported', async () => {
  await button('Profile').click();
  await game.step(0);
  expect(await meter('Draws')).toBe(String((await game.stats()).drawCalls));
  expect(await meter('Clock step')).toBe('100 µs');
  expect(await page.getByLabel('GPU time').innerText()).toMatch(/^(n\/a|[\d.]+ ms)$/);
  // Passes are timed only now, though the game is paused.
  await expect.poll(async () => (await tableRow('Time by pass', 'scene'))?.[0]).toMatch(/^[\d.]+$/);

  expect(await tableRow('Draws by model', 'soldier')).toHaveLength(4);
  const [cameraDraws, , shadowDraws] = await tableRow('Draws by model', 'All models');
  const [otherDraws] = await tableRow('Draws by model', 'sky, effects, post');
  expect(Number(cameraDraws)).toBeGreaterThan(Number(otherDraws));
  expect(Number(cameraDraws) + (Number(shadowDraws) || 0) + Number(otherDraws)).toBe((await game.stats()).drawCalls);

  // Every frame is longer than this.
  await enter('Spike length', '0.001');
  await toggle('Freeze on a frame over').click();
  await button('Step forward').click();
  await button('Re-run it').click();
  await toggle('Freeze on a frame over').click();
  expect(await workbench().getByRole('status').innerText()).toMatch(new RegExp(`Tick ${await tick()} ran \\d+ times`));
  expect(await page.locator('#graph h1').innerText()).toContain('Frozen');

  const { traceEvents } = JSON.parse((await downloadBy('Export trace')).buffer.toString());
  expect(traceEvents.map(({ name }) => name)).toEqual(expect.arrayContaining(['physics', 'solve', 'render']));

  await button('Close the frame').click();
  await page.getByRole('img', { name: 'Frame times' }).click({ position: { x: 610, y: 30 } });
  await button('Close the frame').click();
  await button('Step forward').click();
});

test('the timeline scrubs, steps both ways and jumps to a mark, through the states first seen', async () => {
  const [last, hash] = [await tick(), await game.hash()];

  await page.getByRole('slider', { name: 'Timeline' }).click();
  const middle = await tick();
  expect(Math.abs(middle - last / 2)).toBeLessThan(2);
  await button('Step back').click();
  expect(await tick()).toBe(middle - 1);

  await page.locator('.mark.change').first().click();
  expect(await tick()).toBe(121);
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  expect([await tick(), await game.hash()]).toEqual([last, hash]);
});

test('a marked span loops, and a change makes a take that names its first difference', async () => {
  await button('Retake').click();
  await enter('Start tick', '122');
  await enter('End tick', '135');
  await button('Loop the span').click();
  await button('Pause').click();

  await button('Systems').click();
  await toggle('movement').click();
  await button('Retake').click();
  const newest = page.getByRole('table', { name: 'Takes' }).locator('tbody').first();
  await expect.poll(() => newest.innerText()).toMatch(/movement: off.*First differs at tick 123/s);
  expect(await page.getByRole('table', { name: 'Cost per system' }).innerText()).toMatch(/movement\s+[\d.]+\s+off/);

  await button('Stop looping').click();
  await button('Systems').click();
  await toggle('movement').click();
});

test('a replay is exported and imported, and a foreign file is refused', async () => {
  const [last, hash] = [await tick(), await game.hash()];
  const choose = async (file: { name: string; buffer: Buffer }) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import replay').click()]);
    await chooser.setFiles({ ...file, mimeType: 'application/octet-stream' });
  };

  await button('Retake').click();
  const replay = await downloadBy('Export replay');
  await choose({ name: '<b>.replay', buffer: Buffer.from('not a replay') });
  expect(await workbench().getByRole('alert').innerText()).toContain('<b>.replay');
  expect(await game.hash()).toBe(hash);

  await choose(replay);
  await expect.poll(tick).toBe(0);
  await page.evaluate(() => retake.seek(7));
  expect(JSON.parse(String((await downloadBy('Export up to here')).buffer)).ticks).toBe(7);

  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  expect([await tick(), await game.hash()]).toEqual([last, hash]);
});

test('taking over plays on with the mouse; freeing it leaves the game running; Esc gives the menu', async () => {
  await page.evaluate(() => retake.seek(10));
  await page.getByLabel('Speed').selectOption('0.1×');
  await button('Take over').click();
  await expect.poll(isLocked).toBe(true);
  expect(await page.getByRole('slider', { name: 'Timeline' }).getAttribute('max')).toMatch(/^\d\d$/);

  await page.keyboard.press('Tab');
  await expect.poll(isLocked).toBe(false);
  await expect.poll(tick).toBeGreaterThan(await tick());
  expect(await button('Resume').isVisible()).toBe(false);

  await page.keyboard.press('Escape');
  await button('Resume').waitFor();
  expect(await workbench().count()).toBe(0);

  await page.keyboard.press('Backquote');
  await button('Run').waitFor();
  expect(await button('Resume').isVisible()).toBe(false);

  // The Esc that closes the workbench does not also resume from the menu that it brings up.
  await page.evaluate(() => {
    HTMLElement.prototype.requestPointerLock = async () => Object.assign(window, { askedForLock: true });
  });
  await page.keyboard.press('Escape');
  await button('Resume').waitFor();
  expect(await page.evaluate('window.askedForLock')).toBeUndefined();
});

test.each([800, 1100, 1240])('no label is cut at a width of %d', async (width) => {
  if (!(await workbench().isVisible())) await page.keyboard.press('F3');
  await page.setViewportSize({ width, height: 720 });
  await page.evaluate(() => retake.step(2).then(() => retake.seek(retake.tick - 1)));

  const tabs = await page.locator('#panels nav button').all();
  expect(tabs.length).toBeGreaterThan(3);
  for (const tab of tabs) {
    await tab.click();
    const cut = await page.locator('.workbench .card :not(.scroll, .entities, option, input)').evaluateAll((parts) =>
      parts
        .filter((part) => getComputedStyle(part).overflowX === 'hidden' && !part.closest('.flame'))
        .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1)
        .map((part) => part.textContent.trim()),
    );
    expect(cut).toEqual([]);
  }
});
