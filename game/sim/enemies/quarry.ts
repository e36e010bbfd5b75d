// Which player each enemy is after: the nearest on foot, or whoever hurts it. It keeps to a choice for a while.

import { type Entity, hypot, toTicks, Vec3 } from 'retake-engine';
import type { NavPoint } from 'retake-engine/nav';
import { type Crowd, navPointOf, type Quarry, quarryOf } from './crowd.ts';
import { EnemyState } from './enemy.ts';
import { QuarryTuning } from './mind.ts';
import { isDistant } from './spread.ts';
import { positionOf } from './terrain.ts';

/** It looks for a nearer player once in this many ticks. Each is a multiple of the interval at which it plans. */
const INTERVAL = 32;
const DISTANT_INTERVAL = 4 * INTERVAL;
/** Stands for the way to a player that it cannot get to, in metres. */
const NO_WAY = 1000;

export function setQuarry({ mind }: Crowd, entity: Entity, { seat }: Quarry): void {
  if (mind.quarry[entity] === seat) return;

  mind.quarry[entity] = seat;
  mind.seesPlayer[entity] = 0;
}

function keepQuarry({ world, mind }: Crowd, entity: Entity, seconds: number): void {
  mind.keepsQuarryUntil[entity] = world.tick + toTicks(seconds);
}

/** Whether it is after a player who still stands. */
export function hasQuarry(crowd: Crowd, entity: Entity): boolean {
  const { seat, isStanding } = quarryOf(crowd, entity);
  return isStanding && seat === crowd.mind.quarry[entity];
}

function straightDistance(here: NavPoint, { at }: Quarry): number {
  return hypot(at[0] - here.x, at[2] - here.z);
}

/** In metres. A field's distances are rough, so a clear line is measured directly. */
function wayLength({ world, terrain, hunted }: Crowd, here: NavPoint, quarry: Quarry): number {
  const { player, at, spot, field } = quarry;
  const straight = straightDistance(here, quarry);
  const onFoot = terrain.mesh.isClear(here, spot) ? straight : Math.min(field.distance(here), NO_WAY + straight);
  if (hunted.perchedTicks[player] === 0) return onFoot;

  return onFoot + Vec3.distance(positionOf(spot), at) + world.tuning(QuarryTuning).perchDetour;
}

/** The standing player with the shortest way, if that is shorter than `limit`. */
function nearestWithin(crowd: Crowd, here: NavPoint, limit: number, except?: Quarry): Quarry | undefined {
  let nearest: Quarry | undefined;
  let least = limit;

  for (const quarry of crowd.standing) {
    // No way is shorter than a straight line, which spares most of the searches.
    if (quarry === except || straightDistance(here, quarry) >= least) continue;

    const length = wayLength(crowd, here, quarry);
    if (length >= least) continue;

    nearest = quarry;
    least = length;
  }
  return nearest;
}

/** Call it as a chaser plans, while somebody stands. */
export function chooseQuarry(crowd: Crowd, entity: Entity): void {
  const { world, mind, standing } = crowd;

  if (!hasQuarry(crowd, entity)) {
    const nearest = standing.length > 1 ? nearestWithin(crowd, navPointOf(crowd, entity), Infinity) : undefined;
    setQuarry(crowd, entity, nearest ?? standing[0]);
    mind.keepsQuarryUntil[entity] = 0;
    return;
  }

  const turn = entity + world.tick;
  if (standing.length === 1 || turn % INTERVAL !== 0 || world.tick < mind.keepsQuarryUntil[entity]) return;
  if (turn % DISTANT_INTERVAL !== 0 && isDistant(crowd, entity)) return;

  const { nearerShare, loyalty } = world.tuning(QuarryTuning);
  const here = navPointOf(crowd, entity);
  const present = quarryOf(crowd, entity);
  const nearer = nearestWithin(crowd, here, wayLength(crowd, here, present) * nearerShare, present);
  if (!nearer) return;

  setQuarry(crowd, entity, nearer);
  keepQuarry(crowd, entity, loyalty);
}

/** Turns an enemy on the player who hurt it, unless it is in the middle of an attack or keeping to another. */
export function provoke(crowd: Crowd, entity: Entity, by: Entity): void {
  const { world, mind, enemy, standing } = crowd;
  const attacker = standing.find(({ player }) => player === by);
  if (!attacker) return;

  const isAttacking = enemy.state[entity] >= EnemyState.windUp && enemy.state[entity] <= EnemyState.charge;
  const isBound = isAttacking || (world.tick < mind.keepsQuarryUntil[entity] && hasQuarry(crowd, entity));
  if (isBound && attacker.seat !== mind.quarry[entity]) return;

  setQuarry(crowd, entity, attacker);
  keepQuarry(crowd, entity, world.tuning(QuarryTuning).grudge);
}
