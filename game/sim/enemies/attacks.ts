// Blows, spits and charges. Each begins with a tell that gives the player time to answer.

import { type Entity, hypot, type TickContext, toTicks, Vec3 } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Damage } from '../damage.ts';
import { damageFactor, difficultyOf } from '../director/difficulty.ts';
import { type Crowd, describe, enter, navPointOf, offsetToPlayer, type Quarry, quarryOf } from './crowd.ts';
import { ChargeCrashed, EnemyAttacked, EnemyState, EnemyTold } from './enemy.ts';
import { launchGlob } from './globs.ts';
import { KINDS } from './kinds.ts';
import { Hunt } from './mind.ts';
import { setQuarry } from './quarry.ts';
import { hasLineToPlayer } from './senses.ts';

/** Lengths are in metres. A blow begins at this share of its reach, so a single step back does not escape it. */
const STARTING_SHARE = 0.8;
/** How far above its feet, and how much further than usual, it claws at a player on a car or a crate. */
const UPWARD_REACH = 2.2;
const PERCH_REACH = 1.3;
/** A player who is further than this from any footing cannot be clawed. */
const WIDEST_PERCH = 1.8;
const THROW_RANGE = 14;
const SPIT_SECONDS = 0.5;

const SHORTEST_CHARGE = 5;
/** A charge runs on this far past where the player stood. */
const CHARGE_OVERSHOOT = 7;
const CHARGE_WIDTH = 0.65;
const CHARGE_THROW = 11;
/** Once it is under way, a charge that walls hold below this share of its speed has crashed. */
const CRASH_SHARE = 0.55;
const RUN_UP_TICKS = 25;
/** No timed state is shorter than this. */
const SHORTEST_SECONDS = 0.02;

/** Whether a player is within this share of the enemy's reach. */
function isInReach(crowd: Crowd, entity: Entity, share: number, quarry: Quarry = quarryOf(crowd, entity)): boolean {
  const { transform, enemy, kinds, hunted } = crowd;
  const toPlayer = offsetToPlayer(crowd, entity, quarry);
  const reach = kinds[enemy.kind[entity]].reach * share + (hunted.perchedTicks[quarry.player] ? PERCH_REACH : 0);

  if (Vec3.dot(toPlayer, toPlayer) > reach * reach) return false;
  return Math.abs(quarry.at[1] - transform.position.y(entity)) < UPWARD_REACH;
}

function startTell(crowd: Crowd, entity: Entity, state: number, seconds: number, { emit }: TickContext): void {
  enter(crowd, entity, state, Math.max(SHORTEST_SECONDS, seconds * difficultyOf(crowd.world).tells));
  crowd.mind.watching[entity] = 1;
  emit(EnemyTold, { ...describe(crowd, entity), state });
}

function hurtPlayer(crowd: Crowd, entity: Entity, damage: number, { emit }: TickContext): void {
  const { player, at } = quarryOf(crowd, entity);

  emit(Damage, {
    target: player,
    amount: damage * damageFactor(crowd.world),
    point: Vec3.raised(at, 1),
    direction: Vec3.normalized(offsetToPlayer(crowd, entity)),
    cause: KINDS[crowd.enemy.kind[entity]].name,
  });
}

/** Whether a player has spent too long somewhere that no claw can reach. */
export function isBesieged({ tuning, hunted, first }: Crowd, { player, at, spot }: Quarry = first): boolean {
  const perchedTicks = hunted.perchedTicks[player];
  if (perchedTicks === 0 || perchedTicks <= toTicks(tuning.patience)) return false;

  const tooHigh = Math.abs(at[1] - spot.y) >= UPWARD_REACH;
  return tooHigh || hypot(at[0] - spot.x, at[2] - spot.z) > WIDEST_PERCH;
}

/** Takes the enemies' shared turn to throw at a player out of reach, and returns whether this one has a clear throw. */
function claimThrow(crowd: Crowd, entity: Entity, distance: number): boolean {
  const { world, tuning } = crowd;
  const hunt = world.single(Hunt);
  if (distance > THROW_RANGE || !isBesieged(crowd, quarryOf(crowd, entity)) || world.tick < hunt.nextThrowAt)
    return false;

  const isClear = hasLineToPlayer(crowd, entity);
  hunt.nextThrowAt = world.tick + (isClear ? toTicks(tuning.throwInterval) : 1);
  return isClear;
}

