// The columns and tuning that enemy systems share, fetched once per system instead of once per enemy.

import { defineResource, type Entity, Transform, toTicks, Vec3, type World } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { outcomeOf } from '../match.ts';
import { Player } from '../player/player.ts';
import { Enemy } from './enemy.ts';
import { KINDS, type KindNumbers } from './kinds.ts';
import { EnemyTuning, Hunt, Mind } from './mind.ts';
import { terrainOf } from './terrain.ts';

function gather(world: World) {
  return {
    world,
    terrain: terrainOf(world),
    tuning: world.tuning(EnemyTuning),
    /** By `Enemy.kind`. */
    kinds: KINDS.map((kind): KindNumbers => world.tuning(kind.tuning)),
    transform: world.store(Transform),
    enemy: world.store(Enemy),
    mind: world.store(Mind),
    hunt: world.store(Hunt),
    /** The entity that holds `Hunt`. */
    pack: 0,
    player: 0,
    /** Nobody hunts a player who has died or won. */
    playerInPlay: true,
    /** The player's feet, and the walkable place nearest to them. */
    playerAt: Vec3.create(),
    spot: new NavPoint(),
  };
}

export type Crowd = ReturnType<typeof gather>;

const CrowdCache = defineResource('game.Crowd', { create: gather });

const beacon = new NavPoint();

export function crowdOf(world: World): Crowd {
  const crowd = world.resource(CrowdCache);

  crowd.tuning = world.tuning(EnemyTuning);
  for (let kind = 0; kind < KINDS.length; kind++) crowd.kinds[kind] = world.tuning(KINDS[kind].tuning);
  crowd.transform = world.store(Transform);
  crowd.enemy = world.store(Enemy);
  crowd.mind = world.store(Mind);
  crowd.hunt = world.store(Hunt);

  crowd.pack = world.first(Hunt);
  crowd.player = world.first(Player);
  crowd.playerInPlay = outcomeOf(world) === 'playing';
  Vec3.read(crowd.playerAt, crowd.transform.position, crowd.player);
  crowd.spot.read(crowd.hunt.spot, crowd.pack, crowd.hunt.spotPolygon[crowd.pack]);
  crowd.terrain.toPlayer.leadTo(beacon.read(crowd.hunt.beacon, crowd.pack, crowd.hunt.beaconPolygon[crowd.pack]));
  return crowd;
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
  return {
    enemy: entity,
    kind: KINDS[enemy.kind[entity]].name,
    at: Vec3.read(Vec3.create(), transform.position, entity),
  };
}
