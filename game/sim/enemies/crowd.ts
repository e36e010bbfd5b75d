// The columns and tuning that enemy systems share, fetched once per system instead of once per enemy.

import { type Columns, type Entity, Transform, toTicks, type Values, type Vec3, type World } from 'retake-engine';
import { NavLink, NavObstacle, NavPoint } from 'retake-engine/nav';
import { outcomeOf } from '../match.ts';
import { Player } from '../player/player.ts';
import { Enemy } from './enemy.ts';
import { KINDS, type KindNumbers } from './kinds.ts';
import { EnemyTuning, Hunt, Mind, Passage, SpreadTuning } from './mind.ts';
import { navPointAt, type Terrain, terrainOf } from './terrain.ts';

export interface Crowd {
  readonly world: World;
  readonly terrain: Terrain;
  readonly hasObstacles: boolean;
  readonly hasLinks: boolean;
  readonly tuning: Readonly<Values<typeof EnemyTuning.numbers>>;
  readonly spread: Readonly<Values<typeof SpreadTuning.numbers>>;
  /** How many are alive, and whether that is enough for them to spread out. */
  readonly size: number;
  readonly isLarge: boolean;
  /** By `Enemy.kind`. */
  readonly kinds: readonly KindNumbers[];
  readonly transform: Columns<typeof Transform.schema>;
  readonly enemy: Columns<typeof Enemy.schema>;
  readonly mind: Columns<typeof Mind.schema>;
  readonly passage: Columns<typeof Passage.schema>;
  /** For mods that read `Hunt` as columns: those, and the entity that has it. */
  readonly hunt: Columns<typeof Hunt.schema>;
  readonly pack: Entity;
  readonly player: Entity;
  /** Nobody hunts a player who has died or won. */
  readonly playerInPlay: boolean;
  /** The player's feet, and the walkable place nearest to them. */
  readonly playerAt: Vec3;
  readonly spot: NavPoint;
}

/** Also points `terrain.toPlayer` at the beacon, which a rewind may have moved. */
export function crowdOf(world: World): Crowd {
  const { spot, spotPolygon, beacon, beaconPolygon } = world.single(Hunt);
  const terrain = terrainOf(world);
  const transform = world.store(Transform);
  const player = world.first(Player);
  const spread = world.tuning(SpreadTuning);
  const size = world.query(Mind).length;
  terrain.toPlayer.leadTo(navPointAt(beacon, beaconPolygon));

  return {
    world,
    terrain,
    hasObstacles: world.first(NavObstacle) !== 0,
    hasLinks: world.first(NavLink) !== 0,
    tuning: world.tuning(EnemyTuning),
    spread,
    size,
    isLarge: size > spread.largeCrowd,
    kinds: KINDS.map((kind) => world.tuning(kind.tuning)),
    transform,
    enemy: world.store(Enemy),
    mind: world.store(Mind),
    passage: world.store(Passage),
    hunt: world.store(Hunt),
    pack: world.first(Hunt),
    player,
    playerInPlay: outcomeOf(world) === 'playing',
    playerAt: transform.position.get(player),
    spot: navPointAt(spot, spotPolygon),
  };
}

/** Where an enemy stands on the mesh. */
export function navPointOf({ transform, mind }: Crowd, entity: Entity): NavPoint {
  return new NavPoint().read(transform.position, entity, mind.polygon[entity]);
}

/** The horizontal way from an enemy to the player. */
export function offsetToPlayer({ transform, playerAt }: Crowd, entity: Entity): Vec3 {
  return [playerAt[0] - transform.position.x(entity), 0, playerAt[2] - transform.position.z(entity)];
}

/** Puts an enemy in a state, for some seconds or with no set end. It stands still until it next plans. */
export function enter({ enemy, mind }: Crowd, entity: Entity, state: number, seconds = 0): void {
  enemy.state[entity] = state;
  enemy.stateTicks[entity] = 0;
  enemy.stateLength[entity] = seconds > 0 ? Math.max(1, toTicks(seconds)) : 0;
  mind.pace[entity] = 0;
  mind.watching[entity] = 0;
}

/** The fields that every enemy event has. */
export function describe({ enemy, transform }: Crowd, entity: Entity): { enemy: Entity; kind: string; at: Vec3 } {
  return { enemy: entity, kind: KINDS[enemy.kind[entity]].name, at: transform.position.get(entity) };
}