/** Begins the tell of whichever attack is open to a chaser, and says whether there was one. */
export function startAttack(crowd: Crowd, entity: Entity, context: TickContext): boolean {
  const { mind, enemy, terrain } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];
  const distance = Vec3.length(offsetToPlayer(crowd, entity));
  if (distance > Math.max(THROW_RANGE, numbers.reach + PERCH_REACH) && !mind.seesPlayer[entity]) return false;

  if (numbers.retreat > 0 && crowd.world.tick < mind.readyAt[entity]) return false;

  const inReach = isInReach(crowd, entity, STARTING_SHARE);

  if (inReach ? hasLineToPlayer(crowd, entity) : claimThrow(crowd, entity, distance)) {
    startTell(crowd, entity, EnemyState.windUp, numbers.windUp, context);
    mind.throwing[entity] = Number(!inReach);
    return true;
  }
  if (!mind.seesPlayer[entity] || crowd.world.tick < mind.readyAt[entity]) return false;

  if (numbers.spitDamage > 0 && distance < numbers.spitRange) {
    startTell(crowd, entity, EnemyState.swell, numbers.tell, context);
    return true;
  }

  const inRange = numbers.chargeSpeed > 0 && distance > SHORTEST_CHARGE && distance < numbers.chargeRange;
  if (!inRange || !terrain.mesh.isClear(navPointOf(crowd, entity), quarryOf(crowd, entity).spot)) return false;

  startTell(crowd, entity, EnemyState.roar, numbers.tell, context);
  return true;
}

/** One tick of a wind-up: it closes any gap that the player opens. */
export function lunge(crowd: Crowd, entity: Entity): void {
  const closing = !crowd.mind.throwing[entity] && !isInReach(crowd, entity, STARTING_SHARE);
  crowd.mind.pace[entity] = closing ? crowd.kinds[crowd.enemy.kind[entity]].lungeSpeed : 0;
  quarryOf(crowd, entity).spot.write(crowd.mind.waypoint, entity);
}

function blowLands(crowd: Crowd, entity: Entity): boolean {
  const inFront = Vec3.dot(offsetToPlayer(crowd, entity), crowd.mind.facing.get(entity)) > 0;
  return inFront && isInReach(crowd, entity, 1) && hasLineToPlayer(crowd, entity);
}

/** Ends a tell in its attack. */
export function release(crowd: Crowd, entity: Entity, context: TickContext): void {
  const { world, transform, mind, enemy } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];
  const tell = enemy.state[entity];

  if (tell === EnemyState.windUp) {
    if (mind.throwing[entity]) launchGlob(crowd, entity, numbers.damage * damageFactor(world));
    else if (blowLands(crowd, entity)) hurtPlayer(crowd, entity, numbers.damage, context);
    enter(crowd, entity, EnemyState.strike, Math.max(SHORTEST_SECONDS, numbers.recovery));
  } else if (tell === EnemyState.swell) {
    launchGlob(crowd, entity, numbers.spitDamage * damageFactor(world));
    enter(crowd, entity, EnemyState.spit, SPIT_SECONDS);
  } else {
    const length = Vec3.length(offsetToPlayer(crowd, entity)) + CHARGE_OVERSHOOT;
    enter(crowd, entity, EnemyState.charge, length / Math.max(1, numbers.chargeSpeed));
    mind.waypoint.set(entity, Vec3.moved(transform.position.get(entity), mind.facing.get(entity), length * 2));
    mind.pace[entity] = numbers.chargeSpeed;
  }

  if (tell !== EnemyState.windUp || numbers.retreat > 0) {
    const pause = tell === EnemyState.windUp ? numbers.retreat : numbers.cooldown;
    mind.readyAt[entity] = world.tick + enemy.stateLength[entity] + toTicks(pause);
  }
  context.emit(EnemyAttacked, { ...describe(crowd, entity), state: enemy.state[entity] });
}

/** One tick of a charge: it ends early on any player or against a wall. */
export function pressCharge(crowd: Crowd, entity: Entity, context: TickContext): void {
  const { world, mind, enemy } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];
  const width = KINDS[enemy.kind[entity]].body.radius + CHARGE_WIDTH;

  for (const quarry of crowd.standing) {
    const toPlayer = offsetToPlayer(crowd, entity, quarry);
    if (!isInReach(crowd, entity, 1, quarry) || Vec3.length(toPlayer) >= width) continue;

    setQuarry(crowd, entity, quarry);
    const thrown = Vec3.scaled(Vec3.normalized(toPlayer), CHARGE_THROW);
    hurtPlayer(crowd, entity, numbers.chargeDamage, context);
    world.set(quarry.player, Character, { velocity: Vec3.raised(thrown, CHARGE_THROW / 2) });
    enter(crowd, entity, EnemyState.strike, Math.max(SHORTEST_SECONDS, numbers.recovery));
    return;
  }

  const speed = Vec3.dot(enemy.velocity.get(entity), mind.facing.get(entity));
  if (enemy.stateTicks[entity] > RUN_UP_TICKS && speed < Vec3.length(mind.stride.get(entity)) * CRASH_SHARE) {
    enter(crowd, entity, EnemyState.stagger, crowd.tuning.crashStagger);
    context.emit(ChargeCrashed, describe(crowd, entity));
  }
}
