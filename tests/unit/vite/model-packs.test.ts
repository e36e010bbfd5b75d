// Models that are imported with `?packed` come out of a build's pack exactly as they come out of their own files.

import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadModel } from '../../../engine/model/load-model.ts';
import { openPack, readModel } from '../../../engine/model/pack/read-pack.ts';
import { boxModel } from '../../../engine/model/shapes.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { writePack } from '../../../engine/tooling/write-pack.ts';
import { levelPlugin } from '../../../engine/vite/level-plugin.ts';
import { modelPacksPlugin } from '../../../engine/vite/model-packs.ts';
import { serveFolders } from '../../support/serve.ts';
import { build as buildGltf } from '../model/model-files.ts';

const square = buildGltf((gltf) => gltf.root({ mesh: gltf.square() }));
const SAMPLES = ['cast/runner.glb', 'city/bakery-9.glb', 'city/road.glb'];

function project() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'retake-pack-')));
  onTestFinished(() => rmSync(root, { recursive: true }));

  mkdirSync(join(root, 'kit'));
  writeFileSync(join(root, 'kit/100% café.gltf'), square.gltf('square.bin'));
  writeFileSync(join(root, 'kit/square.bin'), square.data);
  writeFileSync(
    join(root, 'main.js'),
    "export default import.meta.glob('./kit/*.{glb,gltf}', { eager: true, query: '?packed', import: 'default' });",
  );
  return {
    configFile: false,
    root,
    base: './',
    logLevel: 'silent',
    plugins: [modelPacksPlugin(), levelPlugin()],
  } as const;
}

/** Builds and serves the project, and returns the address of each model by its path. */
async function publish(config, outDir = join(config.root, 'dist')): Promise<Record<string, string>> {
  const input = join(config.root, 'main.js');
  const rolldownOptions = { input, preserveEntrySignatures: 'strict', output: { entryFileNames: 'main.mjs' } };
  await build({ ...config, build: { outDir, rolldownOptions } });

  const server = await serveFolders({ '/a/b/': outDir });
  onTestFinished(server.close);

  const folder = `${pathToFileURL(outDir)}/`;
  const addresses = Object.entries((await import(`${folder}main.mjs`)).default);
  return Object.fromEntries(addresses.map(([path, url]) => [path, url.replace(folder, `${server.url}a/b/`)]));
}

/** JSON has no `undefined`, and a disk's bytes are a `Buffer`. */
function plain(value) {
  if (Buffer.isBuffer(value)) return new Uint8Array(value);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map(plain);

  const fields = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(fields.map(([name, each]) => [name, plain(each)]));
}

test('a build ships one file, downloaded once, with each model as its own file gives it', async () => {
  const config = project();
  for (const path of SAMPLES)
    cpSync(join(projectRoot, 'assets/models', path), join(config.root, 'kit', basename(path)));
  const addresses = await publish(config);
  const fetching = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetching.mockRestore());

  expect(Object.keys(addresses)).toHaveLength(4);
  for (const [path, address] of Object.entries(addresses)) {
    const own = { ...(await loadModel(join(config.root, path))), name: basename(path) };
    expect(isDeepStrictEqual(await loadModel(address), plain(own)), path).toBe(true);
  }
  expect(fetching).toHaveBeenCalledTimes(1);
  expect(readdirSync(join(config.root, 'dist/assets'))).toEqual([expect.stringMatching(/^kit\.models-.+\.bin$/)]);
});

test('any numbers come back to the bit, in a new copy each time, and shared arrays stay shared', async () => {
  const onGrid = fc.integer({ min: -40_000, max: 40_000 }).map((steps) => steps / 1024);
  const floats = fc.oneof(
    fc.float32Array({ noNaN: true }),
    fc.array(onGrid).map((list) => Float32Array.from(list)),
  );

  await fc.assert(
    fc.asyncProperty(floats, fc.uint32Array(), fc.double(), async (positions, indices, roughness) => {
      const model = boxModel();
      Object.assign(model.meshes[0].primitives[0], { positions, normals: positions, indices });
      Object.assign(model.materials[0], { roughness, metallic: -0 });
      const pack = await openPack(writePack({ box: model }));

      readModel(pack, 'box').meshes[0].primitives[0].indices.fill(7);
      const copy = readModel(pack, 'box');
      expect(copy).toEqual(model);
      expect(copy.meshes[0].primitives[0].normals).toBe(copy.meshes[0].primitives[0].positions);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('an edited side file gives the pack a new address, and a damaged model fails the build', async () => {
  const config = project();
  const [before] = Object.values(await publish(config));
  const side = join(config.root, 'kit/square.bin');
  const bytes = readFileSync(side);

  bytes.writeFloatLE(-3, 0);
  writeFileSync(side, bytes);
  const [after] = Object.values(await publish(config, join(config.root, 'again')));
  expect(basename(after)).not.toBe(basename(before));
  expect((await loadModel(after)).bounds.min[0]).toBe(-3);

  writeFileSync(join(config.root, 'kit/cut.glb'), square.glb().subarray(0, 40));
  await expect(publish(config)).rejects.toThrow(/Cannot load ".*cut\.glb"/);
});

test('a damaged pack and an unknown model are named, and a failed download is tried again', async () => {
  const config = project();
  const [address] = Object.values(await publish(config));
  const file = join(config.root, 'dist/assets', basename(new URL(address).pathname));
  const bytes = readFileSync(file);

  writeFileSync(file, bytes.subarray(0, 100));
  await expect(loadModel(address)).rejects.toThrow('Cannot load "100% café.gltf": its pack is damaged.');

  writeFileSync(file, bytes);
  expect((await loadModel(address)).bounds.max).toEqual([1, 1, 0]);
  await expect(loadModel(address.replace(/#.*/, '#no.glb'))).rejects.toThrow(/"no.glb": its pack has no such model/);
});

test("a pack loads under an app's own scheme", async () => {
  const pack = writePack({ 'box.glb': boxModel([2, 2, 2]) });
  const fetching = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(pack));
  onTestFinished(() => fetching.mockRestore());

  expect((await loadModel('app://game/assets/kit.models-1.bin#box.glb')).bounds.max).toEqual([1, 1, 1]);
  expect(String(fetching.mock.calls[0][0])).toBe('app://game/assets/kit.models-1.bin');
});

test('in Node the address is the file itself, and loads', async () => {
  const config = project();
  writeFileSync(join(config.root, 'kit/own.glb'), square.glb());
  const server = await createServer({ ...config, server: { middlewareMode: true, ws: false, watch: null } });
  onTestFinished(() => server.close());

  const addresses = Object.values((await server.ssrLoadModule('/main.js')).default);
  expect(addresses).toEqual(
    ['100% café.gltf', 'own.glb'].map((name) => `${pathToFileURL(join(config.root, 'kit', name))}`),
  );
  expect((await loadModel(addresses[0])).bounds.max).toEqual([1, 1, 0]);
});
