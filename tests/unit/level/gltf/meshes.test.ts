import fc from 'fast-check';
import { mat4, quat, vec3 } from 'gl-matrix';
import { Appearance, Transform } from 'retake-engine';
import { defineLevelFormat, definePrefab, levelOf, Value } from 'retake-engine/level';
import { NavPoint } from 'retake-engine/nav';
import { describe, expect, test, vi } from 'vitest';
import { modelTriangles } from '../../../../engine/model/triangles.ts';
import { Coin } from '../yard.ts';
import { CUBE, groundAt, named, PLANE, play, read, turned } from './scene.ts';

const kindsOf = ({ prefab }) => prefab.solids.map(({ kind }) => kind);

describe('colliders', () => {
  test.each([
    ['Rock', {}, ['mesh'], true],
    ['Rock', { collider: 'hull' }, ['hull'], true],
    ['Rock', { collider: ' Box' }, ['box'], true],
    ['Rock', { collider: 'none' }, [], true],
    ['Rock', { collider: 0 }, [], true],
    ['Rock', { mass: 3 }, ['hull'], true],
    ['Rock-col', { mass: 3 }, ['hull'], true],
    ['Rock-convcol', {}, ['hull'], true],
    ['Rock-convcol.001', {}, ['hull'], true],
    ['Rock-convcol', { collider: 'box' }, ['box'], true],
    ['Rock-colonly.012', {}, ['mesh'], false],
    ['Rock-ConvColOnly', {}, ['hull'], false],
    ['Rock-colonly-not', {}, ['mesh'], true],
  ])('%s with %j has %j, and is seen: %s', async (name, extras, kinds, isSeen) => {
    const rock = named(await read([{ name, mesh: CUBE, extras }]), name);
    expect([kindsOf(rock), rock.prefab.model !== undefined]).toEqual([kinds, isSeen]);
  });

  test("an object's property wins over its mesh's, and that over its parent's", async () => {
    const children = [
      { name: 'own', mesh: CUBE, extras: { collider: 'mesh' } },
      { name: 'of mesh', mesh: CUBE },
      { name: 'of parent', mesh: PLANE },
    ];
    const parent = { extras: { collider: 'none', tint: '#102030' }, children };
    const level = await read([parent], { meshExtras: { collider: 'box' } });

    expect(children.map(({ name }) => kindsOf(named(level, name)))).toEqual([['mesh'], ['box'], []]);
    expect(named(level, 'own').tint).toBe('#102030');
  });

  test("an empty's ending holds for the meshes below it, and a mesh's only for itself", async () => {
    const level = await read([
      { name: 'Walls-colonly', children: [{ name: 'a', mesh: CUBE }] },
      { name: 'Proxy-colonly', mesh: CUBE, children: [{ name: 'b', mesh: CUBE }] },
    ]);
    expect(['a', 'b'].map((name) => Boolean(named(level, name).prefab.model))).toEqual([false, true]);
  });

  test.each([{ collider: 'hull' }, { collider: 'box' }, { mass: 1 }])(
    'a flat mesh with %j is solid',
    async (extras) => {
      const { world } = await play([{ mesh: PLANE, translation: [3, 2, 0], extras }]);
      expect(groundAt(world, 3.1, 0.2)).toBeCloseTo(2, 1);
    },
  );
});

