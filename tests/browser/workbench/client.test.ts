import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { launchBrowser } from '../../support/browser.ts';
import { serveCopy } from '../../support/dev-server.ts';
import { openGame } from '../../support/game.ts';

const TOOLS = `/@fs/${projectRoot.replaceAll('\\', '/').replace(/^\//, '')}engine/devtools`;
const FILES = `import("${TOOLS}/files/open-file.ts")`;

let browser;
let copy;
let game;
let page;

const until = (condition: string) => page.waitForFunction(condition, undefined, { timeout: 30_000, polling: 20 });

beforeAll(async () => {
  browser = await launchBrowser('webgl2-only');
  copy = await serveCopy({ game: 'tests/fixtures/tiny-game' });
  game = await openGame(browser, `${copy.url}?paused=1&quality=low&backend=webgl2`, {
    viewport: { width: 160, height: 120 },
    meshes: false,
  });
  page = game.page;
});
afterAll(async () => {
  await browser.close();
  await copy.close();
});
beforeEach(() => page.evaluate('client.start({}).then(() => client.pause())'));

test('a resume in the past plays on beyond the end of the recording', async () => {
  await game.step(10);
  await page.evaluate('retake.seek(8).then(() => retake.resume())');

  await until('retake.tick > 10 || client.paused');
  expect(await page.evaluate('client.paused')).toBe(false);
});

test('an opened replay pauses at its end, and says so', async () => {
  await game.step(10);
  await page.evaluate(`${FILES}.then(async (files) => files.openFile(host, await files.exportReplay(host)))`);
  await page.evaluate('retake.resume()');

  await until('retake.tick > 10 || client.paused');
  expect(await page.evaluate('retake.tick')).toBe(10);
  expect(await page.locator('.retake-notices').innerText()).toContain('The replay has ended.');
});

test('the address follows the mods through a rewind', async () => {
  await game.step(10);
  await page.evaluate('retake.setMods(["hover"])');
  await game.step(10);

  await page.evaluate('retake.seek(5)');
  expect(page.url()).not.toContain('mods');
  await game.step(10);
  expect(page.url()).toContain('mods=hover');
});

test("the model viewer's frames go on when a game's menus pause for it", async () => {
  await page.evaluate(`import("${TOOLS}/viewer/game-host.ts").then(async ({ hostViewer }) => {
    const { RenderScene } = await import("${TOOLS}/../render/scene/render-scene.ts");
    const stopListening = client.on('tool', (open) => open && client.pause());
    const scene = new RenderScene();

    window.viewerFrames = 0;
    client.resume();
    window.closeViewer = hostViewer(host).overrideScene(() => (viewerFrames++, scene));
    stopListening();
  })`);

  await until('viewerFrames > 10');
  expect(await page.evaluate('closeViewer(), client.paused')).toBe(true);
});

test('the console handle refuses a number in quotes as such, and half a change', async () => {
  await expect(page.evaluate('retake.seek("0")')).rejects.toThrow('seek takes a number, such as 60, not "0".');
  await expect(page.evaluate('retake.step("1")')).rejects.toThrow('step takes a number, such as 60, not "1".');
  await expect(page.evaluate('retake.change({ kind: "mods" })')).rejects.toThrow('"names" is missing');
});

test('saving to source leaves out a cheat that is on', async () => {
  const before = JSON.parse(copy.read('game/tuning.json'));
  const cheats = JSON.stringify([{ label: 'Haste', tuning: { name: 'tiny.Walk' }, field: 'speed', value: 10 }]);

  await page.evaluate('retake.change({ kind: "tuning", tuning: "tiny.Walk", field: "speed", value: 10 })');
  await expect(
    page.evaluate(`import("${TOOLS}/rules/save-tuning.ts").then((tools) => tools.saveTuning(host, ${cheats}))`),
  ).rejects.toThrow('Nothing was saved. Haste is a cheat');
  expect(JSON.parse(copy.read('game/tuning.json'))).toEqual(before);
});

test('the plain "You won" screen does not outlast its match', async () => {
  await copy.edit('game/sim.ts', 'capacity:', "outcome: (world) => (world.tick > 2 ? 'won' : 'playing'), capacity:");
  await until('host.game.sim.outcome');
  await game.step(3);
  expect(await page.locator('.retake-veil h1').textContent()).toBe('You won');

  await page.evaluate('client.start({})');
  expect(await page.locator('.retake-veil h1').textContent()).toBe('Paused');
});

test('a match that is started from an outcome listener runs at once, with the pointer still locked', async () => {
  await page.evaluate('client.resume(); client.pause()');
  await page.mouse.click(80, 20);
  await until('document.pointerLockElement');
  await page.evaluate(() => {
    window.losses = [];
    document.addEventListener('pointerlockchange', () => losses.push(client.options.seed));

    const stop = client.on('outcome', () => {
      const { seed } = client.options;
      return seed < 3 ? client.start({ seed: seed + 1 }) : stop();
    });
    client.resume();
  });

  await until('losses.length > 0');
  expect(await page.evaluate('[losses, retake.tick, client.outcome]')).toEqual([[3], 3, 'won']);
});

test('so does one that is started a while after the ending was shown', async () => {
  await page.evaluate('client.resume()');
  await page.getByText('You won').waitFor();

  expect(await page.evaluate('client.start({}).then(() => client.paused)')).toBe(false);
});

test('an outcome function that throws is named like a system, and a fix goes on', async () => {
  await copy.edit('game/sim.ts', "'won'", 'world.missing()');
  await until('String(host.game.sim.outcome).includes("missing")');
  await game.step(10);
  expect(await page.evaluate('[retake.tick, retake.fault.system]')).toEqual([3, 'outcome']);

  await copy.edit('game/sim.ts', 'world.missing()', "'playing'");
  await until('!retake.fault');
  await game.step(1);
  expect(await page.evaluate('retake.tick')).toBe(4);
});
