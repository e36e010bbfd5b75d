// The same sources give the same stamp however they are loaded, and any change to the rules gives another.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { defineTuning } from '../../../engine/ecs/component.ts';
import { f32 } from '../../../engine/ecs/fields.ts';
import { stampOf } from '../../../engine/net/stamp.ts';
import { defineSim, defineSystem } from '../../../engine/sim/rules/definition.ts';
import { levelPlugin } from '../../../engine/vite/level-plugin.ts';
import { stampPlugin } from '../../../engine/vite/stamp-plugin.ts';
import { sim as overrunHeadless } from '../../../game/overrun.ts';

const FILES = {
  // Enough of the engine to declare a game with.
  'engine.js': `export const defineSim = (definition) => definition;
    export const mods = (modules) => [Object.assign({ name: 'dash' }, ...Object.values(modules).map(({ mod }) => mod))];`,
  'sim.ts': `import { defineSim as declare, mods } from 'retake-engine';
    import type { Look } from './view.ts';
    import { move } from './rules/index';
    import yard from './yard.json?level';
    import tuning from './tuning.json?raw';
    export const sim = declare({
      name: 'yard', tick: { move: [move] }, scenarios: { yard: () => yard }, tuning: { values: JSON.parse(tuning) },
      mods: mods(import.meta.glob(['./mods/*.ts', '!./mods/*.view.ts'], { eager: true })),
    });`,
  'game.ts': `import { defineSim, mods } from 'retake-engine';
    import { sim as headless } from './sim.ts';
    export { view } from './view.ts';
    export const sim = defineSim({ ...headless, mods: mods(import.meta.glob('./mods/*.ts', { eager: true })) });`,
  'rules/index.ts': "export * from './move.ts';",
  'rules/move.ts': "import { speed } from '@/speed.ts';\nexport const move = { name: 'move', run: () => speed() };",
  'speed.ts': 'export const speed = () =>\n  6;\n',
  'mods/dash.ts': "export const mod = { add: { move: [{ name: 'dash', run: () => 3 }] } };",
  'mods/dash.view.ts': 'export const mod = { view: { color: 1 } };',
  'view.ts': 'export type Look = 1;\nexport const view = 1;',
  'yard.json': '{\n"width": 10\n}',
  'tuning.json': '{ "Moves": { "speed": 6 } }',
};

function project(edit = (_path, text) => text, more = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'retake-stamp-')));
  onTestFinished(() => rmSync(root, { recursive: true }));

  for (const [path, text] of Object.entries({ ...FILES, ...more })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), edit(path, text));
  }
  const resolve = { alias: { 'retake-engine': join(root, 'engine.js'), '@': root } };
  return { configFile: false, root, logLevel: 'silent', resolve, plugins: [levelPlugin(), stampPlugin()] } as const;
}

async function built(config, entry = 'game.ts', options = {}) {
  const input = join(config.root, entry);
  const rolldownOptions = { input, preserveEntrySignatures: 'strict', output: { entryFileNames: 'out.mjs' } };

  await build({ ...config, build: { rolldownOptions, ...options } });
  return stampOf((await import(pathToFileURL(join(config.root, 'dist/out.mjs')).href)).sim);
}

const differences = (one, other) => Object.keys(one).filter((part) => one[part] !== other[part]);

test('a minified page, a headless bundle and the dev server agree, whatever the folder and line endings', async () => {
  const stamp = await built(project());
  const onWindows = project((_path, text) => text.replaceAll('\n', '\r\n'));
  const server = await createServer({ ...project(), server: { middlewareMode: true, ws: false, watch: null } });
  onTestFinished(() => server.close());

  expect(await built(onWindows, 'sim.ts', { ssr: true })).toEqual(stamp);
  expect(stampOf((await server.ssrLoadModule('/game.ts')).sim)).toEqual(stamp);
});

test.each([
  ['speed.ts', '6', '7', ['code']],
  ['mods/dash.ts', '3', '4', ['code']],
  ['yard.json', '10', '11', ['level']],
  ['tuning.json', '6', '7', ['tuning']],
  ['sim.ts', "name: 'yard'", "name: 'park'", ['game', 'code']],
  ['game.ts', '...headless,', '...headless, outcome: () => "won",', ['code']],
  ['mods/dash.view.ts', 'view:', 'cleanUp:', ['code']],
  ['mods/dash.view.ts', '1', '2', []],
  ['view.ts', 'view = 1', 'view = 2', []],
])('in %s, %s becoming %s changes %j', async (file, from, to, parts) => {
  const edited = project((path, text) => (path === file ? text.replace(from, to) : text));

  expect(differences(await built(project()), await built(edited))).toEqual(parts);
});

test.each([
  ['yard.gltf', ['level']],
  ['yard.bin', ['level']],
  ['yard.level.json', ['level']],
  ['rock.bin', ['code']],
])('a change of %s, for a glTF level and an imported model, changes %j', async (file, parts) => {
  const more = {
    'sim.ts': `${FILES['sim.ts'].replace('yard.json', 'yard.gltf')} import './rock.gltf?model';`,
    'yard.gltf': '{ "buffers": [{ "uri": "yard.bin" }] }',
    'yard.level.json': '{ "gltf": "yard.gltf" }',
    'rock.gltf': '{ "buffers": [{ "uri": "rock.bin" }] }',
    'yard.bin': '1',
    'rock.bin': '1',
  };
  const stamp = (edit?) => built(project(edit, more), 'sim.ts', { ssr: true });

  expect(differences(await stamp(), await stamp((path, text) => (path === file ? `${text} ` : text)))).toEqual(parts);
});

test('under the dev server, a saved helper gives the stamp that a fresh start would', async () => {
  const config = project();
  const server = await createServer({ ...config, server: { middlewareMode: true, ws: false } });
  const digests = async () => /code: ["'](\w+)/.exec((await server.transformRequest('/sim.ts')).code)[1];
  onTestFinished(() => server.close());

  const before = await digests();
  for (const path of ['/rules/index.ts', '/rules/move.ts', '/speed.ts']) await server.transformRequest(path);
  writeFileSync(join(config.root, 'speed.ts'), FILES['speed.ts'].replace('6', '7'));
  server.watcher.emit('change', join(config.root, 'speed.ts'));
  await expect.poll(digests).not.toBe(before);

  writeFileSync(join(config.root, 'speed.ts'), FILES['speed.ts']);
  server.watcher.emit('change', join(config.root, 'speed.ts'));
  await expect.poll(digests).toBe(before);
});

test("Overrun's page and its headless rules have one stamp", async () => {
  const { sim } = await import('../../../game/game.ts');

  expect(sim.mods.some(({ view }) => view)).toBe(true);
  expect(stampOf(sim)).toEqual(stampOf(overrunHeadless));
});

test('without the plugin, the names of systems and the defaults of tuning still tell games apart', () => {
  const game = (name) => defineSim({ tick: { move: [defineSystem(name, () => {})] }, scenarios: { empty() {} } });

  defineTuning('stamp.Moves', { speed: f32(6) });
  const stamp = stampOf(game('walk'));
  expect(differences(stamp, stampOf(game('walk')))).toEqual([]);
  expect(differences(stamp, stampOf(game('run')))).toEqual(['code']);

  defineTuning('stamp.Moves', { speed: f32(7) });
  expect(differences(stamp, stampOf(game('walk')))).toEqual(['tuning']);
});