describe('transforms', () => {
  const number = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
  const factor = fc.tuple(number(0.2, 3), fc.boolean()).map(([size, isMirrored]) => (isMirrored ? -size : size));
  const angle = fc.oneof(number(-180, 180), fc.constantFrom(0, 90, -90, 180));
  const transform = fc.record({
    translation: fc.tuple(number(-9, 9), number(-9, 9), number(-9, 9)),
    rotation: fc.tuple(angle, angle, angle).map((angles) => quat.fromEuler([], ...angles)),
    scale: fc.tuple(factor, factor, factor),
  });
  const matrixOf = ({ rotation, translation, scale }) =>
    mat4.fromRotationTranslationScale([], rotation, translation, scale);

  test('under any parent, mirrored or sheared, a mesh is where glTF puts it and faces outwards', async () => {
    const property = fc.asyncProperty(transform, transform, async (parent, child) => {
      const { at, rotation, scale, prefab } = named(
        await read([{ ...parent, children: [{ ...child, name: 'it', mesh: CUBE }] }]),
        'it',
      );
      const toWorld = matrixOf({ translation: at, rotation, scale });
      const toCube = mat4.invert([], mat4.multiply([], matrixOf(parent), matrixOf(child)));
      const { positions, indices } = modelTriangles(prefab.mesh);
      const pointAt = (corner) => vec3.transformMat4([], positions.subarray(indices[corner] * 3), toWorld);

      for (let first = 0; first < indices.length; first += 3) {
        const [a, b, c] = [first, first + 1, first + 2].map(pointAt);
        const normal = vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a));

        for (const part of vec3.transformMat4([], a, toCube)) expect(Math.abs(part)).toBeCloseTo(0.5, 2);
        expect(vec3.dot(normal, vec3.sub([], a, at))).toBeGreaterThan(0);
      }
      expect(prefab.solids[0].positions).toEqual(positions);
    });
    await fc.assert(property, { seed: 16, numRuns: 40 });
  });

  test('a matrix keeps its shear', async () => {
    const matrix = [4, 2, 0, 0, 0, 1, 0, 0, 0, 0, 4, 0, 0, 3, 0, 1];
    const { world } = await play([{ mesh: CUBE, matrix }]);

    expect([-1, 1].map((x) => groundAt(world, x, 0.3))).toEqual([expect.closeTo(3, 3), expect.closeTo(4, 3)]);
  });

  test('a mesh that is flattened stays, and one that is scaled to nothing is left out with a warning', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { world } = await play([
      { name: 'Flat', mesh: CUBE, translation: [0, 2, 0], scale: [2, 0, 2] },
      { name: 'Gone', mesh: CUBE, translation: [5, 2, 0], scale: [0, 0, 0] },
    ]);

    expect([0.3, 5].map((x) => groundAt(world, x, 0.1))).toEqual([expect.closeTo(2, 3), expect.closeTo(0, 3)]);
    expect(console.warn).toHaveBeenCalledWith('yard.gltf, object "Gone": its scale is 0, so it is left out.');
  });
});

describe('copies', () => {
  test('linked copies, instances of a collection and GPU instances share one model and one collider', async () => {
    const arch = (name, x) => ({ name, translation: [x, 0, 0], children: [{ name: 'Post', mesh: CUBE }] });
    const copies = [
      [1, 0, 0],
      [2, 0, 0],
    ];
    const { objects } = await read([
      { name: 'Linked', mesh: CUBE, rotation: turned(1, 33), scale: [1, 2, 3] },
      arch('Arch', 4),
      arch('Arch.001', 8),
      { name: 'Stone', mesh: CUBE, translation: [0, 5, 0], copies },
    ]);

    expect(objects.map(({ name, at }) => `${name} ${at}`)).toEqual([
      'Arch.001/Post 8,0,0',
      'Arch/Post 4,0,0',
      'Floor 0,-0.5,0',
      'Linked 0,0,0',
      'Stone (2) 1,5,0',
      'Stone (3) 2,5,0',
    ]);
    expect(new Set(objects.flatMap(({ prefab }) => [prefab.model, prefab.mesh, prefab.solids[0]])).size).toBe(3);
  });

  test('each GPU instance of a loose object or of a prefab is one of its own', async () => {
    const copies = [1, 3, 5].map((x) => [x, 1, 0]);
    const { world } = await play([
      { mesh: CUBE, copies, extras: { mass: 2 } },
      { mesh: CUBE, copies, translation: [0, 0, 4], extras: { prefab: 'coin' } },
    ]);

    expect([world.query(Coin).length, world.query(Appearance).length]).toEqual([3, 6]);
  });
});

