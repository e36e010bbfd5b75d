// What is imported with `?level` and `?model` is found in a build, in Node and under the dev server.

import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gltfLevelText } from '../../../engine/level/gltf-file.ts';
import { loadModel } from '../../../engine/model/load-model.ts';
import { loadModelTriangles } from '../../../engine/model/triangles.ts';
import { serveFolders } from '../../support/serve.ts';
import { project, squareTo } from './project.ts';

const square = squareTo(1);
const importing = (path: string) => ({ 'game/main.js': `export { default } from '${path}';` });
const widthOf = async (path: string, base?: string) => (await loadModel(path, { base })).bounds.max[0];

/** A model as the level names it, its side file on disk, and that as the model names it. */
const MODELS = [
  ['..\\shared kit\\arch.gltf', 'data/arch.bin', 'data\\arch.bin'],
  ['modèles/岩.gltf', '岩 ❤.bin', encodeURIComponent('岩 ❤.bin')],
  ['rock 50%.gltf', 'rock 10%.bin', 'rock 10%.bin'],
  ['big%20rock.gltf', 'big%20rock.bin', 'big%20rock.bin'],
  ['a&b+c.gltf', 'a,b@c.bin', 'a,b@c.bin'],
  ['.\\Rock.GLTF', 'rock.bin', 'C:\\Users\\Ann\\rock.bin'],
];
const NAMED = MODELS.map(([named]) => named);

function yard(named = NAMED) {
  const prefabs = named.map((model, index) => `"p${index}": ${JSON.stringify({ model })},`);
  const game = project({
    ...importing('../levels/yard.json?level'),
    'levels/yard.json': `\uFEFF{ // A yard\r\n"gltf": "ground.glb", "prefabs": {\r\n${prefabs.join('\r\n')}\r\n} }`,
    'levels/ground.glb': square.glb(),
    'levels/unused.glb': square.glb(),
  });

  for (const [model, side, uri] of MODELS) {
    const path = `levels/${model.replaceAll('\\', '/')}`;
    game.write(path, square.gltf(uri));
    game.write(`${path}/../${side}`, square.data);
  }
  return game;
}

/** Serves the build under a sub-path with the sources gone, and gives an address as a page there would have it. */
async function published(game, address: string) {
  const server = await serveFolders({ '/a/b/': game.at('dist') });
  onTestFinished(server.close);

  for (const folder of ['game', 'levels']) rmSync(game.at(folder), { recursive: true, force: true });
  return address.replace(`${pathToFileURL(game.at('dist'))}/`, `${server.url}a/b/`);
}

