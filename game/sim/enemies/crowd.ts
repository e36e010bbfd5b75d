// The columns and tuning that enemy systems share, fetched once per system instead of once per enemy.

import {
  type Columns,
  type Entity,
  not,
  seatOf,
  Transform,
  toTicks,
  type Values,
  Vec3,
  type World,
} from 'retake-engine';
import { type FlowField, NavLink, NavObstacle, NavPoint } from 'retake-engine/nav';
import { isAlive } from '../damage.ts';
import { outcomeOf } from '../match.ts';
import { BledOut } from '../player/downed.ts';
import { Enemy } from './enemy.ts';
import { KINDS, type KindNumbers } from './kinds.ts';
import { EnemyTuning, Hunt, Hunted, Mind, Passage, SpreadTuning } from './mind.ts';
import { type Terrain, terrainOf } from './terrain.ts';

/** A player as enemies know it. */
export interface Quarry {
  readonly player: Entity;
  readonly seat: number;
  readonly isStanding: boolean;
  /** The player's feet, and the walkable place nearest to them. */
  readonly at: Vec3;
  readonly spot: NavPoint;
  /** The way to the player's beacon. */
  readonly field: FlowField;
}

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
  readonly hunted: Columns<typeof Hunted.schema>;
  /** Every player who has not bled out, and those of them who stand. */
  readonly quarries: readonly Quarry[];
  readonly standing: readonly Quarry[];
  /** By seat. */
  readonly seated: readonly (Quarry | undefined)[];
  /** Stands in for a player who is gone. With nobody seated, its `player` is 0. */
  readonly first: Quarry;
  /** How far the furthest of `quarries` is from `first`, in metres. */
  readonly teamRadius: number;
  /** Nobody hunts while nobody stands, or after a win. */
  readonly playerInPlay: boolean;
  /** Those of `first`, for mods that know of one player. `quarryOf` gives each enemy's own. */
  readonly player: Entity;
  readonly playerAt: Vec3;
  readonly spot: NavPoint;
}

function asQuarry(world: World, terrain: Terrain, player: Entity): Quarry {
  const { spot, spotPolygon, beacon, beaconPolygon } = world.store(Hunted);
  const seat = seatOf(world, player);

  return {
    player,
    seat,
    isStanding: isAlive(world, player),
    at: world.store(Transform).position.get(player),
    spot: new NavPoint().read(spot, player, spotPolygon[player]),
    field: terrain.toBeacons[seat].to(new NavPoint().read(beacon, player, player ? beaconPolygon[player] : -1)),
  };
}

export function crowdOf(world: World): Crowd {
  const terrain = terrainOf(world);
  const transform = world.store(Transform);
  const spread = world.tuning(SpreadTuning);
  const size = world.query(Mind).length;

  const quarries: Quarry[] = [];
  const seated: Quarry[] = [];
  let teamRadius = 0;

  for (const player of world.query(Hunted, not(BledOut))) {
    const quarry = asQuarry(world, terrain, player);
    quarries.push(quarry);
    seated[quarry.seat] = quarry;
    teamRadius = Math.max(teamRadius, Vec3.distanceXZ(quarry.at, quarries[0].at));
  }

  const first = quarries[0] ?? asQuarry(world, terrain, 0);
  const standing = quarries.filter(({ isStanding }) => isStanding);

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
    hunted: world.store(Hunted),
    quarries,
    standing,
    seated,
    first,
    teamRadius,
    playerInPlay: standing.length > 0 && outcomeOf(world) === 'playing',
    player: first.player,
    playerAt: first.at,
    spot: first.spot,
  };
}

/** The player that an enemy is after. */
export function quarryOf({ mind, seated, first }: Crowd, entity: Entity): Quarry {
  const seat = mind.quarry[entity];
  return (seat < seated.length && seated[seat]) || first;
}

/** Where an enemy stands on the mesh. */
export function navPointOf({ transform, mind }: Crowd, entity: Entity): NavPoint {
  return new NavPoint().read(transform.position, entity, mind.polygon[entity]);
}

/** The horizontal way from an enemy to a player: its own quarry, unless another is given. */
export function offsetToPlayer(crowd: Crowd, entity: Entity, { at }: Quarry = quarryOf(crowd, entity)): Vec3 {
  const { position } = crowd.transform;
  return [at[0] - position.x(entity), 0, at[2] - position.z(entity)];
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
