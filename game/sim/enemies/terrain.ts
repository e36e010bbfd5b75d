// The level as walkers know it. Everything here is constant or a cache, so none of it enters a snapshot.

import { defineResource, type ReadonlyVec3, type ReadonlyWorld, type Vec3, type World } from 'retake-engine';
import { CrowdField, type FlowField, liveNavMesh, type NavMesh, NavPoint } from 'retake-engine/nav';
import { MAX_PLAYERS } from '../player/player.ts';
import { FieldCache } from './field-cache.ts';

/** How far from the mesh a place in the level file may be, in metres. */
export const PLACEMENT_REACH = 4;

/** Enough for a goal before a rollback's first tick, the one that was predicted after it, and the corrected one. */
const GOALS_KEPT = 3;

export interface Terrain {
  readonly mesh: NavMesh;
  /** By seat: the ways to that player's beacon, and to that player's last noise. */
  readonly toBeacons: readonly FieldCache[];
  readonly toNoises: readonly FieldCache[];
  /** The first seat's, as last used. */
  readonly toPlayer: FlowField;
  readonly toNoise: FlowField;
  /** `enemyThink` fills it while the crowd is large. */
  readonly crowding: CrowdField;
  /** Where the director may bring enemies in. */
  readonly spawns: readonly NavPoint[];
}

const TerrainSlot = defineResource('game.Terrain', { create: (): { terrain?: Terrain } => ({}) });

export function setTerrain(world: World, baked: NavMesh, spawns: readonly ReadonlyVec3[]): void {
  const mesh = liveNavMesh(world, baked);
  const forEachSeat = (): FieldCache[] => Array.from({ length: MAX_PLAYERS }, () => new FieldCache(mesh, GOALS_KEPT));
  const toBeacons = forEachSeat();
  const toNoises = forEachSeat();

  world.resource(TerrainSlot).terrain = {
    mesh,
    toBeacons,
    toNoises,
    get toPlayer(): FlowField {
      return toBeacons[0].latest;
    },
    get toNoise(): FlowField {
      return toNoises[0].latest;
    },
    crowding: new CrowdField(mesh),
    spawns: spawns.map((at) => navPointAt(at)).filter((point) => mesh.locate(point, PLACEMENT_REACH)),
  };
}

export function navPointAt(position: ReadonlyVec3, polygon?: number): NavPoint {
  return new NavPoint().read(position, 0, polygon);
}

export function positionOf({ x, y, z }: NavPoint): Vec3 {
  return [x, y, z];
}

/** The terrain, with obstacles and links as they are now. */
export function terrainOf(world: ReadonlyWorld): Terrain {
  const { terrain } = world.resource(TerrainSlot);
  if (!terrain) throw new Error('Enemies have no navigation mesh. Call prepareEnemies in the scenario.');

  liveNavMesh(world, terrain.mesh);
  return terrain;
}
