// What a bake keeps, what it refuses, and what it says.

import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../../engine/index.ts';
import { bakeNavMesh, FlowField, NavPoint } from '../../../engine/nav/index.ts';
import { staticGeometry } from '../../../engine/physics/index.ts';
import {
  characterWalks,
  door,
  placed,
  ramp,
  randomScene,
  type Scene,
  spiral,
  stairs,
  walkerArrives,
  withWorld,
} from './scenes.ts';
import { type Block, soupOf, YARD } from './town.ts';

function catchWarnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn;
}

function tryScene({ boxes, route }: Scene) {
  return withWorld(boxes, async (world) => {
    const mesh = await bakeNavMesh(staticGeometry(world));
    const [start, goal] = [route[0], route[route.length - 1]];
    const walker = walkerArrives(mesh, start, goal) && walkerArrives(mesh, goal, start);
    return { character: characterWalks(world, route), walker };
  });
}

describe('routes', () => {
  test('a walker gets through every generated scene that a character does', async () => {
    catchWarnings();
    const random = new Random(11);
    let walked = 0;

    for (let index = 0; index < 32; index++) {
      const scene = randomScene(random, index);
      const { character, walker } = await tryScene(scene);
      if (character) walked++;
      expect(walker || !character, scene.name).toBe(true);
    }
    expect(walked).toBeGreaterThan(26);
  });

  test.each([stairs(0.2, 0.25, 2), stairs(0.345, 0.4, 1), ramp(45.9, 1), door(0.9), spiral(1, 1.5, 2.6, 40)])(
    'both take the $name',
    async (scene) => {
      expect(await tryScene(placed(scene, 0.7, [12.5, 0, 0.3]))).toEqual({ character: true, walker: true });
    },
  );

  test.each([stairs(0.42, 0.6, 2), ramp(50, 2), door(0.6), door(1.5, 1.6)])(
    'neither takes the $name',
    async (scene) => {
      expect(await tryScene(scene)).toEqual({ character: false, walker: false });
    },
  );

  test('a door is open in a level 500 m across', async () => {
    const { boxes, route } = door(1);
    const wide = [-250, 250].map((x) => ({ ...boxes[0], position: [x, 0, x] as [number, number, number] }));
    expect(await tryScene({ name: '', boxes: [...boxes, ...wide], route })).toEqual({ character: true, walker: true });
  });

  test('stairs are taken though a ramp far away leads to the same deck', async () => {
    const steps = Array.from({ length: 10 }, (_, step): Block => [0, 0, 0, 2, 0.2 * (step + 1), 2.5 - step * 0.25]);
    const mesh = await bakeNavMesh(
      soupOf([[-5, -1, -5, 40, 0, 12], [0, 0, -4, 38, 2, 0], [34, 0, 0, 38, 2, 8, 0], ...steps]),
    );
    const [below, above] = [new NavPoint().read([1, 0, 5]), new NavPoint().read([1, 2, -2])];
    mesh.locate(below, 1);
    mesh.locate(above, 1);

    expect(new FlowField(mesh).leadTo(above).distance(below)).toBeLessThan(10);
  });

  test('a hall of 289 pillars can be crossed', async () => {
    const pillars = Array.from({ length: 289 }, (_, index): Block => {
      const [x, z] = [(index % 17) * 2 - 15.25, Math.floor(index / 17) * 2 - 15.25];
      return [x, 0, z, x + 0.5, 2, z + 0.5];
    });
    const mesh = await bakeNavMesh(soupOf([[-20, -1, -20, 20, 0, 20], ...pillars]));

    expect(walkerArrives(mesh, [-14, 0, -14], [12, 0, 8])).toBe(true);
  });
});

test('a level that lost no route has the polygons and paths of release cf35518, to the bit', async () => {
  const mesh = await bakeNavMesh(soupOf(YARD));
  const [start, target] = [new NavPoint().read([-15, 0, -2]), new NavPoint().read([13, 4, -10])];
  mesh.locate(start, 1);
  mesh.locate(target, 1);

  const { walls, seams } = mesh.debugEdges();
  const numbers = [
    start.polygon,
    target.polygon,
    ...walls,
    ...seams,
    ...new FlowField(mesh).leadTo(target).path(start).flat(),
  ];
  expect(createHash('sha1').update(numbers.join()).digest('hex')).toBe('41a1eaf6c59470d663cf0c1b55fb5d2ebbf7ca81');
});

