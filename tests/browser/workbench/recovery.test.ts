// Mistakes and dead ends of prototyping: each has a way on, or a message.

import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { launchBrowser } from '../../support/browser.ts';
import { serveCopy } from '../../support/dev-server.ts';
import { openGame } from '../../support/game.ts';

const TOOLS = `/@fs/${projectRoot.replaceAll('\\', '/').replace(/^\//, '')}engine/devtools`;
const FILES = `import("${TOOLS}/files/open-file.ts")`;
const QUERY = 'paused=1&quality=low&backend=webgl2';
const SMALL = { viewport: { width: 480, height: 270 }, deviceScaleFactor: 0.25, meshes: false };

/** Its system spends `window.tickMs`, fails on a walker below the ground, and from tick 40 on obeys `window.drift`. */
const PROBE = `
import { defineMod, defineSystem, defineTuning, Transform, u8 } from 'retake-engine';
defineTuning('tiny.Cheats', { fly: u8(0, { min: 0, max: 1 }) });
const probing = defineSystem('probing', ({ world }) => {
  const { position } = world.store(Transform);
  for (const endMs = performance.now() + (window.tickMs ?? 0); performance.now() < endMs; );
  if (position[4] < 0) throw new Error('Underground.');
  if (world.tick >= 40) position[5] += window.drift ?? 0;
});
export const mod = defineMod('probe', { add: { act: [probing] } });`;

/** The tiny game with one more entity, without which its `prepare` fails. */
const BOTH = `
import { Transform } from 'retake-engine';
import { sim as base } from './sim.ts';
import { view as plain } from './view.ts';
function yard(context) {
  base.scenarios.yard(context);
  context.world.add(context.world.spawn(), Transform);
}
export const sim = { ...base, scenarios: { yard } };
export const view = { ...plain, prepare: (world, page) => world.get(3, Transform) && plain.prepare(world, page) };`;

let browser;
let copy;
let game;
let page;

const until = (condition: string) => page.waitForFunction(condition, undefined, { timeout: 30_000, polling: 20 });
const notice = (text: string | RegExp) =>
  page.locator('.retake-notices p', { hasText: text }).waitFor({ timeout: 30_000 });
const change = (made) => page.evaluate((given) => retake.change(given), made);
const bury = () =>
  change({ kind: 'field', entity: 1, component: 'engine.Transform', field: 'position', value: [0, -1, 0] });

async function save(file, from, to) {
  const swaps = await page.evaluate('swaps');
  await copy.edit(`game/${file}`, from, to);
  await until(`swaps > ${swaps}`);
}

beforeAll(async () => {
  browser = await launchBrowser('webgl2-only');
  copy = await serveCopy({ game: 'tests/fixtures/tiny-game' });
  await copy.write('game/mods/probe.ts', PROBE);
  await copy.write('game/helper.ts', "export { stride } from './stride.ts';");
  await copy.write('game/look.css', 'body { color: red; }');
  await copy.edit('game/main.ts', 'startClient({', "import './helper.ts';\nimport './look.css';\nstartClient({");

  game = await openGame(browser, `${copy.url}?${QUERY}&systems=probing:off`, SMALL);
  page = game.page;
  await page.evaluate('window.swaps = 0; client.on("swap", () => swaps++)');
});
afterAll(async () => {
  await browser.close();
  await copy.close();
});
beforeEach(() => page.evaluate('window.tickMs = window.drift = 0; client.pause(); client.start({ mods: ["probe"] })'));

test('the choice for a system that has gone with its mod leaves the address and the restart', async () => {
  await change({ kind: 'slot', slot: 'probing', choice: 'off' });
  expect(page.url()).toContain('systems=probing:off');

  await page.evaluate('retake.setMods([])');
  expect(page.url()).not.toContain('systems');
  await page.evaluate('client.start(client.options)');
  expect(await page.evaluate('client.options')).toEqual({ scenario: 'yard', seed: 1, mods: [], systems: {} });
  await expect(page.evaluate('client.start({ systems: { wlak: "off" } })')).rejects.toThrow('Did you mean "walk"?');
});

test('so does the choice for a system that is renamed', async () => {
  await change({ kind: 'slot', slot: 'probing', choice: 'off' });
  await save('mods/probe.ts', "'probing'", "'sounding'");

  expect(page.url()).not.toContain('systems');
  await page.evaluate('client.start(client.options)');
  await save('mods/probe.ts', "'sounding'", "'probing'");
});

