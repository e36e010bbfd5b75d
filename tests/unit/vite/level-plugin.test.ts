// A level that is imported with `?level` finds its models in a build, in Node and under the dev server.

import { mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { loadModel } from '../../../engine/model/load-model.ts';
import { levelPlugin } from '../../../engine/vite/level-plugin.ts';
import { build as buildGltf } from '../model/model-files.ts';

const square = buildGltf((gltf) => gltf.root({ mesh: gltf.square() }));
const MODELS = ['models/statue.glb', '..\\shared kit\\arch.gltf'];

function project(models = MODELS) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'retake-level-')));
  onTestFinished(() => rmSync(root, { recursive: true }));

  const prefabs = models.map((model, index) => `"p${index}": ${JSON.stringify({ model })},`);
  const files = {
    'main.js': "export { default } from './levels/yard.json?level';",
    'levels/yard.json': `\uFEFF{ // A yard\r\n"prefabs": {\r\n${prefabs.join('\r\n')}\r\n} }`,
    'levels/models/statue.glb': square.glb(),
    'levels/models/unused.glb': square.glb(),
    'shared kit/arch.gltf': square.gltf('data/arch.bin'),
    'shared kit/data/arch.bin': square.data,
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return { configFile: false, root, base: './', logLevel: 'silent', plugins: [levelPlugin()] } as const;
}

function bundle(config, options = {}) {
  const rolldownOptions = { input: join(config.root, 'main.js'), preserveEntrySignatures: 'strict' };
  return build({
    ...config,
    build: { rolldownOptions: { ...rolldownOptions, output: { entryFileNames: 'main.mjs' } }, ...options },
  });
}

const importLevel = async (folder) => (await import(pathToFileURL(join(folder, 'main.mjs')).href)).default;

async function expectModels(base) {
  for (const path of MODELS) expect((await loadModel(path, { base })).bounds.max).toEqual([1, 1, 0]);
}

test('a build ships the models that it names, with their side files, and can be moved', async () => {
  const config = project();
  const moved = join(config.root, 'moved');
  await bundle(config);
  renameSync(join(config.root, 'dist'), moved);
  for (const source of ['levels', 'shared kit']) rmSync(join(config.root, source), { recursive: true });

  const { name, text, url } = await importLevel(moved);
  expect([name, text.includes('// A yard')]).toEqual(['yard.json', true]);
  expect(readdirSync(moved, { recursive: true }).join()).not.toContain('unused');
  await expectModels(url);
});

test('a build for Node reads them where they lie', async () => {
  const config = project();
  await bundle(config, { ssr: true });

  await expectModels((await importLevel(join(config.root, 'dist'))).url);
});

test('the dev server serves them', async () => {
  const server = await createServer({ ...project(), server: { host: '127.0.0.1', port: 0, watch: null } });
  onTestFinished(() => server.close());
  await server.listen();

  const [origin] = server.resolvedUrls.local;
  const code = async (path) => (await fetch(new URL(path, origin))).text();
  const [, levelModule] = /from "(.*)"/.exec(await code('main.js'));
  const [, urlModule] = /import url from "(.*)"/.exec(await code(levelModule));
  const [, url] = /export default "(.*)"/.exec(await code(urlModule));
  await expectModels(new URL(url, origin).href);
});

test.each([
  ['models/statu.glb', /yard\.json, line 4: Cannot load ".*statu\.glb": there is no such file/],
  ['C:\\Users\\Ann\\statue.glb', /yard\.json, line 4: .* cannot ship\. Give its path relative to the level/],
])('a build fails for the model %s, with the line', async (model, message) => {
  await expect(bundle(project([MODELS[0], model]))).rejects.toThrow(message);
});