test('feet meet rolling ground', async () => {
  const heightAt = (column: number, row: number) =>
    1.1 * Math.sin(column) * Math.cos(row * 0.86) + 0.45 * Math.sin(column * 2.2 + row * 1.8);
  const corners = Array.from({ length: 31 * 31 }, (_, index) => [index % 31, Math.floor(index / 31)]);
  const mesh = await bakeNavMesh({
    positions: Float32Array.from(corners.flatMap(([column, row]) => [column * 2, heightAt(column, row), row * 2])),
    indices: Uint32Array.from(
      corners.flatMap(([column, row], at) =>
        column < 30 && row < 30 ? [at, at + 31, at + 1, at + 1, at + 31, at + 32] : [],
      ),
    ),
  });

  const random = new Random(2);
  for (let count = 0; count < 8000; count++) {
    const point = new NavPoint().read([random.between(2, 58), 0, random.between(2, 58)]);
    expect(mesh.locate(point, 4)).toBe(true);

    const [column, row] = [Math.floor(point.x / 2), Math.floor(point.z / 2)];
    const [x, z] = [point.x / 2 - column, point.z / 2 - row];
    const [right, down] = [heightAt(column + 1, row), heightAt(column, row + 1)];
    const truth =
      x + z < 1
        ? heightAt(column, row) * (1 - x - z) + right * x + down * z
        : heightAt(column + 1, row + 1) * (x + z - 1) + right * (1 - z) + down * (1 - x);
    if (Math.abs(point.y - truth) > 0.001) expect.fail(`${point.y} is not ${truth} at ${point.x}, ${point.z}`);
  }
});

test('feet do not drop through the gaps of a boardwalk', async () => {
  const planks = Array.from({ length: 20 }, (_, at): Block => [at * 0.5, 0.9, 0, at * 0.5 + 0.45, 1, 4]);
  const mesh = await bakeNavMesh(soupOf([[-5, -1, -5, 15, 0, 9], ...planks]));
  const point = new NavPoint().read([4.975, 1, 2]);

  expect(mesh.locate(point, 0.3)).toBe(true);
});

describe('reports', () => {
  test("Recast's complaint about a mesh is printed and kept", async () => {
    const warn = catchWarnings();
    const { warnings } = await withWorld(placed(spiral(0.62, 1.85, 2.97, 39), 4.95, [9.3, 3.01, 2.87]).boxes, (world) =>
      bakeNavMesh(staticGeometry(world)),
    );

    expect(warnings).toEqual([expect.stringMatching(/Recast: .*overlapping regions/)]);
    expect(warn).toHaveBeenCalledWith(`Navigation: ${warnings[0]}`);
  });

  test.each([
    ['one vast floor', [[-1e5, -1, -1e5, 1e5, 0, 1e5]]],
    ['forty storeys', Array.from({ length: 40 }, (_, storey) => [-120, storey * 4 - 1, -120, 120, storey * 4, 120])],
  ])('a level of %s is refused with its size', async (_, blocks) => {
    const error = await bakeNavMesh(soupOf(blocks as Block[])).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RangeError);
    expect(error.message).toMatch(/too large .* m² of ground .* Make it smaller/);
  });

  test.each([
    [{ radius: Number.NaN }, 'radius is NaN'],
    [{ radius: -1 }, 'radius is -1'],
    [{ height: 0 }, 'height is 0'],
    [{ climb: Infinity }, 'climb is Infinity'],
    [{ slopeDegrees: 120 }, 'slopeDegrees is 120'],
    [{ from: [[0, Number.NaN, 0] as const] }, 'from[0] is 0,NaN,0'],
  ])('the option %o is named', async (options, message) => {
    await expect(bakeNavMesh(soupOf(YARD), options)).rejects.toThrow(message);
  });

  test('an undefined option is its default', async () => {
    const plain = await bakeNavMesh(soupOf(YARD));
    expect(await bakeNavMesh(soupOf(YARD), { radius: undefined, from: undefined })).toBe(plain);
  });
});
