import { boxModel, meshModel, sphereModel } from 'retake-engine/render';
import { describe, expect, test } from 'vitest';
import { packResult, unpackResult } from '../../../engine/light/bake-result.ts';
import { bakeLight } from '../../../engine/light/baking/bake-light.ts';
import { evenDirections } from '../../../engine/light/baking/directions.ts';
import { fitGrid, MOST_PROBES } from '../../../engine/light/baking/fit-grid.ts';
import { gatherTriangles } from '../../../engine/light/baking/gather-triangles.ts';
import { keyOf } from '../../../engine/light/light-job.ts';
import { probeCount } from '../../../engine/light/probe-grid.ts';
import { Vec3 } from '../../../engine/math/vector.ts';
import { modelTriangles } from '../../../engine/model/triangles.ts';
import { bake, block, ground, jobOf, reader, room, turned, UP, WALL } from './rooms.ts';

const NORMALS = [[1, 0, 0], [-1, 0, 0], UP, [0, -1, 0], [0, 0, 1], Vec3.normalized([1, 1, -1])];
const probes = (more = {}) => ({ kind: 'probes', at: [0, 0, 0], ...more });
const lamp = (at, more = {}) => ({ kind: 'light', at, intensity: 20, range: 500, ...more });
const steps = (count) => Array.from({ length: count + 1 }, (_, step) => step / count - 0.5);

function painted(model, material) {
  return { ...model, materials: model.materials.map((old) => ({ ...old, ...material })) };
}

/** A hollow ball, 6 m across, that reflects half of its light. */
function hollow(material = {}, lights = []) {
  const { positions, indices } = modelTriangles(sphereModel());
  const shell = painted(meshModel({ positions, indices: indices.toReversed() }), {
    baseColor: [0.5, 0.5, 0.5, 1],
    ...material,
  });
  const fields = {
    prefabs: { shell: { model: 'shell' } },
    objects: [{ prefab: 'shell', at: [0, 3, 0], scale: [6, 6, 6] }],
  };

  return bake({ ...fields, lights: [probes({ at: [0, 3, 0], size: [6, 6, 6] }), ...lights] }, { shell });
}

function expectNear(value, truth, share) {
  expect(Math.abs(value / truth - 1), `${value} against ${truth}`).toBeLessThan(share);
}

describe('a bake has the known answer', () => {
  const places = [
    [0, 3, 0],
    [1.2, 2, 0.7],
    [-0.4, 4.5, -1],
  ];

  test('in an integrating sphere, where I / R² × ρ / (1 − ρ) bounces everywhere', async () => {
    const read = reader(await hollow({}, [lamp([0, 3, 0], { shadows: true })]), '');

    for (const place of places) for (const normal of NORMALS) expectNear(read(place, normal).total, 20 / 9, 0.08);
  });

  test('in a furnace, where the light is glow / (1 − ρ)', async () => {
    const read = reader(await hollow({ emissive: [4, 4, 4] }), '');

    for (const place of places) for (const normal of NORMALS) expectNear(read(place, normal).total, 8, 0.06);
  });

  describe('under a glowing square, where the floor gets the glow times the form factor', () => {
    const models = { panel: painted(boxModel(), { baseColor: [0, 0, 0, 1], emissive: [4, 4, 4] }) };

    test.each([1, 500])('with a side of %d m', async (side) => {
      const fields = {
        prefabs: { panel: { model: 'panel' } },
        objects: [
          block([0, -WALL, 0], [20, WALL, 20], { tint: '#000000' }),
          { prefab: 'panel', at: [0, 5.005, 0], scale: [side, 0.01, side] },
        ],
        lights: [probes({ at: [0, 2.5, 0], size: [8, 5, 8] })],
      };
      const slant = side / 2 / Math.hypot(side / 2, 5);

      expectNear(
        reader(await bake(fields, models), '')([0, 0, 0], UP).total,
        4 * (4 / Math.PI) * slant * Math.atan(slant),
        0.15,
      );
    });
  });

  test('beside a long wall, where the ground sees (1 + cos α) / 2 of the sky', async () => {
    const lights = [probes({ at: [3, 1, 0], size: [8, 2, 4], spacing: 0.5 })];
    const read = reader(await bake({ objects: [ground, block([-0.5, 0, 0], [1, 4, 200])], lights }), 'sky');

    for (const x of [1, 3, 6]) expectNear(read([x, 0, 0], UP).sky, (1 + x / Math.hypot(x, 4)) / 2, 0.06);
  });

  test.each([0, 0.3, 0.6])('under a lamp, where the floor gets I / h², with the probes %f m higher', async (rise) => {
    const floor = block([0, -WALL, 0], [20, WALL, 20], { tint: '#000000' });
    const lights = [probes({ at: [0, 1 + rise, 0], size: [4, 4, 4] }), lamp([0, 4, 0])];

    expectNear(reader(await bake({ objects: [floor], lights }), '')([0, 0, 0], UP).total, 20 / 16, 0.15);
  });
});

