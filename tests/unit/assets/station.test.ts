import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { levelOf } from 'retake-engine/level';
import { afterAll, describe, expect, test } from 'vitest';
import { withPrefabs } from '../../../assets/scripts/station/index.ts';
import { loadModelTriangles, Transform, type Vec3 } from '../../../engine/index.ts';
import { bakeNavMesh, NavPoint } from '../../../engine/nav/index.ts';
import { castRay, createHit, overlap, staticGeometry } from '../../../engine/physics/index.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { Layer } from '../../../game/sim/layers.ts';
import { enemyListsOf, objectivesOf, PICKUPS, spawn } from '../../../game/sim/level/markers.ts';
import { Prop } from '../../../game/sim/level/scenery.ts';
import { rules } from '../../../game/sim/overrun.ts';

const FIXED = { layers: Layer.scenery | Layer.barrier };
const BODY = { kind: 'box', size: [0.7, 1.4, 0.7] } as const;
const above = ([x, y, z]: Readonly<Vec3>, height: number): Vec3 => [x, y + height, z];

const MODELS = join(projectRoot, 'assets/models');
const OWN_MODELS = readdirSync(join(MODELS, 'station')).map((name) => join(MODELS, 'station', name));

describe('the station level', async () => {
  const match = await Match.create(rules, { scenario: 'station' });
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

  test('has a way on foot to all of them and to each objective, once its doors are open', async () => {
    const mesh = await bakeNavMesh(staticGeometry(world, FIXED.layers), { from: [level.start.at] });
    const goals = [...places, ...objectivesOf(level).map(({ at }) => at)];

    expect(goals.filter((at) => !mesh.locate(new NavPoint().read(at), 1.5))).toEqual([]);
  });

  test('is closed in every direction from each of them', () => {
    const RAYS = 400;
    const directions = Array.from({ length: RAYS }, (_, ray): Vec3 => {
      const y = 1 - (2 * ray + 1) / RAYS;
      const [radius, angle] = [Math.sqrt(1 - y * y), ray * Math.PI * (3 - Math.sqrt(5))];

      return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
    });
    const gaps = places.flatMap((at) =>
      directions
        .filter((direction) => !castRay(world, above(at, 1.5), direction, 100, createHit(), FIXED))
        .map((direction) => `from ${at} along ${direction.map((value) => value.toFixed(2))}`),
    );

    expect(gaps).toEqual([]);
  });

  test('keeps within the budgets for colliders, loose props and triangles', async () => {
    const prefabs = solids.map(({ prefab }) => prefab);
    let triangles = 0;
    for (const model of new Set(prefabs.flatMap((prefab) => prefab.model ?? []))) {
      const own = join(MODELS, 'station', `${model}.glb`);
      const { indices } = await loadModelTriangles(
        OWN_MODELS.includes(own) ? own : join(MODELS, 'city', `${model}.glb`),
      );
      triangles += (indices.length / 3) * prefabs.filter((prefab) => prefab.model === model).length;
    }

    expect(prefabs.flatMap(({ colliders }) => colliders).length).toBeLessThan(1000);
    expect(world.query(Prop).length).toBeLessThanOrEqual(50);
    expect(triangles).toBeLessThan(90_000);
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

test('the station’s own models and level download in at most 0.5 MB', () => {
  const files = [...OWN_MODELS, join(projectRoot, 'assets/levels/station.json')];

  expect(files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0)).toBeLessThanOrEqual(500_000);
});

test('no two folders have a model of one name, since a level names a model without its folder', () => {
  const names = readdirSync(MODELS).flatMap((folder) => readdirSync(join(MODELS, folder)));

  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

describe('writing the kit into the level', () => {
  const start = '{\n  // Kept.\n  "objects": [],\n  "prefabs": {';

  test('replaces the prefabs and keeps the rest', () => {
    expect(withPrefabs(`${start}\n    "old": {}\n  }\n}\n`, ['"a": {}', '"b": {}'])).toBe(
      `${start}\n    "a": {},\n    "b": {}\n  }\n}\n`,
    );
  });

  test('refuses to write over a field that follows them', () => {
    expect(() => withPrefabs(`${start}},\n  "joints": []\n}\n`, [])).toThrow('move the field "joints" above');
  });

  test('refuses a level that has no place for them', () => {
    expect(() => withPrefabs('{}', [])).toThrow('has no "prefabs"');
  });
});
