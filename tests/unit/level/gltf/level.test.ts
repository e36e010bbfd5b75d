import { createSimulation } from 'retake-engine';
import { Joint } from 'retake-engine/physics';
import { describe, expect, test } from 'vitest';
import { loadLevel, rereadLevel } from '../../../../engine/level/reading/read-level.ts';
import { format, simOf } from '../yard.ts';
import { CUBE, FLOOR, fileOf, named, PLANE, play, read } from './scene.ts';

describe('the start', () => {
  const startOf = async (nodes) => (await loadLevel(format, fileOf(nodes))).start.at;

  test("the JSON's wins over the marker", async () => {
    const level = await read([], { fields: { player: { at: [1, 2, 3] } } });
    expect([level.start.at, level.objects.length]).toEqual([[1, 2, 3], 1]);
  });

  test('with none, it is beside what stands in the middle, and a warning tells how to mark one', async () => {
    const level = await loadLevel(format, fileOf([FLOOR, { mesh: CUBE, translation: [0, 4, 0], scale: [10, 8, 10] }]));
    const [x, y, z] = level.start.at;

    expect(y).toBe(0);
    expect(Math.max(Math.abs(x), Math.abs(z))).toBeGreaterThan(6);
    expect(level.warnings[0].text).toMatch(/has no start.*tick Include > Custom Properties/);
  });

  test('it is on the floor of a hall, and not on its roof', async () => {
    expect((await startOf([FLOOR, { ...FLOOR, name: 'Roof', translation: [0, 5, 0] }]))[1]).toBe(0);
  });

  test('it is on the level, and not on the sea around it', async () => {
    const huts = [-12, 12].map((x) => ({ mesh: CUBE, translation: [x, 1, x], scale: [2, 2, 2] }));
    const sea = { mesh: PLANE, translation: [0, -9, 0], scale: [5000, 1, 5000] };
    expect((await startOf([FLOOR, ...huts, sea]))[1]).toBe(0);
  });

  test('it is on one of two islands that lie far apart', async () => {
    const islands = [-150, 150].map((x) => ({ mesh: CUBE, translation: [x, 3, -x], scale: [6, 2, 6] }));
    expect((await startOf(islands))[1]).toBe(4);
  });

  test('a file with no ground is refused', async () => {
    await expect(startOf([{ name: 'Empty' }])).rejects.toThrow(/^yard\.gltf: it has no start, and no ground/);
  });
});

test("reading again keeps the glTF's objects, until a prefab of the level changes", async () => {
  const fields = { prefabs: { keg: { model: 'keg', colliders: [{ shape: 'sphere', radius: 1 }], mass: 5 } } };
  const level = await read([{ name: 'Keg', extras: { prefab: 'keg' } }], { fields });
  const edited = (changes) => rereadLevel(level, JSON.stringify({ ...JSON.parse(level.file.text), ...changes }));

  expect(named(edited({ objects: [{ prefab: 'block' }] }), 'Keg')).toBe(named(level, 'Keg'));
  expect(named(edited({ prefabs: { keg: { ...fields.prefabs.keg, mass: 9 } } }), 'Keg').body.mass).toBe(9);
  expect(() => edited({ gltf: 'other.glb' })).toThrow('gltf: this file is not loaded.');
});

test("the JSON's joint finds an object of the glTF, however the accent of its name is stored", async () => {
  const joints = [{ kind: 'ball', body: 'Tür'.normalize('NFD'), at: [0, 2, 0] }];
  const { world } = await play([{ name: 'Tür', mesh: CUBE, extras: { mass: 2 } }], { fields: { joints } });

  expect(world.query(Joint)).toHaveLength(1);
});

test('a glTF is decoded once for the same files, and anew for others', async () => {
  const file = fileOf([FLOOR]);
  const meshOf = async (each) => (await loadLevel(format, each)).objects[0].prefab.mesh;
  const first = await meshOf(file);

  expect(await meshOf({ ...file })).toBe(first);
  expect(await meshOf(fileOf([FLOOR]))).not.toBe(first);
});

test("the world's hash does not depend on what the file is called", async () => {
  const file = fileOf([FLOOR, { mesh: CUBE, translation: [9, 3, 9], extras: { mass: 1 } }], {
    fields: { player: { at: [0, 0, 0] } },
  });
  const renamed = {
    ...file,
    text: file.text.replace('yard.gltf', 'a/b.gltf'),
    files: [{ ...file.files[0], path: 'a/b.gltf' }],
  };
  const hashOf = async (each) => (await createSimulation(simOf(each))).hash();

  expect(await hashOf(renamed)).toBe(await hashOf(file));
});

test("the world's hash does not depend on what was read from the glTF before", async () => {
  const nodes = [
    FLOOR,
    { name: 'A', mesh: PLANE, translation: [0, 1, 0], extras: { prefab: 'thing' } },
    { name: 'B', translation: [3, 2, 0], extras: { mass: 2 }, children: [{ mesh: CUBE, translation: [0, 1, 0] }] },
  ];
  const fileWith = (thing) => fileOf(nodes, { fields: { player: { at: [0, 0, 9] }, prefabs: { thing } } });
  const hashOf = async (each) => (await createSimulation(simOf(each))).hash();
  const [shapeless, block] = [fileWith({}), fileWith({ model: 'level.block' })];
  const fresh = await hashOf(block);

  await hashOf(shapeless);
  expect(await hashOf({ ...block, files: shapeless.files })).toBe(fresh);
});

test.each([
  [{ gltf: 'yard.blend' }, 'line 1: gltf: name a .glb or .gltf file.'],
  [{ gltf: 'gone.glb' }, 'line 1: gltf: Cannot load "gone.glb": it was not among the files.'],
  [{ version: '2' }, 'version: write this as a number, without quotes.'],
  [{ version: 1 }, 'line 1: gltf: this needs "version": 2.'],
])('%j is refused', async (fields, problem) => {
  await expect(read([], { fields })).rejects.toThrow(problem);
});

test('a level that came as text alone says why its glTF is missing', async () => {
  const { name, text } = fileOf([]);
  await expect(loadLevel(format, { name, text })).rejects.toThrow('rooms and replays do not carry the files');
});
