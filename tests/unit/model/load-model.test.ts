// The loader reads every kind of glTF content, from disk, from a server and from dropped files.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadModel } from '../../../engine/model/load-model.ts';
import { type Expected, findMismatches } from '../../models/expected.ts';
import { FIXTURE_KINDS, writeFixtures } from '../../models/fixtures.ts';
import { repeat, SQUARE } from '../../models/gltf-builder.ts';
import { png } from '../../models/images.ts';
import { build, loadBuilt, loadFiles, rounded } from './model-files.ts';

const folder = mkdtempSync(join(tmpdir(), 'retake-models-'));
let table: Record<string, Expected>;

const pathOf = (kind: string) => Object.keys(table).find((path) => path.startsWith(`${kind}/`)) as string;
const load = (kind: string) => loadModel(join(folder, pathOf(kind)));
const primitiveOf = async (kind: string) => (await load(kind)).meshes[0].primitives[0];

beforeAll(async () => {
  table = await writeFixtures(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('geometry', () => {
  it.each(FIXTURE_KINDS)('gives the expected counts and bounds: %s', async (kind) => {
    expect(findMismatches(await load(kind), table[pathOf(kind)])).toEqual([]);
  });

  it('notices when a model differs from what is expected', async () => {
    const wrong = { ...table[pathOf('linear clip')], skinJointCounts: [3] };
    const facts = findMismatches(await load('draco'), wrong).map((line) => line.split(':')[0]);

    expect(facts).toEqual([
      'triangles',
      'joint counts',
      'clip names',
      'clip durations',
      'bounds',
      'required extensions',
    ]);
  });

  it('keeps the winding of strips and fans', async () => {
    expect([...(await primitiveOf('strip')).indices]).toEqual([0, 2, 1, 2, 3, 1]);
    expect([...(await primitiveOf('fan')).indices]).toEqual([2, 3, 0, 3, 1, 0]);
  });

  it('makes face normals, and widens colours to four floats', async () => {
    expect(rounded((await primitiveOf('no indices or normals')).normals)).toEqual(repeat([0, 0, 1], 6));
    expect(rounded((await primitiveOf('vertex colours')).colors)).toEqual(repeat([0, 0.7059, 0, 1]));
  });

  it('makes tangents of glTF handedness, and splits vertices where the UVs mirror', async () => {
    const tangentsFor = async (uvs: number[]) => {
      const model = await loadBuilt((gltf) => {
        const material = gltf.material([1, 1, 1, 1], { normalTexture: { index: gltf.texture(png([0, 0, 0, 0])) } });
        gltf.root({ mesh: gltf.square({ material }, { TEXCOORD_0: gltf.accessor('VEC2', uvs) }) });
      });
      return rounded(model.meshes[0].primitives[0].tangents);
    };

    expect(await tangentsFor([0, 0, 1, 0, 0, 1, 1, 1])).toEqual(repeat([1, 0, 0, 1]));
    expect(await tangentsFor([0, 0, 1, 0, 0, 1, 0, 0])).toEqual([
      ...repeat([1, 0, 0, 1], 3),
      ...repeat([0, 1, 0, -1], 3),
    ]);
  });

  it('marks a part under a negative scale as mirrored', async () => {
    expect((await load('negative scale')).levels[0].parts[0].mirrored).toBe(true);
    expect((await load('double-sided')).levels[0].parts[0].mirrored).toBe(false);
  });

  it('keeps the four strongest of eight joint weights', async () => {
    const model = await loadBuilt((gltf) => {
      const skin = gltf.add('skins', { joints: Array.from({ length: 6 }, () => gltf.root({})) });
      const attributes = {
        JOINTS_0: gltf.accessor('VEC4', new Uint8Array(repeat([0, 1, 2, 3]))),
        JOINTS_1: gltf.accessor('VEC4', new Uint8Array(repeat([4, 5, 0, 0]))),
        WEIGHTS_0: gltf.accessor('VEC4', repeat([0.2, 0.1, 0.2, 0.2])),
        WEIGHTS_1: gltf.accessor('VEC4', repeat([0.1, 0.2, 0, 0])),
      };
      gltf.root({ mesh: gltf.square({}, attributes), skin });
    });
    const { joints, weights } = model.meshes[0].primitives[0];

    expect(rounded(joints)).toEqual(repeat([0, 5, 2, 3]));
    expect(rounded(weights)).toEqual(repeat([0.25, 0.25, 0.25, 0.25]));
  });

  it('repairs zero normals and zero-scale matrices, and skips lines, other scenes and lights', async () => {
    const model = await loadBuilt((gltf) => {
      gltf.require('KHR_lights_punctual');
      gltf.root({ mesh: gltf.square({}, { NORMAL: gltf.accessor('VEC3', repeat([0, 0, 0])) }) });
      gltf.root({ mesh: gltf.square({ mode: 1 }), matrix: [...repeat([0, 0, 0, 0], 3), 0, 0, 0, 1] });
      gltf.add('scenes', { nodes: [gltf.add('nodes', { mesh: 0, translation: [5, 0, 0] })] });
    });

    expect(model.levels[0].parts).toHaveLength(1);
    expect(rounded(model.meshes[0].primitives[0].normals)).toEqual(repeat([0, 1, 0]));
    expect(model.nodes[1].rotation).toEqual([0, 0, 0, 1]);
  });
});

describe('materials', () => {
  it('reads every map with its sampler, UV set and strength', async () => {
    const { materials, images } = await loadBuilt((gltf) => {
      const [packed, bumps] = [1, 2].map((width) =>
        gltf.texture(png(...new Array(width).fill([0, 0, 0, 0])), { minFilter: 9985, wrapT: 33071 }),
      );
      gltf.material([1, 1, 1, 1], {
        pbrMetallicRoughness: { metallicRoughnessTexture: { index: packed }, roughnessFactor: 0.25 },
        occlusionTexture: { index: packed, texCoord: 1, strength: 0.5 },
        normalTexture: { index: bumps, scale: 2 },
      });
    });
    const sampler = { wrapU: 'repeat', wrapV: 'clamp-to-edge', magFilter: 'nearest', minFilter: 'linear' };

    expect(images.map(({ width }) => width)).toEqual([1, 2]);
    expect(materials[0]).toMatchObject({
      roughness: 0.25,
      occlusionStrength: 0.5,
      normalScale: 2,
      metallicRoughnessMap: { image: 0, uvSet: 0, sampler: { ...sampler, mipmapFilter: 'nearest' } },
      occlusionMap: { image: 0, uvSet: 1 },
      normalMap: { image: 1 },
    });
  });

  it('reads the material extensions', async () => {
    const materialOf = async (kind: string) => (await load(kind)).materials[0];

    expect(rounded((await materialOf('texture transform')).baseColorMap?.transform)).toEqual([0, 0.75, 0.25, -1, 0, 0]);
    expect(rounded((await materialOf('emissive map and strength')).emissive)).toEqual([0.8, 0.8, 0.8]);
    expect(await materialOf('unlit')).toMatchObject({ unlit: true, doubleSided: false, alphaMode: 'opaque' });
    expect(await materialOf('mask')).toMatchObject({ unlit: false, alphaMode: 'mask', alphaCutoff: 0.8 });
  });

  it('tells an image by its bytes', async () => {
    expect((await load('jpeg')).images[0]).toMatchObject({ mimeType: 'image/jpeg', width: 8, height: 8 });
    expect((await load('webp')).images[0]).toMatchObject({ mimeType: 'image/webp', width: 4, height: 4 });
  });
});

describe('sources', () => {
  const oddFiles = (rename: (path: string) => string) => {
    const home = join(folder, 'odd names');
    const paths = readdirSync(home, { recursive: true, encoding: 'utf8' });
    const files = paths.filter((path) => statSync(join(home, path)).isFile());
    return Object.fromEntries(files.map((path) => [rename(path), readFileSync(join(home, path))]));
  };
  const withoutName = async (loading: ReturnType<typeof loadModel>) => ({ ...(await loading), name: '' });

  it.each([
    ['in their folder', (path: string) => `pack/hero/${path}`],
    ['flat', basename],
    ['in another case', (path: string) => path.toUpperCase()],
    ['with decomposed accents', (path: string) => path.normalize('NFD')],
  ])('gives the same model for files dropped %s', async (_, rename) => {
    expect(await withoutName(loadFiles(oddFiles(rename)))).toEqual(await withoutName(load('odd names')));
  });

  it('takes a file URL', async () => {
    expect((await loadModel(pathToFileURL(join(folder, pathOf('odd names'))))).images).toHaveLength(1);
  });

  it('prefers the side file at the stated path, and refuses to guess between others', async () => {
    const text = build((gltf) => gltf.root({ mesh: gltf.square() }));
    const files = { 'a/model.gltf': text.gltf('data.bin'), 'b/data.bin': 'wrong', 'c/data.bin': 'wrong' };

    const model = await loadFiles({ ...files, 'a/data.bin': text.data });
    expect(rounded(model.meshes[0].primitives[0].positions)).toEqual(SQUARE);
    await expect(loadFiles(files)).rejects.toThrow('"a/data.bin" could be "b/data.bin" or "c/data.bin"');
  });

  it('fetches side files beside the model only, and sees through an index page and a huge length', async () => {
    const elsewhere = build((gltf) => gltf.root({ mesh: gltf.square() }));
    const files: Record<string, Uint8Array | string> = {
      ...oddFiles((path) => `/a/${path}`),
      '/a/far.gltf': elsewhere.gltf('C:\\Users\\me\\far.bin'),
      '/a/far.bin': elsewhere.data,
      '/a/lone.gltf': elsewhere.gltf('lost.bin'),
    };
    const server = createServer((request, response) => {
      const file = files[decodeURIComponent(request.url ?? '')];

      if (request.url === '/huge.glb') response.writeHead(200, { 'content-length': 2 ** 30 }).write('glTF');
      else if (file) response.end(file);
      else response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>');
    });
    await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
    const fetchModel = (path: string) => loadModel(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);

    try {
      expect(await withoutName(fetchModel('/a/ä ❤.gltf'))).toEqual(await withoutName(load('odd names')));
      expect((await fetchModel('/a/far.gltf')).meshes).toHaveLength(1);
      await expect(fetchModel('/a/lone.gltf')).rejects.toThrow('"/a/lone.gltf": its side file "lost.bin" is missing');
      await expect(fetchModel('/none.glb')).rejects.toThrow('"/none.glb": the server has no such file');
      await expect(fetchModel('/huge.glb')).rejects.toThrow('1024 MB, over the limit of 256 MB');
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });
});