test('a whole number cannot be tuned to a fraction', async () => {
  await expect(change({ kind: 'tuning', tuning: 'tiny.Cheats', field: 'fly', value: 0.5 })).rejects.toThrow(
    'tiny.Cheats.fly cannot be 0.5. Give a whole number.',
  );
});

test.each([0, 5])('a rewind past the edit at tick %d that led to a fault undoes both', async (tick) => {
  const start = await game.hash();
  await game.step(tick);
  await bury();
  await game.step(1);
  expect(await page.evaluate('retake.fault.message')).toBe('Underground.');

  await page.evaluate('retake.seek(0)');
  expect([await game.hash(), await page.locator('.retake-fault').count()]).toEqual([start, 0]);
});

test('a replay that will play differently says so before it is played', async () => {
  await game.step(90);
  await page.evaluate(`${FILES}.then(async (files) => {
    const replay = await files.exportReplay(host);
    window.drift = 1;
    await files.openFile(host, replay);
  })`);

  await notice('first differs from its recording at tick 41. It was recorded by engine release');
  expect(await page.evaluate('retake.tick')).toBe(0);
});

test('an opened replay keeps its changes at tick 0 through a rewind and a save', async () => {
  await change({ kind: 'spawn', prefab: 'block', at: [1, 2, 3] });
  await game.step(10);
  const recorded = await game.hash();
  await page.evaluate(`${FILES}.then(async (files) => files.openFile(host, await files.exportReplay(host)))`);

  await page.evaluate('retake.seek(0)');
  await save('walker.ts', '// ', '//  ');
  await game.step(10);
  expect(await game.hash()).toBe(recorded);
});

test('neither the end of a retake nor a resume waits for a long seek, and both take effect after it', async () => {
  await game.step(58);
  await page.evaluate('host.controller.startRetake(1, 3)');
  await change({ kind: 'tuning', tuning: 'tiny.Walk', field: 'speed', value: 3 });

  const meanwhile =
    'window.tickMs = 300; host.controller.stopRetake(); retake.resume(); window.tickMs = 0; client.world.tick';
  expect(await page.evaluate(meanwhile)).toBeLessThan(58);
  await until('client.world.tick > 58');
  expect(await page.evaluate('client.world.tuningTable.changes')).toEqual({ 'tiny.Walk': { speed: 3 } });
});

test('a long seek shows its progress and can be cancelled, and a step first finishes it', async () => {
  await game.step(58);
  const present = await game.hash();

  await page.evaluate('window.tickMs = 300; void (window.seek = retake.seek(57))');
  await page.getByText(/^Seeking: tick \d+ of 57$/).waitFor();
  expect(await page.evaluate('retake.tick')).toBe(57);
  await page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await page.evaluate('seek');
  expect(await page.evaluate('retake.tick')).toBeLessThan(57);
  expect(await page.locator('.retake-seek').count()).toBe(0);

  await page.evaluate('retake.seek(57); window.tickMs = 0; retake.step(1)');
  expect(await game.hash()).toBe(present);
});

test('a file that main.ts also imports is swapped, with a warning that names the way', async () => {
  await page.evaluate('client.botPlays = true');
  await save('stride.ts', 'speed * dt', 'speed * dt * 2');
  await notice('main.ts → helper.ts → stride.ts');

  await game.step(30);
  expect((await game.entities('tiny.Walker'))[0]['engine.Transform'].position[0]).toBeCloseTo(1);
});

test('a prepare that needs the level of the same save gets it', async () => {
  await copy.write('game/both.ts', BOTH);
  await save('game.ts', /export \{ sim[\s\S]*/, "export { sim, view } from './both.ts';");

  await until('retake.entities("engine.Transform").length === 3');
  expect(await page.evaluate('retake.fault')).toBe(null);
});

test('native trigonometry in a tick system gets a warning with its file and line', async () => {
  await save('stride.ts', 'dt * 2', 'dt * Math.cos(0)');
  await game.step(1);

  await notice(/"walk" calls Math\.cos.*\(stride\.ts:4\)/);
});

test("a mistake in a style sheet gets the banner and not Vite's sheet, until it is mended", async () => {
  await copy.edit('game/look.css', 'body', '@import "./missing.css"; body');
  await until('retake.fault?.message.includes("missing.css")');
  expect(await page.locator('vite-error-overlay').count()).toBe(0);

  await copy.edit('game/look.css', '@import "./missing.css"; ', '');
  await until('!retake.fault');
});
