// What the workbench can spawn at the cursor. It is part of the rules, so a headless replay can spawn it too.

import type { Random, Vec3, World } from 'retake-engine';
import { levelOf, type Prefab, spawnPrefab } from 'retake-engine/level';
import { NavPoint } from 'retake-engine/nav';
import { Enemy } from './enemies/enemy.ts';
import type { KindName } from './enemies/kinds.ts';
import { MAX_ENEMIES, spawnEnemy } from './enemies/spawn.ts';
import { PLACEMENT_REACH, terrainOf } from './enemies/terrain.ts';
import { ENEMY_KINDS, PICKUP_KINDS } from './level/markers.ts';
import { type PickupKind, spawnPickup } from './pickups.ts';

type Spawner = (world: World, at: Vec3, random: Random) => void;

/** Their models are loaded for every level. */
const PROPS = ['crate', 'barrel'] as const;

function enemy(kind: KindName): Spawner {
  return (world, at, random) => {
    const place = new NavPoint().read(at);
    if (!terrainOf(world).mesh.locate(place, PLACEMENT_REACH)) {
      throw new Error(`A ${kind} needs walkable ground within ${PLACEMENT_REACH} m. Choose a place on the navmesh.`);
    }
    if (world.query(Enemy).length >= MAX_ENEMIES) throw new Error(`There can be ${MAX_ENEMIES} enemies at once.`);

    spawnEnemy(world, kind, place, random.between(-Math.PI, Math.PI), random);
  };
}

function prop(name: string): Spawner {
  return (world, at, random) => {
    const prefab = levelOf(world).prefabs.get(name) as Prefab;
    spawnPrefab({ world, random }, { ...prefab, model: name }, { at });
  };
}

function pickup(kind: PickupKind): Spawner {
  return (world, at) => spawnPickup(world, kind, at, true);
}

export const prefabs: Record<string, Spawner> = Object.fromEntries([
  ...ENEMY_KINDS.map((kind) => [kind, enemy(kind)]),
  ...PROPS.map((name) => [name, prop(name)]),
  ...PICKUP_KINDS.map((kind) => [kind, pickup(kind)]),
]);
