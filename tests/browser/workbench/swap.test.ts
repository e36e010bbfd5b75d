import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { projectRoot, sourceAliases } from '../../../engine/tooling/entries.ts';
import { retake } from '../../../engine/vite/index.ts';
import { launchBrowser } from '../../support/browser.ts';
import { serveCopy } from '../../support/dev-server.ts';
import { openGame } from '../../support/game.ts';
import { withMeshes } from '../../support/meshes.ts';
import { serveFolders } from '../../support/serve.ts';

const TOOLS = `/@fs/${projectRoot.replaceAll('\\', '/').replace(/^\//, '')}engine/devtools`;
const PATIENCE = { timeout: 30_000, polling: 20 };

let browser;
let copy;
let game;
let page;

beforeAll(async () => {
  browser = await launchBrowser('webgl2-only');
});
afterAll(() => browser.close());

async function open(folders, query) {
  copy = await serveCopy(folders);
  game = await openGame(browser, `${copy.url}?paused=1&quality=low&backend=webgl2&${query}`, {
    viewport: { width: 320, height: 180 },
    meshes: false,
  });
  page = game.page;
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
}

async function close() {
  const neverReloaded = await page.evaluate('window.neverReloaded');
  await page.close();
  await copy.close();
  expect(neverReloaded).toBe(true);
}

const until = (condition: string) => page.waitForFunction(condition, undefined, PATIENCE);
const tick = () => page.evaluate('retake.tick');

