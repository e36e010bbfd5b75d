// One sitting at the starter's editor, under the dev server. Each test goes on from the one before.

import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../support/browser.ts';
import { serveCopy } from '../../support/dev-server.ts';
import { openGame } from '../../support/game.ts';
import { screenshot } from '../../support/pictures.ts';
import { handsOn, VIEWPORT } from './hands.ts';

const LEVEL = 'game/src/island.json';
const CODE = 'game/src/level.ts';

const CHEST = `
import { Value } from 'retake-engine/level';
const guard = definePrefab('guard', { marker: true });
const chest = definePrefab('chest', {
  marker: true,
  values: {
    coins: Value.number(3, { min: 0, max: 9, whole: true }),
    motto: Value.text(),
    locked: Value.flag(),
    wood: Value.choice(['oak', 'pine']),
    glow: Value.color(),
    room: Value.size(),
    exitAt: Value.point(),
    key: Value.name(),
    timer: Value.optional(Value.number(30, { unit: 's' })),
    guards: Value.objects([guard]),
  },
});
export const island = levelScenario(defineLevelFormat({ lists: { chests: [chest] }, `;

let browser;
let copy;
let game;
let page;
let hands;
let original;

const key = (name) => page.keyboard.press(name);
const tick = () => page.evaluate(() => retake.tick);
const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
const undoButton = () => hands.editor.getByRole('button', { name: /^Undo/ });

async function save() {
  await key('Control+S');
  await hands.editor.getByRole('button', { name: 'Saved', exact: true }).waitFor();
  return copy.read(LEVEL);
}

beforeAll(async () => {
  [browser, copy] = await Promise.all([launchBrowser('webgl2-only'), serveCopy({ game: 'engine/cli/starter' })]);
  original = copy.read(LEVEL);

  game = await openGame(browser, `${copy.url}?quality=low&backend=webgl2`, { viewport: VIEWPORT, meshes: false });
  page = game.page;
  hands = handsOn(page);
});

afterEach(async ({ task }) => {
  if (task.result.state === 'fail') await screenshot(page, `editor/failed ${task.name.slice(0, 20)}`);
  expect(game.errors.splice(0)).toEqual([]);
});

afterAll(() => Promise.all([browser?.close(), copy?.close()]));

test('F4 stops the match, frees the pointer and hides the HUD, and F4 again goes on with the same match', async () => {
  await page.mouse.click(400, 250);
  await expect.poll(isLocked).toBe(true);
  await expect.poll(tick).toBeGreaterThan(30);

  await hands.open();
  const stoppedAt = await tick();
  await expect.poll(isLocked).toBe(false);
  expect(await page.getByText('0 of 5 gems').isVisible()).toBe(false);

  await hands.rest();
  expect(await tick()).toBe(stoppedAt);

  await hands.play();
  expect(await tick()).toBeGreaterThanOrEqual(stoppedAt);
  await expect.poll(tick).toBeGreaterThan(stoppedAt);
  await expect.poll(isLocked).toBe(true);
  expect(await page.getByText('0 of 5 gems').isVisible()).toBe(true);
  expect(await page.getByText('Edited level').isVisible()).toBe(false);
});

test('the workbench leads to the editor', async () => {
  await key('F3');
  await page.getByRole('button', { name: 'Edit level' }).click();
  await hands.editor.waitFor();

  expect(await page.getByRole('complementary', { name: 'Workbench' }).count()).toBe(0);
});

test('the list is searched from the keyboard, and many objects show and take a value together', async () => {
  await key('/');
  await page.keyboard.type('tree');
  await key('Enter');
  expect(await hands.selected()).toEqual(Array(5).fill('tree'));
  expect(await hands.field('Place y').inputValue()).toBe('0');
  expect(await hands.field('Place x').getAttribute('placeholder')).toBe('mixed');

  await hands.rows.nth(0).click();
  await hands.rows.nth(2).click({ modifiers: ['Shift'] });
  await hands.rows.nth(1).click({ modifiers: ['Control'] });
  await hands.type('Place y', '0,25 m');

  expect(await save()).toBe(
    original.replace('[-10, 0, 1]', '[-10, 0.25, 1]').replace('[-2, 0, -12]', '[-2, 0.25, -12]'),
  );
  await key('Control+Z');
  expect(await save()).toBe(original);
});

