// Where the director's enemies come from: near enough to matter, and never in any player's sight.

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
import { type Crowd, crowdOf, type Quarry } from '../enemies/crowd.ts';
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
  /** In a straight line, from every player. */
  nearest: f32(16, { min: 0, max: 200, unit: 'm' }),
  /** On foot, from the player that they come for. */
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

function isBehindWall({ world }: Crowd, { player }: Quarry, feet: ReadonlyVec3): boolean {
  return isWallBetween(world, world.store(Aim).origin.get(player), Vec3.raised(feet, HEAD_HEIGHT));
}

function isBehindPlayer({ world }: Crowd, { player, at }: Quarry, feet: ReadonlyVec3): boolean {
  const direction = Vec3.normalized(Vec3.horizontal(Vec3.difference(feet, at)));
  return Vec3.dot(direction, world.store(Aim).direction.get(player)) < BEHIND;
}

export function isWalledFromAll(crowd: Crowd, feet: ReadonlyVec3): boolean {
  return crowd.quarries.every((quarry) => isBehindWall(crowd, quarry, feet));
}

/** Behind one player's back, and for each of the others behind that player's back or a wall. */
function isBehindBacks(crowd: Crowd, target: Quarry, feet: ReadonlyVec3): boolean {
  return crowd.quarries.every(
    (quarry) => isBehindPlayer(crowd, quarry, feet) || (quarry !== target && isBehindWall(crowd, quarry, feet)),
  );
}

/** To the nearest player. */
function straightDistance({ quarries }: Crowd, point: ReadonlyVec3): number {
  let least = Infinity;

  for (const { at } of quarries) least = Math.min(least, Vec3.distance(at, point));
  return least;
}

/** Any standing player, so that one who strays from the team is found too. */
function pickTarget({ random }: TickContext, { standing, first }: Crowd): Quarry {
  return standing.length > 1 ? standing[random.below(standing.length)] : (standing[0] ?? first);
}

/** Picks a point of the mesh within `most` of one player, and at least `least` from all. It can fail. */
export function pickAround(
  context: TickContext,
  crowd: Crowd,
  out: NavPoint,
  least: number,
  most: number,
  { spot }: Quarry = pickTarget(context, crowd),
): boolean {
  const angle = context.random.between(0, 2 * Math.PI);
  const distance = Math.sqrt(context.random.between(least * least, most * most));

  out.copy(spot);
  out.x += cos(angle) * distance;
  out.z += sin(angle) * distance;
  return crowd.terrain.mesh.locate(out, 8, spot.polygon) && straightDistance(crowd, positionOf(out)) >= least;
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

/**
 * Brings up to `count` hunters to one hidden place, and returns how many came. Where storeys lie over one another, most
 * listed places that are near in a straight line are far `on foot`, and would use up the tries.
 */
export function bringGroup(
  context: TickContext,
  count: number,
  mix: Mix,
  shortlist: 'straight' | 'on foot' = 'straight',
): number {
  const { world, random } = context;
  const { nearest, furthest } = world.tuning(ArrivalTuning);
  const crowd = crowdOf(world);
  const target = pickTarget(context, crowd);
  const listed = crowd.terrain.spawns
    .filter((spawn) => Vec3.distance(target.at, positionOf(spawn)) < furthest)
    .filter((spawn) => shortlist === 'straight' || target.field.distance(spawn) <= furthest);
  if (world.query(Enemy).length + count > MAX_ENEMIES || !world.hasRoom()) return 0;

  for (let attempt = 0; attempt < TRIES; attempt++) {
    const center = new NavPoint();
    if (attempt < LISTED_TRIES && listed.length > 0) center.copy(listed[random.below(listed.length)]);
    else if (!pickAround(context, crowd, center, nearest, furthest, target)) continue;
    if (straightDistance(crowd, positionOf(center)) < nearest + GROUP_SPREAD) continue;
    if (target.field.distance(center) > furthest) continue;

    // On open ground there may be no wall to hide behind, so the last tries settle for the players' backs.
    const isHidden = (feet: ReadonlyVec3): boolean =>
      attempt < TRIES - 3 ? isWalledFromAll(crowd, feet) : isBehindBacks(crowd, target, feet);
    if (!isHidden(positionOf(center))) continue;

    let came = 0;
    for (let index = 0; index < count && world.hasRoom(); index++) {
      const place = scatter(world, new NavPoint().copy(center), GROUP_SPREAD, random);
      if (!isHidden(positionOf(place))) continue;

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
    const isFar = crowd.mind.hunting[entity] && straightDistance(crowd, feet) > leftBehind;
    if (isFar && isWalledFromAll(crowd, feet)) world.despawn(entity);
  }
}