describe('nothing passes a wall of 0.2 m', () => {
  const size = [5.3, 3, 4.1];
  const cases = [
    [0, 1],
    [0, 2],
    [17, 1],
    [45, 1.25],
    [71, 2],
    // With these, the tip of a corner lies in a cell that has no probe in the room.
    [25.5, 1],
    [42.5, 2],
    [76.5, 1],
    // With these, a probe stands in the gap between the crate and the wall.
    [59.5, 1],
    [34, 1.3],
    // Here one wall's plane runs on past the other, and hides the only probe outside.
    [31.5, 1],
    [50.1, 1.25],
  ];

  /** Points on the floor, walls and ceiling, right up to the corners, with their normals. */
  function insideSurfaces(turn) {
    return [0, 1, 2].flatMap((axis) =>
      [-1, 1].flatMap((side) =>
        steps(12).flatMap((across) =>
          steps(12).map((along) => {
            const shares = [across, along].toSpliced(axis, 0, side / 2);
            const point = Vec3.raised(
              shares.map((share, part) => share * size[part]),
              size[1] / 2,
            );
            return [turned(point, turn), turned([0, 0].toSpliced(axis, 0, -side), turn)];
          }),
        ),
      ),
    );
  }

  test.each(cases)('into a room turned by %d°, with probes %f m apart', async (turn, spacing) => {
    const clutter = block(turned([2.1, 0, 1.5], turn), [1, 1, 1], { turn });
    const sun = { kind: 'sun', at: [0, 9, 0], pitch: -40 };
    const lights = [probes({ spacing }), sun, lamp(turned([3.1, 1, 0], turn), { intensity: 1000, range: 6 })];
    const read = reader(await bake({ objects: [ground, clutter, ...room(size, turn)], lights }), 'sky', 'sun', '');

    expect(read(turned([3.5, 0, 0], turn), UP).total).toBeGreaterThan(10);
    expect(Math.max(...insideSurfaces(turn).map(([point, normal]) => read(point, normal).total))).toBeLessThan(1e-4);
  });

  test.each(cases)('out of a room turned by %d°, with probes %f m apart', async (turn, spacing) => {
    const lights = [probes({ spacing }), lamp([0, 2, 0], { intensity: 200, range: 8 })];
    const read = reader(await bake({ objects: [ground, ...room(size, turn)], lights }), '');
    const foot = steps(120).flatMap((along) => [
      [size[0] / 2 + WALL, 0, along * 6],
      [along * 7, 0, -size[2] / 2 - WALL],
      [size[0] / 2 + WALL, 0, -size[2] / 2 + along / 10],
      [along * 5, 3.2, along * 4],
    ]);

    expect(read([0, 0, 0], UP).total).toBeGreaterThan(10);
    expect(Math.max(...foot.map((point) => read(turned(point, turn), UP).total))).toBeLessThan(1e-4);
  });
});

test('a room is darker than the street, and darkest away from its door', async () => {
  const [west, , ...rest] = room([8, 3, 6]);
  const east = [-2, 2].map((z) => block([4.1, 0, z], [WALL, 3, 2.4]));
  const read = reader(await bake({ objects: [ground, west, ...east, ...rest] }), 'sky');
  const [street, door, far] = [6, 3, -3].map((x) => read([x, 0, 0], UP).total);

  expect(door).toBeLessThan(street / 3);
  expect(far).toBeLessThan(door / 3);
  expect(far).toBeGreaterThan(0);
});

test('a pit in the floor of a room takes no sky', async () => {
  const rim = [-1, 1].flatMap((side) => [
    block([side * 3, -1.9, 0], [2, 1.9, 8]),
    block([0, -1.9, side * 3], [4, 1.9, 2]),
  ]);
  const objects = [...rim, block([0, -1.9, 0], [4, WALL, 4]), ...room([7, 3, 7])];

  expect(reader(await bake({ objects }), 'sky')([0, WALL - 1.9, 0], UP).total).toBe(0);
});

