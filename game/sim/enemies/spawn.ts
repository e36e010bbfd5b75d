// Bringing enemies into a world, and making the world ready for them.

import { type Entity, Quat, type Random, type ReadonlyWorld, Transform, Vec3, type World } from 'retake-engine';
import type { Level } from 'retake-engine/level';
import { type NavMesh, NavPoint } from 'retake-engine/nav';
import { Health } from '../damage.ts';
import { Stalker } from '../dark/stalker.ts';
import { type EnemyGroup, enemyListsOf, spawn } from '../level/markers.ts';
import { Enemy, EnemyKind, EnemyState } from './enemy.ts';
import { KINDS_BY_NAME, type KindName } from './kinds.ts';
import { Hunt, Mind } from './mind.ts';
import { navPointAt, PLACEMENT_REACH, positionOf, setTerrain, terrainOf } from './terrain.ts';

/** Living and dead together. Beyond it no more arrive, which leaves the world room for everything else. */
export const MAX_ENEMIES = 6000;

/** The radius of a group, in metres, for each square root of its number. */
const GROUP_SPREAD = 0.8;

/** Puts one enemy on a point of the mesh. A hunter comes for the player at once. */
export function spawnEnemy(
  world: World,
  kind: KindName,
  at: NavPoint,
  yaw: number,
  random: Random,
  hunting = false,
): Entity {
  const entity = world.spawn();
  const { health } = world.tuning(KINDS_BY_NAME[kind].tuning);
  const state = hunting ? EnemyState.chase : EnemyState.idle;
  const stateLength = hunting ? 0 : 1 + random.below(240);

  world.add(entity, Transform, { position: positionOf(at), rotation: Quat.euler(yaw) });
  world.add(entity, Health, { current: health, full: health });
  world.add(entity, Enemy, { kind: EnemyKind[kind], variant: random.below(256), state, stateLength });
  world.add(entity, Mind, { polygon: at.polygon, facing: Vec3.forward(yaw), hunting });
  if (kind === 'stalker') world.add(entity, Stalker);
  return entity;
}

/** Walks a point of the mesh to a random place within a square, or as far towards it as walls allow. */
export function scatter(world: ReadonlyWorld, point: NavPoint, reach: number, random: Random): NavPoint {
  terrainOf(world).mesh.slide(point, [random.between(-reach, reach), 0, random.between(-reach, reach)]);
  return point;
}

/** Brings in enemies that a level lists, as many as there is room for. They have not noticed the player. */
export function placeEnemies(world: World, groups: readonly EnemyGroup[], random: Random): Entity[] {
  const placed: Entity[] = [];

  for (const { kind, at, turn, count } of groups) {
    const center = navPointAt(at);
    if (!terrainOf(world).mesh.locate(center, PLACEMENT_REACH)) continue;

    for (let left = Math.min(count, MAX_ENEMIES - world.query(Enemy).length); left > 0 && world.hasRoom(); left--) {
      const place = scatter(world, new NavPoint().copy(center), GROUP_SPREAD * Math.sqrt(count - 1), random);
      placed.push(spawnEnemy(world, kind, place, (turn * Math.PI) / 180, random));
    }
  }
  return placed;
}

/** Hands the baked navigation mesh to the enemies, and checks that those of the level can stand on it. */
export function prepareEnemies(world: World, level: Level): void {
  const mesh = level.navMesh as NavMesh;
  const groups = enemyListsOf(level).flat();
  const arrivals = level.objectsOf(spawn).map(({ at }) => at);

  const stray = groups.find(({ at }) => !mesh.locate(navPointAt(at), PLACEMENT_REACH));
  if (stray) {
    throw level.mistake(stray, `there is no walkable ground within ${PLACEMENT_REACH} m. Move it onto a floor.`, 'at');
  }

  setTerrain(world, mesh, arrivals);
  world.add(world.spawn(), Hunt);
}