describe('objects of several meshes', () => {
  test('the meshes below a loose object fall with it, each with a collider', async () => {
    const legs = [-1, 1].map((x) => ({ mesh: CUBE, translation: [x, 0.5, 0] }));
    const top = { mesh: CUBE, translation: [0, 1.1, 0], scale: [3, 0.2, 1], extras: { collider: 'box' } };
    const match = await play([
      { name: 'Table', translation: [0, 2, 0], extras: { mass: 30 }, children: [...legs, top] },
    ]);
    const table = named(levelOf(match.world), 'Table');

    for (let tick = 0; tick < 90; tick++) match.step();
    expect(kindsOf(table)).toEqual(['hull', 'hull', 'box']);
    expect(table.prefab.mesh.bounds.max).toEqual([1.5, expect.closeTo(1.2), 0.5]);
    expect(match.world.store(Transform).position.y(match.world.first(Appearance))).toBeCloseTo(0, 1);
  });

  test('meshes on and below a prefab stand in for it, unless they ask for a collider', async () => {
    const children = [
      { name: 'Preview', mesh: CUBE },
      { name: 'Plinth', mesh: CUBE, extras: { collider: 'box' } },
    ];
    const { objects } = await read([{ name: 'Coin', mesh: CUBE, extras: { prefab: 'coin' }, children }]);

    expect(objects.map(({ name, prefab }) => `${name} ${prefab.origin}`)).toEqual([
      'Coin game',
      'Floor gltf',
      'Plinth gltf',
    ]);
  });

  test.each([
    ['-col', { name: 'Pad-col', mesh: CUBE }, undefined, ['mesh']],
    ['-convcol', { name: 'Pad-convcol', mesh: CUBE }, undefined, ['hull']],
    ['its mesh data', { name: 'Pad', mesh: CUBE }, { collider: 'box' }, ['box']],
    ['its parent', { extras: { collider: 'box' }, children: [{ name: 'Pad', mesh: CUBE }] }, undefined, ['box']],
    ['only what is above the prefab', { name: 'Pad', mesh: CUBE }, undefined, []],
  ])('below a prefab, a mesh that has its collider from %s', async (_, child, meshExtras, kinds) => {
    const post = { extras: { prefab: 'post' }, children: [child] };
    const { objects } = await read([{ extras: { collider: 'hull' }, children: [post] }], { meshExtras });
    const pads = objects.filter(({ name }) => name.startsWith('Pad'));

    expect(pads.map(({ prefab }) => prefab.generateCollider)).toEqual(kinds);
  });

  test('a prefab with no shape of its own takes the mesh that it is put on', async () => {
    const lava = definePrefab('lava', {
      values: { heat: Value.number(1) },
      spawn: ({ world, entity }) => world.add(entity, Coin),
    });
    const pool = { mesh: CUBE, translation: [0, 1, 0], extras: { prefab: 'lava', heat: 7 } };
    const { world } = await play([pool], {}, defineLevelFormat({ prefabs: [lava] }));

    expect(levelOf(world).objectsOf(lava)[0].values).toEqual({ heat: 7 });
    expect(world.has(world.first(Coin), Appearance)).toBe(true);
    expect(groundAt(world, 0.1, 0.2)).toBeCloseTo(1.5, 3);
  });
});

describe('size', () => {
  test('the abyss lies below the lowest collider, wherever its origin is', async () => {
    const level = await read([{ mesh: CUBE, scale: [1, 200, 1] }]);
    expect(level.abyssHeight).toBeCloseTo(-130);
  });

  test('a backdrop of kilometres neither stops the navigation bake nor closes a door', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const walls = [-10.7, 10.7].map((x) => ({ mesh: CUBE, translation: [x, 1.5, 0], scale: [20, 3, 1] }));
    const far = [
      { mesh: PLANE, translation: [0, -5, 0], scale: [90_000, 1, 90_000] },
      { name: 'Peak', mesh: CUBE, translation: [0, 0, -3000], scale: [900, 900, 900] },
    ];
    const { world } = await play(
      [...walls, ...far],
      {},
      defineLevelFormat({ navigation: true, limits: { reach: 40 } }),
    );
    const level = levelOf(world);

    expect(level.navMesh.locate(new NavPoint().read([0, 0, -15]), 1)).toBe(true);
    expect(level.warnings).toEqual([{ objectId: 'gltf:Peak', text: expect.stringContaining('so it is only drawn') }]);
  });

  test('fixed meshes do not count as objects, and too many triangles name the mesh that has most', async () => {
    const pebbles = Array.from({ length: 30 }, (_, index) => ({ name: `Tile ${index}`, mesh: PLANE }));
    const limited = (limits) => read(pebbles, {}, defineLevelFormat({ limits }));

    expect((await limited({ objects: 5, colliders: 5 })).objects).toHaveLength(31);
    await expect(limited({ colliderTriangles: 50 })).rejects.toThrow(
      'yard.gltf, object "Tile 0": mesh colliders may have 50 triangles in all, and these have 72. This mesh and its copies have 60.',
    );
  });
});
