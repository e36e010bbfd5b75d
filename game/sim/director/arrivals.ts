// Where the director's enemies come from: near enough to matter, and never in the player's sight.

import {
  atan2,
  cos,
  defineTuning,
  f32,
  type ReadonlyVec3,
  sin,
  type TickContext,
  Vec3,
  type World,
} from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { type Crowd, crowdOf } from '../enemies/crowd.ts';
import { Enemy } from '../enemies/enemy.ts';
import type { KindName } from '../enemies/kinds.ts';
import { Mind } from '../enemies/mind.ts';
import { MAX_ENEMIES, scatter, spawnEnemy } from '../enemies/spawn.ts';
import { positionOf } from '../enemies/terrain.ts';
import { Aim } from '../player/player.ts';
import { isWallBetween } from '../weapons/sight-line.ts';

/** The share of each kind among arrivals. The rest are shamblers. */
export type Mix = Readonly<Partial<Record<KindName, number>>>;

export const ArrivalTuning = defineTuning('game.Arrivals', {
  /** In a straight line. */
  nearest: f32(16, { min: 0, max: 200, unit: 'm' }),
  /** On foot. */
  furthest: f32(48, { min: 1, max: 500, unit: 'm' }),
  /** A hunter left this far behind, unseen, is taken away so that another can come. */
  leftBehind: f32(65, { min: 1, max: 1000, unit: 'm' }),
});

/** Places tried for one group: first the level's own, then anywhere, for a level that lists none nearby. */
const LISTED_TRIES = 8;
const TRIES = 14;
const GROUP_SPREAD = 2;
const HEAD_HEIGHT = 2;
/** A place more than about 105° from the view is off even an ultrawide screen. */
const BEHIND = -0.25;

function isBehindWall({ world, player }: Crowd, feet: ReadonlyVec3): boolean {
  return isWallBetween(world, world.store(Aim).origin.get(player), Vec3.raised(feet, HEAD_HEIGHT));
}

function isBehindPlayer({ world, player, playerAt }: Crowd, feet: ReadonlyVec3): boolean {
  const direction = Vec3.normalized(Vec3.horizontal(Vec3.difference(feet, playerAt)));
  return Vec3.dot(direction, world.store(Aim).direction.get(player)) < BEHIND;
}

function straightDistance({ playerAt }: Crowd, point: NavPoint): number {
  return Vec3.distance(playerAt, positionOf(point));
}

/** Picks a point of the mesh between two distances from the player. It can fail. */
export function pickAround({ random }: TickContext, crowd: Crowd, out: NavPoint, least: number, most: number): boolean {
  const angle = random.between(0, 2 * Math.PI);
  const distance = Math.sqrt(random.between(least * least, most * most));

  out.copy(crowd.spot);
  out.x += cos(angle) * distance;
  out.z += sin(angle) * distance;
  return crowd.terrain.mesh.locate(out, 8, crowd.spot.polygon) && straightDistance(crowd, out) >= least;
}

export function spawnHunter({ world, random }: TickContext, { playerAt }: Crowd, at: NavPoint, mix: Mix): void {
  let roll = random.next();
  let kind: KindName = 'shambler';

  for (const name of Object.keys(mix) as KindName[]) {
    if (roll >= 0 && roll < (mix[name] ?? 0)) kind = name;
    roll -= mix[name] ?? 0;
  }
  spawnEnemy(world, kind, at, atan2(at.x - playerAt[0], at.z - playerAt[2]), random, true);
}

/** Brings up to `count` hunters to one hidden place, and returns how many came. */
export function bringGroup(context: TickContext, count: number, mix: Mix): number {
  const { world, random } = context;
  const { nearest, furthest } = world.tuning(ArrivalTuning);
  const crowd = crowdOf(world);
  const { spawns, toPlayer } = crowd.terrain;
  const listed = spawns.filter((spawn) => straightDistance(crowd, spawn) < furthest);
  if (world.query(Enemy).length + count > MAX_ENEMIES || !world.hasRoom()) return 0;

  for (let attempt = 0; attempt < TRIES; attempt++) {
    const center = new NavPoint();
    if (attempt < LISTED_TRIES && listed.length > 0) center.copy(listed[random.below(listed.length)]);
    else if (!pickAround(context, crowd, center, nearest, furthest)) continue;
    if (straightDistance(crowd, center) < nearest + GROUP_SPREAD || toPlayer.distance(center) > furthest) continue;

    // On open ground there may be no wall to hide behind, so the last tries settle for the player's back.
    const isHidden = attempt < TRIES - 3 ? isBehindWall : isBehindPlayer;
    if (!isHidden(crowd, positionOf(center))) continue;

    let came = 0;
    for (let index = 0; index < count && world.hasRoom(); index++) {
      const place = scatter(world, new NavPoint().copy(center), GROUP_SPREAD, random);
      if (!isHidden(crowd, positionOf(place))) continue;

      spawnHunter(context, crowd, place, mix);
      came++;
    }
    return came;
  }
  return 0;
}

export function countHunters(world: World): number {
  const { hunting } = world.store(Mind);

  let count = 0;
  for (const entity of world.query(Mind)) count += hunting[entity];
  return count;
}

export function dismissStragglers(world: World): void {
  const crowd = crowdOf(world);
  const { leftBehind } = world.tuning(ArrivalTuning);

  for (const entity of world.query(Mind)) {
    const feet = crowd.transform.position.get(entity);
    const isFar = crowd.mind.hunting[entity] && Vec3.distance(crowd.playerAt, feet) > leftBehind;
    if (isFar && isBehindWall(crowd, feet)) world.despawn(entity);
  }
}