test('far outside the probes is open air, as in the shader', async () => {
  const lights = [probes({ at: [0, 1.5, 0], size: [1, 1, 1] }), lamp([0, 2, 0])];
  const read = reader(await bake({ objects: [ground, ...room([8, 6, 8])], lights }), '');

  expect(read([0, 1.5, 0], UP).sky).toBe(0);
  expect(read([20, 1.5, 0], UP)).toEqual({ light: [0, 0, 0], sky: 1, total: 0 });
});

test('a round room that has only its inner faces takes no sky', async () => {
  const read = reader(await hollow(), 'sky');

  for (const way of evenDirections(500))
    expect(read(Vec3.moved([0, 3, 0], way, 2.95), Vec3.scaled(way, -1)).total).toBe(0);
});

describe('with two-sided materials, as Blender writes them', () => {
  const prefabs = { ball: { model: 'ball' }, box: { model: 'box' } };
  const models = {
    ball: painted(sphereModel(), { doubleSided: true }),
    box: painted(boxModel(), { doubleSided: true }),
  };

  test('a round solid takes no dark from inside itself', async () => {
    const objects = [{ prefab: 'ball', at: [0, 8, 0], scale: [9, 9, 9] }];
    const read = reader(await bake({ prefabs, objects, lights: [probes({ spacing: 2 })] }, models), 'sky');

    for (const normal of evenDirections(200))
      expect(read(Vec3.moved([0, 8, 0], normal, 4.5), normal).sky).toBeGreaterThan(0.5);
  });

  test('a plain box with a lamp in it is a room', async () => {
    const objects = [{ prefab: 'box', at: [10, 1.5, 0], scale: [5, 3, 5] }];
    const result = await bake({ prefabs, objects, lights: [lamp([10, 2, 0], { range: 4 })] }, models);

    expect(reader(result, '')([10, 0, 0], UP).total).toBeGreaterThan(3);
    expect(reader(result, 'sky')([12.5, 1, 0], [-1, 0, 0]).total).toBe(0);
  });
});

test('light blends around a pillar, with no edge', async () => {
  const objects = [ground, ...room([8, 3, 6]), block([1.6, 0, -1.4], [0.9, 3, 0.9])];
  const read = reader(await bake({ objects, lights: [lamp([3, 2.5, 1.5], { range: 12 })] }), '');
  const lights = steps(100).map((share) => read([1.6, 1.5 + share * 2.9, -0.95], [0, 0, 1]).total);

  for (const [step, light] of lights.slice(1).entries()) expectNear(light, lights[step], 0.05);
});

test('the corner of a yard is in shade', async () => {
  const read = reader(await bake({ objects: [ground, ...room([12, 3, 12]).slice(0, 4)] }), 'sky');
  expect(read([5.9, 0, 5.9], UP).total).toBeLessThan(0.75 * read([0, 0, 0], UP).total);
});

test('a red wall bounces red, and each circuit has only its own lamps and glow', async () => {
  const [west, ...rest] = room([6, 3, 4]);
  const sign = { prefab: 'sign', at: [2.8, 1.5, 0], scale: [0.1, 0.4, 0.4], circuit: 'sign' };
  const spot = { kind: 'spot', at: [-1, 1.5, 0], turn: 90, circuit: 'spot', shadows: true };
  const fields = {
    prefabs: { sign: { model: 'sign' } },
    objects: [ground, { ...west, tint: '#ff2020' }, ...rest, sign],
    lights: [spot],
  };
  const result = await bake(fields, { sign: painted(boxModel(), { emissive: [0, 20, 0] }) });
  const [fromSpot, fromSign] = ['spot', 'sign'].map((circuit) => reader(result, circuit)([0, 0, 0], UP).light);

  expect(fromSpot[0]).toBeGreaterThan(Math.max(10 * fromSpot[1], 0.05));
  expect([fromSign[0], fromSign[1] > 0.05]).toEqual([0, true]);
  expect(reader(result, '')([0, 0, 0], UP).total).toBe(0);
});