describe('a game with no code of its own for swapping', () => {
  const walker = async () => (await game.entities('tiny.Walker'))[0];
  const place = async () => (await walker())['engine.Transform'].position;
  const steps = async () => (await walker())['tiny.Walker'].steps;
  const banner = () => page.locator('.retake-fault').innerText();

  async function save(file, from, to) {
    const swaps = await page.evaluate('swaps');
    await copy.edit(`game/${file}`, from, to);
    await until(`swaps > ${swaps}`);
  }

  async function drop(name, text) {
    await page.evaluate(
      ([fileName, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  }

  beforeAll(async () => {
    await open({ game: 'tests/fixtures/tiny-game' }, 'bot=1');
    await page.evaluate('window.swaps = 0; client.on("swap", () => swaps++)');
  });
  afterAll(close);

  test('has the finer clock', async () => {
    expect(await page.evaluate('crossOriginIsolated')).toBe(true);
  });

  test('keeps its match and runs a system once a tick after ten saves, its helper, a syntax error and the fix', async () => {
    await game.step(60);
    const before = await game.entities('engine.Transform');

    for (let count = 1; count <= 10; count++) await save('walk.ts', /\+= \d+;/, `+= ${count + 1};`);
    await save('stride.ts', 'speed * dt', 'speed * dt * 2');
    expect(await game.entities('engine.Transform')).toEqual(before);

    await copy.edit('game/walk.ts', '+= 11;', '+= (;');
    await until('retake.fault');
    expect(await banner()).toMatch(/new code was not loaded[\s\S]*walk\.ts/);
    await game.step(30);
    expect(await page.locator('vite-error-overlay').count()).toBe(0);
    expect(await steps()).toBe(60 + 30 * 11);
    expect((await place())[0]).toBeCloseTo(2);

    await save('walk.ts', '+= (;', '+= 1;');
    await save('stride.ts', 'dt * 2', 'dt');
    await game.step(1);
    expect(await steps()).toBe(60 + 30 * 11 + 1);
    expect(await page.locator('.retake-fault, vite-error-overlay').count()).toBe(0);
  });

  test('shows what really happened on a seek across those saves', async () => {
    const now = await game.hash();

    await page.evaluate('retake.seek(75)');
    expect(await steps()).toBe(60 + 15 * 11);
    await game.step(16);
    expect(await game.hash()).toBe(now);
  });

  test('swaps a view system', async () => {
    await save('view.ts', "'first'", "'second'");
    await until('client.container.dataset.view === "second"');
    expect(await tick()).toBe(91);
  });

  test('makes the models again when their colour is saved, and keeps the match', async () => {
    const colour = () => page.evaluate('client.models.data("block").materials[0].baseColor');

    await save('view.ts', /(export const view[\s\S]*)\[0.5, 0.05, 0.05, 1\]/, 'const PAINT = [0, 0, 1, 1];\n$1PAINT');
    expect(await colour()).toEqual([0, 0, 1, 1]);
    await save('view.ts', '[0, 0, 1, 1]', '[0.5, 0.05, 0.05, 1]');
    expect([await colour(), await tick()]).toEqual([[0.5, 0.05, 0.05, 1], 91]);
  });

  test('keeps the fields of a changed component by name', async () => {
    const before = await steps();

    await save('walker.ts', '{ steps: u32() }', '{ mood: f32(7), steps: f32() }');
    await game.step(1);
    expect((await walker())['tiny.Walker']).toEqual({ mood: 7, steps: before + 1 });
    await save('walker.ts', '{ mood: f32(7), steps: f32() }', '{ steps: u32() }');
  });

  test('finds a new mod, and puts switches into the address', async () => {
    await copy.write('game/mods/float.ts', copy.read('game/mods/hover.ts').replace("'hover'", "'float'"));
    await until('host.game.sim.mods.length === 2');

    await expect(page.evaluate('retake.setMods(["float", "hover"])')).rejects.toThrow(
      'The mods "float" and "hover" both change the system "walk". Switch one off.',
    );
    await page.evaluate('retake.setMods(["float"])');
    await page.evaluate('retake.change({ kind: "slot", slot: "walk", choice: "base" })');
    expect(page.url()).toContain('mods=float&systems=walk:base');

    await page.evaluate('retake.change({ kind: "slot", slot: "walk", choice: null })');
    await page.evaluate('retake.setMods([])');
    expect(page.url()).not.toMatch(/mods|systems/);
  });

  test.each([
    ['throws', 'throw new Error("Out of road.");', 'Out of road.'],
    ['writes NaN', 'position[walker * 3 + 1] = 0 / 0;', 'It wrote NaN to engine.Transform.position of entity 1.'],
  ])(
    'pauses on the last good tick when a system %s, shows its line, and goes on after a save',
    async (_, code, message) => {
      const [start, stepsAtStart] = [await tick(), await steps()];
      const bad = `if (world.tick === ${start + 3}) ${code}`;

      await save('walk.ts', '+= 1;', `+= 1;\n    ${bad}`);
      await page.evaluate('retake.resume()');
      await until('retake.fault?.source');
      expect(await banner()).toContain('The system "walk" failed');
      expect(await page.evaluate('retake.fault')).toMatchObject({
        message,
        source: { file: 'walk.ts', line: 13, text: bad },
      });
      expect([await tick(), await steps(), await page.evaluate('client.paused')]).toEqual([
        start + 3,
        stepsAtStart + 3,
        true,
      ]);

      await save('walk.ts', `\n    ${bad}`, '');
      await until(`retake.tick > ${start + 4}`);
      await page.evaluate('retake.pause()');
      expect(await page.evaluate('retake.fault')).toBe(null);
    },
  );

  test('names a view system that throws, and a module that throws as it loads', async () => {
    await save('view.ts', 'scene.camera.position', 'scene.lens.position');
    await until('retake.fault?.source');
    expect(await page.evaluate('retake.fault')).toMatchObject({
      system: 'camera',
      source: { file: 'view.ts', line: 8 },
    });
    await save('view.ts', 'scene.lens', 'scene.camera');

    await copy.edit('game/stride.ts', 'export function', 'missing();\nexport function');
    await until('retake.fault?.source');
    expect(await banner()).toMatch(/missing is not defined\s+stride\.ts:3/);
    await save('stride.ts', 'missing();\n', '');
  });

  test('saves tuning to its file, which then sets the default', async () => {
    await page.evaluate('retake.change({ kind: "tuning", tuning: "tiny.Walk", field: "speed", value: 3 })');
    const swaps = await page.evaluate('swaps');
    const start = await tick();

    expect(await page.evaluate(`import("${TOOLS}/rules/save-tuning.ts").then((tools) => tools.saveTuning(host))`)).toBe(
      'Saved 1 number to tuning.json.',
    );
    expect(JSON.parse(copy.read('game/tuning.json'))).toEqual({ version: 1, tuning: { 'tiny.Walk': { speed: 3 } } });
    await until(`swaps > ${swaps}`);

    await save('tuning.json', ': 3', ': 1');
    const [before] = await place();
    await game.step(60);
    expect((await place())[0] - before).toBeCloseTo(1);
    expect(await tick()).toBe(start + 60);
  });

  test('saves tuning for no other origin, and nothing but numbers', async () => {
    const before = copy.read('game/tuning.json');
    const post = async (headers, speed) =>
      (
        await fetch(`${copy.url}__retake/tuning`, {
          method: 'POST',
          headers,
          body: JSON.stringify({ 'tiny.Walk': { speed } }),
        })
      ).status;

    expect(await post({ Origin: 'http://localhost:1' }, 5)).toBe(403);
    expect(await post({}, 5)).toBe(403);
    expect(await post({ Origin: new URL(copy.url).origin }, 'fast')).toBe(400);
    expect(copy.read('game/tuning.json')).toBe(before);
  });

  test('reloads a saved level around the player, and keeps the last good one through a mistake', async () => {
    const stood = await place();

    await copy.edit('game/level.json', '-30]', '-30], [5, 0, -30]');
    await until('retake.entities("engine.Transform").length === 3');
    expect([await tick(), await place()]).toEqual([0, stood]);

    await page.evaluate('retake.step(5).then(() => retake.seek(0))');
    expect(await place()).toEqual(stood);

    await game.step(5);
    await copy.edit('game/level.json', ']]', ']');
    await until('retake.fault');
    expect(await banner()).toMatch(/level was not loaded[\s\S]*JSON/);
    await game.step(5);
    expect(await tick()).toBe(10);

    await page.evaluate('client.start({})');
    expect(await game.entities('engine.Transform')).toHaveLength(3);
    await copy.edit('game/level.json', ', [5, 0, -30]', ']');
    await until('retake.entities("engine.Transform").length === 2');
  });

  test('reloads a level that is built from code, when a save moves something', async () => {
    await game.step(5);
    await copy.edit('game/sim.ts', 'Transform, { position }', 'Transform, { position, scale: [1, 2, 1] }');
    await until('retake.tick === 0');
    expect((await walker())['engine.Transform'].scale).toEqual([1, 2, 1]);
  });

  test('retakes a span through saved code, with the earlier take as a ghost', async () => {
    async function ghostPixels() {
      const { data } = PNG.sync.read(await withMeshes(page, () => page.screenshot()));
      let count = 0;
      for (let at = 0; at < data.length; at += 4) if (data[at + 1] > 170 && data[at + 2] > data[at] + 50) count++;
      return count;
    }

    await page.evaluate('client.start({})');
    await game.step(150);
    const present = await game.hash();
    await page.evaluate(`import("${TOOLS}/retake/ghosts.ts").then(({ Ghosts }) => void new Ghosts(host))`);
    await page.evaluate('host.controller.startRetake(30, 120)');
    await page.addStyleTag({ content: '.retake-notices, .retake-screen { display: none !important }' });
    await game.step(90);
    const withoutGhost = await ghostPixels();

    await save('stride.ts', 'speed * dt', 'speed * dt * 2');
    await game.step(90);
    expect((await place())[0]).toBeCloseTo(3.5);
    expect((await ghostPixels()) - withoutGhost).toBeGreaterThan(150);

    await page.evaluate('retake.change({ kind: "tuning", tuning: "tiny.Walk", field: "speed", value: 0.5 })');
    await until('host.controller.retake.takes.length === 3');
    const takes = await page.evaluate('host.controller.retake.takes.map(({ timeline, tracks, ...row }) => row)');
    expect(takes).toMatchObject([
      { label: 'as recorded', difference: null, outcome: 'playing', costs: [{ name: 'walk' }] },
      { label: 'new code', difference: { tick: 31, field: 'engine.Transform.position', entity: 1 } },
      { label: 'tiny.Walk.speed = 0.5', difference: { tick: 31 } },
    ]);

    await game.step(91);
    expect(await tick()).toBe(30);
    await page.evaluate('retake.change({ kind: "tuning", tuning: "tiny.Walk", field: "speed", value: null })');
    await page.evaluate('host.controller.stopRetake()');
    expect(await game.hash()).toBe(present);
  });

  test('keeps a take when the player takes over from it', async () => {
    await page.evaluate('host.controller.startRetake(30, 120).then(() => retake.seek(90))');
    const taken = await game.hash();

    await page.evaluate('host.controller.takeOver()');
    expect((await place())[0]).toBeCloseTo(2.5);
    await game.step(10);
    await page.evaluate('retake.seek(90)');
    expect([await game.hash(), await page.evaluate('host.controller.timeline.lastTick')]).toEqual([taken, 100]);
    await save('stride.ts', 'dt * 2', 'dt');
  });

  test('plays the recording after a seek, until the player moves', async () => {
    await page.evaluate('client.botPlays = false; retake.seek(10)');
    await game.step(10);
    expect(await page.evaluate('host.controller.timeline.lastTick')).toBe(100);

    await page.keyboard.down('KeyA');
    await game.step(5);
    await page.keyboard.up('KeyA');
    expect(await page.evaluate('host.controller.timeline.lastTick')).toBe(25);
    expect((await place())[0]).toBeCloseTo(15 / 60);
  });

  test('plays a dropped level, and an exported replay of it', async () => {
    await drop('mine.json', '{ "blocks": [] }');
    await until('client.options.level');
    await page.evaluate('client.botPlays = true; retake.step(20)');
    await page.evaluate('retake.change({ kind: "spawn", prefab: "block", at: [1, 2, 3] })');
    await game.step(20);
    const hash = await game.hash();
    const replay = await page.evaluate(
      `import("${TOOLS}/files/open-file.ts").then(async (tools) => (await tools.exportReplay(host)).text())`,
    );

    await drop('cut.replay', replay.slice(0, -40));
    await until('retake.fault');
    expect(await banner()).toContain('cut.replay: this replay is damaged: it is cut short');
    expect(await game.hash()).toBe(hash);

    await page.evaluate('client.botPlays = false');
    await drop('whole.replay', replay);
    await until('retake.tick === 0');
    await game.step(40);
    expect([await game.hash(), await page.evaluate('host.controller.timeline.divergedAt')]).toEqual([hash, null]);
  });

  test('pauses with a message in a production build too', async () => {
    const root = `${copy.home}/game`;
    await copy.edit('game/walk.ts', '+= 1;', '+= 1; if (world.tick === 3) throw new Error("<b>Out of road.</b>");');
    await build({
      configFile: false,
      root,
      logLevel: 'error',
      plugins: [retake()],
      resolve: { alias: sourceAliases() },
    });
    const server = await serveFolders({ '/': `${root}/dist` });
    onTestFinished(() => server.close());

    const built = await openGame(browser, `${server.url}?quality=low&backend=webgl2`, { meshes: false });
    expect(await built.page.locator('.retake-fault').innerText()).toMatch(
      /"walk" failed\s+<b>Out of road.<\/b>\s+Paused at tick 3\./,
    );
    expect(await built.page.evaluate('[retake.tick, client.paused]')).toEqual([3, true]);
    await built.page.close();
  });
});

describe('Overrun', () => {
  beforeAll(() =>
    open(
      {
        game: 'game',
        'assets/levels': 'assets/levels',
        'assets/models': 'assets/models',
        'assets/tuning.json': 'assets/tuning.json',
      },
      'scenario=range',
    ),
  );
  afterAll(close);

  test("swaps in the tutorial's dash, step by step, and keeps the match", async () => {
    const tutorial = readFileSync(`${projectRoot}docs/overrun/add-a-dash.md`, 'utf8');
    const [first, second] = Array.from(tutorial.matchAll(/```ts\n([\s\S]*?)```/g), ([, code]) => code);
    const player = async () => (await game.entities('game.Player'))[0];
    const speed = async () => Math.hypot(...(await player())['engine.Character'].velocity);

    async function tapSprint() {
      await page.keyboard.press('ShiftLeft');
      await game.step(1);
    }

    await page.keyboard.down('KeyW');
    await game.step(20);
    const before = await player();
    await copy.write('game/mods/my-dash.ts', first);
    await expect.poll(() => page.evaluate('retake.setMods(["my-dash"]).then(() => true, () => false)')).toBe(true);
    expect(await player()).toEqual(before);

    await tapSprint();
    expect(await speed()).toBeGreaterThan(15);

    await copy.write('game/mods/my-dash.ts', second);
    const tune = 'retake.change({ kind: "tuning", tuning: "my.Dash", field: "speed", value: 30 })';
    await expect.poll(() => page.evaluate(`${tune}.then(() => true, () => false)`)).toBe(true);
    await tapSprint();
    expect(await speed()).toBeGreaterThan(25);
    await game.step(29);
    await tapSprint();
    expect(await speed()).toBeLessThan(10);

    expect(await tick()).toBe(52);
    expect(await page.locator('#game .hud').count()).toBe(1);
    expect(game.errors).toEqual([]);
  });
});