describe('a JSON level', () => {
  async function expectModels(base: string) {
    for (const path of ['ground.glb', ...NAMED]) expect(await widthOf(path, base), path).toBe(1);
  }

  test('ships with its glTF, its models and their side files, and nothing else', async () => {
    const game = yard();
    const { name, text, url, ...rest } = await game.built();

    expect([name, text, rest]).toEqual(['yard.json', game.read('levels/yard.json'), {}]);
    expect(readdirSync(game.at('dist'), { recursive: true }).join()).not.toContain('unused');
    await expectModels(url);
    await expectModels(await published(game, url));
  });

  test('leaves its text out of the code with `lazy`, but only in the build of a page', async () => {
    const lazy = () => {
      const game = yard();
      game.write('game/main.js', "export { default } from '../levels/yard.json?level&lazy';");
      return game;
    };
    const game = lazy();
    const text = game.read('levels/yard.json');
    const built = await game.built();
    const url = await published(game, built.url);

    expect([built.text, game.read('dist/main.mjs').includes('A yard')]).toEqual(['', false]);
    expect(await { ...built, url }.fetchText()).toBe(text.slice(1));
    expect(await { ...built, url: `${url}.gone` }.fetchText()).toBeUndefined();
    await expectModels(url);
    expect((await lazy().built({ ssr: true })).text).toBe(text);
    expect(await (await lazy().serve()).imported()).toMatchObject({ text, source: 'levels/yard.json' });
  });

  test('reads them where they lie in a build for Node', async () => {
    await expectModels((await yard().built({ ssr: true })).url);
  });

  test('gets them from the dev server, also under a base', async () => {
    const { url, imported } = await yard().serve({ base: '/a/b/' });

    await expectModels(new URL((await imported()).url, url).href);
  });

  test('says why the dev server has no model with # in its name', async () => {
    const game = yard(['rock #2.glb']);
    game.write('levels/rock #2.glb', square.glb());
    const { url, imported } = await game.serve();

    await expect(widthOf('rock #2.glb', new URL((await imported()).url, url).href)).rejects.toThrow(/# or \?.* Rename/);
    expect(game.warnings).toEqual([expect.stringContaining('rock #2.glb')]);
  });

  test.each([
    ['statu.glb', /yard\.json, line 4: Cannot load ".*statu\.glb": there is no such file/],
    ['C:\\Users\\Ann\\statue.glb', /yard\.json, line 4: .* cannot ship\. Give its path relative to the level/],
  ])('fails the build for the model %s, with the line', async (model, message) => {
    await expect(yard([NAMED[0], model]).built()).rejects.toThrow(message);
  });

  test.each([
    ['levels/ground.glb', /yard\.json, line 2: Cannot load ".*ground\.glb"/],
    ['shared kit/data/arch.bin', /yard\.json, line 3: .*arch\.bin/],
  ])('fails the build without %s', async (file, message) => {
    const game = yard();
    rmSync(game.at(file));

    await expect(game.built()).rejects.toThrow(message);
  });
});

describe('a glTF level', () => {
  const SIDECAR = '{ "version": 2, "gltf": "my yard.gltf", "prefabs": { "rock": { "model": "rock.glb" } } }';
  const gltfYard = (more = {}) =>
    project({
      ...importing('../levels/my yard.gltf?level'),
      'levels/my yard.gltf': square.gltf('yard.bin'),
      'levels/yard.bin': square.data,
      'levels/rock.glb': squareTo(2).glb(),
      ...more,
    });

  test('is the small JSON that names it, and ships', async () => {
    const game = gltfYard();
    const { name, text, url } = await game.built();

    expect([name, text]).toEqual(['my yard.level.json', gltfLevelText('my yard.gltf')]);
    expect(await widthOf('my yard.gltf', await published(game, url))).toBe(1);
  });

  test('is its sidecar if it has one', async () => {
    const { text, url } = await gltfYard({ 'levels/my yard.level.json': SIDECAR }).built();

    expect(text).toBe(SIDECAR);
    expect(await widthOf('rock.glb', url)).toBe(2);
  });

  test('follows a side file, a sidecar that appears, what that names and its removal, under the dev server', async () => {
    const game = gltfYard();
    const { imported } = await game.serve({ watch: true });
    let level = await imported();

    // The watcher may not be ready for the first save.
    async function saving(save: () => void) {
      const before = level;
      const saveAndLook = () => {
        save();
        return imported();
      };
      await expect.poll(saveAndLook, { interval: 250 }).not.toEqual(before);
      level = await imported();
      return { isSameText: level.text === before.text, isSameRevision: level.revision === before.revision };
    }

    const moved = Buffer.from(square.data).fill(0, 0, 4);
    expect(await saving(() => game.write('levels/yard.bin', moved))).toEqual({
      isSameText: true,
      isSameRevision: false,
    });

    await saving(() => game.write('levels/my yard.level.json', SIDECAR));
    expect(level.text).toBe(SIDECAR);
    expect((await saving(() => game.write('levels/rock.glb', squareTo(3).glb()))).isSameRevision).toBe(false);

    const { revision } = level;
    await saving(() => rmSync(game.at('levels/rock.glb'), { force: true }));
    await saving(() => game.write('levels/rock.glb', squareTo(3).glb()));
    expect(level.revision, 'a file that was deleted is still watched').toBe(revision);

    await saving(() => rmSync(game.at('levels/my yard.level.json'), { force: true }));
    expect(level.text).toBe(gltfLevelText('my yard.gltf'));
  });

  test('is not offered to the page until an export in pieces has ended', async () => {
    const game = project({ ...importing('./yard.glb?level'), 'game/yard.glb': square.glb() });
    const { server, imported } = await game.serve();
    const { revision } = await imported();
    const bytes = squareTo(2).glb();

    game.write('game/yard.glb', bytes.subarray(0, 100));
    server.watcher.emit('change', game.at('game/yard.glb'));
    expect((await imported()).revision).toBe(revision);

    // The watcher drops a change that follows another so soon.
    appendFileSync(game.at('game/yard.glb'), bytes.subarray(100));
    const whole = await (await game.serve()).imported();
    await expect.poll(imported).toEqual(whole);
    expect(whole.revision).not.toBe(revision);
  });
});

describe('a model', () => {
  const rock = (more = {}) =>
    project({
      ...importing('../levels/old rock 5%.gltf?model'),
      'levels/old rock 5%.gltf': square.gltf('data/rock.bin'),
      'levels/data/rock.bin': square.data,
      ...more,
    });

  test.each<[string, (game) => Promise<string>]>([
    ['a build under a sub-path', async (game) => published(game, await game.built())],
    ['a build for Node', (game) => game.built({ ssr: true })],
    ['a page of the dev server', async (game) => (await game.serve({ base: '/a/b/' })).imported()],
    ['a test', async (game) => (await (await game.serve()).server.ssrLoadModule('/main.js')).default],
  ])('has one address for its picture and its triangles in %s', async (_place, addressIn) => {
    const address = await addressIn(rock());

    expect(await widthOf(address)).toBe(1);
    expect((await loadModelTriangles(address)).indices).toHaveLength(6);
  });

  test('fails the build if it is damaged', async () => {
    await expect(rock({ 'levels/data/rock.bin': 'cut' }).built()).rejects.toThrow(/Cannot load ".*old rock 5%\.gltf"/);
  });

  test('cannot be named by a bare path in a prefab, since that would not ship', async () => {
    const naming = (model) =>
      project({ 'game/main.js': `export default () => definePrefab('rock', { model: '${model}' });` });

    await expect(naming('rock.glb').built()).rejects.toThrow("Write import model from './rock.glb?model'");
    await expect(naming('rock').built()).resolves.toBeTypeOf('function');
  });
});
