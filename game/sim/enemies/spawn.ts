// Bringing enemies into a world, and making the world ready for them.

import type { JSONPath } from 'jsonc-parser';
import { type Entity, Quat, type Random, type ReadonlyWorld, Transform, Vec3, type World } from 'retake-engine';
import { bakeNavMesh, NavLink, NavPoint } from 'retake-engine/nav';
import { findClearPlace, staticGeometry } from 'retake-engine/physics';
import { Health } from '../damage.ts';
import { Layer } from '../layers.ts';
import { CurrentLevel } from '../level/current-level.ts';
import { LevelMistake } from '../level/json-file.ts';
import type { EnemyPlacement, Level } from '../level/schema.ts';
import { Player } from '../player/player.ts';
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
  return entity;
}

/** Walks a point of the mesh to a random place within a square, or as far towards it as walls allow. */
export function scatter(world: ReadonlyWorld, point: NavPoint, reach: number, random: Random): NavPoint {
  terrainOf(world).mesh.slide(point, [random.between(-reach, reach), 0, random.between(-reach, reach)]);
  return point;
}

/** Brings in enemies that a level lists, as many as there is room for. They have not noticed the player. */
export function placeEnemies(world: World, placements: readonly EnemyPlacement[], random: Random): Entity[] {
  const placed: Entity[] = [];

  for (const { kind, at, turn, count } of placements) {
    const center = navPointAt(at);
    if (!terrainOf(world).mesh.locate(center, PLACEMENT_REACH)) continue;

    for (let left = Math.min(count, MAX_ENEMIES - world.query(Enemy).length); left > 0 && world.hasRoom(); left--) {
      const place = scatter(world, new NavPoint().copy(center), GROUP_SPREAD * Math.sqrt(count - 1), random);
      placed.push(spawnEnemy(world, kind, place, (turn * Math.PI) / 180, random));
    }
  }
  return placed;
}

/** Every list of enemies in a level, by its path in the file. */
function listsOf({ enemies, triggers, objectives }: Level): [JSONPath, EnemyPlacement[]][] {
  return [
    [['enemies'], enemies],
    ...triggers.map((each, index): [JSONPath, EnemyPlacement[]] => [['triggers', index, 'enemies'], each.enemies]),
    ...objectives.map((each, index): [JSONPath, EnemyPlacement[]] => [['objectives', index, 'guards'], each.guards]),
  ];
}

/** Bakes the navigation mesh, once the level's fixed colliders exist, and checks that its enemies can stand. */
export async function prepareEnemies(world: World): Promise<void> {
  const { level } = world.resource(CurrentLevel);
  const lists = listsOf(level);
  // The ground inside a block that covers the start is an island, which the player leaves in the first tick.
  const start = findClearPlace(Vec3.create(), world, world.first(Player));
  const linkEnds = Array.from(world.query(NavLink), (link) => world.get(link, NavLink)).flatMap(({ from, to }) => [
    from,
    to,
  ]);
  const from = [level.player.at, start, ...lists.flatMap(([, list]) => list.map(({ at }) => at)), ...linkEnds];
  const mesh = await bakeNavMesh(staticGeometry(world, Layer.scenery | Layer.barrier), { from });

  for (const [path, list] of lists) {
    const stray = list.findIndex(({ at }) => !mesh.locate(navPointAt(at), PLACEMENT_REACH));
    if (stray >= 0) {
      throw new LevelMistake(
        [...path, stray, 'at'],
        `there is no walkable ground within ${PLACEMENT_REACH} m. Move it onto a floor.`,
      );
    }
    if (list.reduce((sum, { count }) => sum + count, 0) > MAX_ENEMIES) {
      throw new LevelMistake(path, `there can be ${MAX_ENEMIES} enemies at once. Lower the counts.`);
    }
  }

  setTerrain(world, mesh, level.spawns);
  world.add(world.spawn(), Hunt);
}