test('a refusal is shown by its field and keeps the typing, which Esc then cancels', async () => {
  await hands.type('Scale x', '-1');
  expect(await hands.editor.locator('.refused').textContent()).toMatch(/Scale.*-1 is too small/s);
  expect(await hands.field('Scale x').inputValue()).toBe('-1');

  await key('Escape');
  expect(await hands.field('Scale x').inputValue()).toBe('');
  expect(await hands.selected()).toHaveLength(2);

  await key('/');
  await key('Escape');
  expect(await hands.names()).toContain('gem');
});

test('a swap brings new prefabs to the palette, and leaves what is being typed', async () => {
  await hands.type('Name', 'half typ', null);
  await copy.edit(CODE, /export const island = levelScenario\(defineLevelFormat\(\{ /, CHEST);
  await hands.editor.getByRole('button', { name: 'chest' }).waitFor();

  expect(await hands.field('Name').inputValue()).toBe('half typ');
  await key('Escape');
});

test('a form follows from every kind of value that a prefab declares', async () => {
  await hands.press('chest');
  await page.mouse.click(380, 300);
  await key('Escape');

  await hands.type('Coins', '8', 'ArrowUp');
  await key('ArrowUp');
  await hands.type('Motto', '<b>Mine</b>');
  await hands.field('Locked').click();
  await hands.field('Wood').selectOption('pine');
  await hands.type('Glow', 'F80');
  await hands.type('Room y', '4', 'Tab');
  await hands.field('Has exit at').click();
  await hands.field('Has timer').click();
  await hands.press('Pick the key by a click');
  await hands.rows.filter({ hasText: 'crate' }).first().click();
  await hands.press('Add guard to guards');
  await page.mouse.click(420, 320);
  await key('Escape');

  const { chests, objects } = JSON.parse(await save());
  const [{ at }] = chests;
  expect(chests).toEqual([
    {
      at,
      coins: 9,
      motto: '<b>Mine</b>',
      locked: true,
      wood: 'pine',
      glow: '#ff8800',
      room: [2, 4, 2],
      exitAt: [at[0], at[1] + 3, at[2]],
      timer: 30,
      key: 'crate 1',
      guards: [expect.anything()],
    },
  ]);
  expect(objects.filter(({ name }) => name === 'crate 1')).toHaveLength(1);
});

test('a copy is given another prefab, a path and a place in the list, and Ctrl+S takes what is being typed', async () => {
  await hands.rows.filter({ hasText: 'grass' }).click();
  await key('Control+D');
  await hands.field('Prefab').selectOption('block');
  await hands.field('Platform').click();
  await hands.type('Takes', '2,5 s');
  await hands.press('Later in the list');
  const place = Number.parseInt(await hands.editor.locator('#form output').textContent(), 10);
  await hands.type('Name', 'lift', null);

  const { objects } = JSON.parse(await save());
  expect(objects[place - 1]).toMatchObject({ prefab: 'block', name: 'lift', move: { to: [1, 1, 0], seconds: 2.5 } });
  expect(objects[0].name).toBe('grass');
});

test('a change on disk beside unsaved edits is a conflict, which the user settles', async () => {
  await key('Delete');
  await copy.write(LEVEL, original);
  await hands.press('Take the file');

  await expect.poll(hands.names).not.toContain('chest');
  expect(await hands.editor.getByRole('alert').count()).toBe(0);
});

test('a new empty level takes a drawn block and a gem from the palette', async () => {
  await hands.press('Level menu');
  await hands.type('Level name', 'First steps');
  await hands.press('New empty level');
  expect(await hands.names()).toEqual(['player', 'block']);

  await key('4');
  await hands.drag([230, 200], [280, 230]);
  await key('Enter');
  await hands.press('gem');
  await page.mouse.click(430, 300);
  await key('Escape');

  expect(await hands.names()).toEqual(['player', 'block', 'block', 'gem']);
  expect(await hands.selected()).toEqual(['gem']);
});

test('a drag of a handle shows in the next frame, leaves the panels alone, and is one step to undo', async () => {
  const before = await hands.triple('Place');
  const center = await hands.grip('move');
  const [x, y] = await hands.grip('move-x');
  const along = (share) => [x + (x - center[0]) * share, y + (y - center[1]) * share];

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(...along(0.3));
  const halfway = await hands.grip('move-x');
  await page.mouse.move(...along(1));
  expect(await hands.grip('move-x')).not.toEqual(halfway);
  expect(await hands.triple('Place')).toEqual(before);

  await page.mouse.up();
  const after = await hands.triple('Place');
  expect(after[0]).toBeGreaterThan(before[0]);
  expect(after.slice(1)).toEqual(before.slice(1));

  await key('Control+Z');
  expect(await hands.triple('Place')).toEqual(before);
  await key('Control+Shift+Z');
  expect(await hands.triple('Place')).toEqual(after);
  expect(await undoButton().getAttribute('aria-label')).toBe('Undo: Move gem');
});

test('a gem out of reach is a problem, a click from its place, until it is moved', async () => {
  await hands.type('Place y', '30');
  await key('Escape');
  await hands.editor.getByRole('button', { name: /gem.*cannot be reached/i }).click();
  expect(await hands.selected()).toEqual(['gem']);

  await hands.type('Place x', '0', 'Tab');
  for (const name of ['1', 'Tab', '-', '2', 'Enter']) await key(name);
  expect(await hands.triple('Place')).toEqual([0, 1, -2]);
  await expect.poll(() => hands.editor.getByText('cannot be reached').count()).toBe(0);
});

test('a reload comes back to the editor with the unsaved work', async () => {
  await page.reload();
  await page.evaluate(() => retake.ready);
  await hands.editor.getByText('Your unsaved edits are back').waitFor();

  expect(await hands.names()).toEqual(['player', 'block', 'block', 'gem']);
  expect(copy.read(LEVEL)).toBe(original);
  await hands.rest();
  expect(await tick()).toBe(0);
});

test('the unsaved level is played to a win, under a sign that says so', async () => {
  await hands.play('Shift+F4');
  expect(await page.getByText('Edited level').isVisible()).toBe(true);

  await page.keyboard.down('w');
  await page.getByRole('heading', { name: 'You won' }).waitFor();
  await page.keyboard.up('w');
});

test('Retake runs that input again and comes back, and Check has the bot win', async () => {
  await hands.open();
  expect(await page.getByRole('heading', { name: 'You won' }).isVisible()).toBe(false);

  await hands.press('Retake');
  await hands.editor.getByRole('region', { name: 'Retake', exact: true }).getByText(/won/i).waitFor();
  await hands.press('Check');
  await hands.editor.getByRole('region', { name: 'Bot', exact: true }).getByText(/won/i).waitFor();

  expect(JSON.parse(await save()).name).toBe('First steps');
});

test('P plays from the ground under the pointer', async () => {
  await page.mouse.move(540, 300);
  await hands.play('p');

  const [player] = await game.entities('game.Player');
  expect(player['engine.Transform'].position[0]).toBeGreaterThan(2);
  await hands.open();
});

test('online, and in a scenario that is built in code, a notice says why there is no editor', async () => {
  await page.evaluate(() => retake.playOnline());
  await hands.editor.waitFor({ state: 'detached' });
  await key('F4');
  await page.getByText('A level cannot be edited online').waitFor();

  await copy.edit('game/src/sim.ts', '{ island }', '{ island, coded: (context) => island(context) }');
  await page.goto(`${copy.url}?quality=low&backend=webgl2&paused=1&scenario=coded&edit=1`);
  await page.getByText('The scenario "coded" is built in code').waitFor();
  expect(await hands.editor.count()).toBe(0);
});
