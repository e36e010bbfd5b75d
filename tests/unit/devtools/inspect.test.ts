// Picking, the list of entities, and Overrun's prefabs and wireframes.

import { expect, test } from 'vitest';
import { listEntities } from '../../../engine/devtools/inspect/entity-list.ts';
import { pickEntity, pickPlace, rayThrough } from '../../../engine/devtools/inspect/picking.ts';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { Quat, Random, Transform, type Vec3 } from '../../../engine/index.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { prefabs } from '../../../game/sim/prefabs.ts';
import { debug } from '../../../game/view/debug/debug.ts';
import { block, openArena } from '../game/arena.ts';

/** Looks along -Z from this place. */
const levelRay = (origin: Vec3) => ({ origin, direction: [0, 0, -1] as const });

/** The lines of one wireframe, as pairs of points. */
function linesOf(label: string, world) {
  const lines: Vec3[][] = [];
  const pen = { isNear: () => true, line: (from, to) => lines.push([[...from], [...to]] as Vec3[]) };

  debug.wireframes.find((each) => each.label === label).draw(world, pen as never);
  return lines;
}

test('a ray follows the camera and the place of the cursor', () => {
  const { camera } = new RenderScene();
  camera.fovY = Math.PI / 2;
  camera.rotation.set(Quat.fromAngles(Quat.create(), Math.PI / 2));

  const near = (values: number[]) => values.map((value) => expect.closeTo(value, 5));
  expect(rayThrough(camera, 200, 100, 400, 200).direction).toEqual(near([-1, 0, 0]));
  expect(rayThrough(camera, 400, 0, 400, 200).direction).toEqual(near([-1, 1, -2].map((part) => part / Math.sqrt(6))));
});

test('a game with no physics and no debug view can be picked, and spawns on the ground plane', () => {
  const world = new WorldState(8);
  const [far, close] = [-9, -4].map((z) => {
    const entity = world.spawn();
    world.add(entity, Transform, { position: [0, 1, z] });
    return entity;
  });

  expect(pickEntity(world, {}, levelRay([0.3, 1, 0]))).toBe(close);
  expect(pickEntity(world, {}, levelRay([0, 1, -6]))).toBe(far);
  expect(pickEntity(world, {}, levelRay([2, 1, 0]))).toBe(0);
  expect(pickPlace(world, {}, { origin: [0, 3, 0], direction: [0, -0.6, -0.8] })).toEqual([0, 0, -4]);
  expect(() => pickPlace(world, {}, levelRay([0, 3, 0]))).toThrow('nothing under the cursor');
});

test('an enemy is picked by its head, but not through a wall', async () => {
  const { world, enemy } = await openArena({
    enemies: [{ kind: 'shambler', at: [5, 0, -20] }],
    objects: [block([5, 0, -10], [4, 4, 1])],
  });

  expect(pickEntity(world, debug, levelRay([5, 1.5, -15]))).toBe(enemy);
  expect(debug.nameOf(world, pickEntity(world, debug, levelRay([5, 1.5, 0])))).toBe('scenery');
});

test('every prefab appears where it is put, under its own name, and the match runs on', async () => {
  const { world, at, run } = await openArena({});

  for (const [index, [name, spawn]] of Object.entries(prefabs).entries()) {
    spawn(world, [3 * index, 0, -20], new Random(1));
    const newest = listEntities(world, debug).at(-1);
    expect(newest.name).toContain(name);
    expect(at(newest.entity)[0]).toBeCloseTo(3 * index, 1);
  }
  run(1);
  expect(() => prefabs.brute(world, [0, 30, 0], new Random(1))).toThrow('needs walkable ground');
});

test("a chaser's path leads round a wall to the player, and its sight line appears once it is clear", async () => {
  const arena = await openArena({
    enemies: [{ kind: 'spitter', at: [0, 0, -20] }],
    objects: [block([0, 0, -10], [10, 4, 1])],
  });
  arena.unleash();
  arena.run(0.5);

  const corners = linesOf('Paths', arena.world).map(([, to]) => to);
  expect(Math.abs(corners[0][0])).toBeGreaterThan(5);
  expect(Math.hypot(...corners.at(-1))).toBeLessThan(1);
  expect(linesOf('Sight', arena.world)).toEqual([]);

  arena.until(() => linesOf('Sight', arena.world).length === 1, 20);
  expect(Math.abs(arena.at(arena.enemy)[0])).toBeGreaterThan(4);
});
