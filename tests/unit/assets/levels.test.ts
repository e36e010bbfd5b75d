import { join } from 'node:path';
import { levelOf } from 'retake-engine/level';
import { afterAll, describe, expect, test } from 'vitest';
import { loadModelTriangles, Transform, type Vec3 } from '../../../engine/index.ts';
import { bakeNavMesh, NavPoint } from '../../../engine/nav/index.ts';
import { castRay, createHit, overlap, staticGeometry } from '../../../engine/physics/index.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { Layer } from '../../../game/sim/layers.ts';
import { ENEMIES, enemyListsOf, objectivesOf, PICKUPS, spawn } from '../../../game/sim/level/markers.ts';
import { Prop } from '../../../game/sim/level/scenery.ts';
import { rules } from '../../../game/sim/overrun.ts';

const FIXED = { layers: Layer.scenery | Layer.barrier };
const BODY = { kind: 'box', size: [0.7, 1.4, 0.7] } as const;
const above = ([x, y, z]: Vec3, height: number): Vec3 => [x, y + height, z];

describe.each(['campaign', 'range', 'horde'])('the %s level', async (scenario) => {
  const match = await Match.create(rules, { scenario });
  afterAll(() => match.dispose());

  const { world } = match;
  const level = levelOf(world);
  const solids = level.objects.filter(({ prefab }) => !prefab.marker);
  const places = [level.start, ...level.objectsOf(spawn, ...PICKUPS), ...enemyListsOf(level).flat()].map(
    ({ at }) => at,
  );

  test('puts the player, pick-ups, enemies and spawn points on the ground, with room to stand', () => {
    const isClear = (at: Vec3) => overlap(world, BODY, above(at, 1), FIXED).length === 0;
    const isOnGround = (at: Vec3) => castRay(world, above(at, 0.05), [0, -1, 0], 0.1, createHit(), FIXED);

    expect(places.filter((at) => !isClear(at) || !isOnGround(at))).toEqual([]);
  });

  test('has a way on foot from the start to all of them, and to each objective', async () => {
    const mesh = await bakeNavMesh(staticGeometry(world, FIXED.layers), { from: [level.start.at] });
    const goals = [...places, ...objectivesOf(level).map(({ at }) => at)];

    expect(goals.filter((at) => !mesh.locate(new NavPoint().read(at), 1.5))).toEqual([]);
  });

  test('is closed by barriers all round, far above any jump', () => {
    const gaps = Array.from({ length: 720 }, (_, step) => (step * Math.PI) / 360).filter(
      (angle) =>
        !castRay(world, above(level.start.at, 40), [Math.sin(angle), 0, Math.cos(angle)], 250, createHit(), {
          layers: Layer.barrier,
        }),
    );

    expect(gaps).toEqual([]);
  });

  test('keeps within the budgets for colliders, loose props and triangles', async () => {
    const prefabs = solids.map(({ prefab }) => prefab);
    let triangles = 0;
    for (const model of new Set(prefabs.flatMap((prefab) => prefab.model ?? []))) {
      const { indices } = await loadModelTriangles(join(projectRoot, `assets/models/city/${model}.glb`));
      triangles += (indices.length / 3) * prefabs.filter((prefab) => prefab.model === model).length;
    }

    expect(prefabs.flatMap(({ colliders }) => colliders).length).toBeLessThan(900);
    expect(world.query(Prop).length).toBeLessThanOrEqual(100);
    expect(triangles).toBeLessThan(135_000);
  });

  test('starts no enemy within 25 m of the player', () => {
    const [x, , z] = level.start.at;

    expect(level.objectsOf(...ENEMIES).filter(({ at }) => Math.hypot(at[0] - x, at[2] - z) < 25)).toEqual([]);
  });

  test('leaves its loose props at rest', () => {
    const positionOf = (prop: number) => [...world.get(prop, Transform).position];
    const starts = new Map([...world.query(Prop)].map((prop) => [prop, positionOf(prop)]));
    for (let tick = 0; tick < 60; tick++) match.step();

    const moved = [...starts].filter(([prop, start]) =>
      positionOf(prop).some((value, axis) => Math.abs(value - start[axis]) > 0.06),
    );
    expect(starts.size).toBeGreaterThan(0);
    expect(moved.map(([, start]) => start)).toEqual([]);
  });
});