test('glass lets light through, and a texture gives its colour and its glow', async () => {
  const map = { image: 0, uvSet: 0, transform: [1, 0, 0, 0, 1, 0] };
  const screen = {
    ...painted(boxModel(), { baseColorMap: map, emissiveMap: map, emissive: [1, 1, 1] }),
    images: [{ bytes: new Uint8Array(1) }],
  };
  const [{ primitives }] = screen.meshes;
  primitives[0].uv0 = new Float32Array(primitives[0].positions.length);

  const prefabs = { glass: { model: 'glass' }, screen: { model: 'screen' } };
  const job = await jobOf(
    { prefabs, objects: [{ prefab: 'glass' }, { prefab: 'screen' }] },
    { glass: painted(boxModel(), { alphaMode: 'blend' }), screen },
  );
  const read = gatherTriangles(job, new Map([[screen.images[0], { width: 1, height: 1, data: [0, 0, 255, 255] }]]));
  const unread = gatherTriangles(job, new Map());

  expect([read.count, ...read.glows.slice(0, 3), read.albedos[0], read.albedos[2] > 0.5]).toEqual([
    12,
    0,
    0,
    1,
    0,
    true,
  ]);
  expect([...unread.glows.slice(0, 3)]).toEqual([0, 0, 0]);
});

describe('the grid', () => {
  const gridOf = async (fields) => {
    const job = await jobOf(fields);
    return fitGrid(job, gatherTriangles(job, new Map()));
  };

  test('is fine around a house on a wide plain', async () => {
    const grid = await gridOf({ objects: [block([0, -1, 0], [500, 1, 500]), ...room([6, 3, 6])] });
    expect([grid.spacing, grid.counts[0] < 16]).toEqual([1, true]);
  });

  test('grows coarser where it would have too many probes', async () => {
    const grid = await gridOf({ objects: room([400, 30, 400]), lights: [probes({ spacing: 0.25 })] });

    expect(probeCount(grid)).toBeLessThanOrEqual(MOST_PROBES);
    expect(probeCount(grid)).toBeGreaterThan(MOST_PROBES * 0.75);
  });

  test('of an empty level is open to the sky', async () => {
    expect(reader(await bake({}), 'sky')([0, 0, 0], UP).sky).toBe(1);
  });
});

test('a result comes back whole from its bytes', async () => {
  const result = bakeLight({
    ...(await jobOf({ objects: room([2, 2, 2]), lights: [lamp([0, 1, 0], { range: 2, circuit: 'a' })] })),
    sun: UP,
  });
  expect(await unpackResult(await packResult(result))).toEqual(result);
});

test('the key changes with all that changes the light, and with nothing else', async () => {
  const level = (object = {}, light = {}, more = {}) => ({
    objects: [block([0, 0, 0], [1, 1, 1], object)],
    lights: [lamp([0, 2, 0], light)],
    ...more,
  });
  const keys = (...levels) => Promise.all(levels.map(async (fields) => keyOf(await jobOf(fields))));
  const changed = await keys(
    level(),
    level({ turn: 1 }),
    level({ tint: '#ff0000' }),
    level({ prefab: 'ramp' }),
    level({}, { intensity: 3 }),
    level({}, { shadows: true }),
  );
  const unchanged = await keys(level(), level({ name: 'crate' }), level({}, {}, { name: 'Other' }));

  expect([new Set(changed).size, new Set(unchanged).size]).toEqual([6, 1]);
});

test('the key changes with where a texture lies', async () => {
  const keyWith = async (shift) => {
    const sign = painted(boxModel(), { emissiveMap: { image: 0, uvSet: 0, transform: [1, 0, shift, 0, 1, 0] } });
    return keyOf(await jobOf({ prefabs: { sign: { model: 'sign' } }, objects: [{ prefab: 'sign' }] }, { sign }));
  };
  expect(await keyWith(0)).not.toBe(await keyWith(0.5));
});

test('a forest of millions of triangles is left out, and the house in it is not', async () => {
  const tree = meshModel({
    positions: [0, 0, 0, 1, 0, 0, 0, 1, 0],
    indices: new Uint32Array(300_000).map((_, at) => at % 3),
  });
  const baked = async (count) => {
    const objects = [...Array.from({ length: count }, () => ({ prefab: 'tree' })), ...room([4, 3, 4])];
    return (await jobOf({ prefabs: { tree: { model: 'tree' } }, objects }, { tree })).objects.length;
  };
  expect([await baked(3), await baked(30)]).toEqual([8, 5]);
});

test('a level with too many circuits is refused', async () => {
  const lights = Array.from({ length: 17 }, (_, index) => lamp([0, 1, 0], { circuit: `c${index}` }));
  await expect(jobOf({ lights })).rejects.toThrow(/lights\[16\].*may have 16 circuits/);
});
