// Blows, spits and charges. Each begins with a tell that gives the player time to answer.

import { type Entity, hypot, type TickContext, toTicks, Vec3 } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { Damage } from '../damage.ts';
import { difficultyOf } from '../director/difficulty.ts';
import { type Crowd, describe, enter } from './crowd.ts';
import { ChargeCrashed, EnemyAttacked, EnemyState, EnemyTold } from './enemy.ts';
import { launchGlob } from './globs.ts';
import { KINDS } from './kinds.ts';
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
const OVERRUN = 7;
const CHARGE_WIDTH = 0.65;
const CHARGE_THROW = 11;
/** Once it is under way, a charge that walls hold below this share of its speed has crashed. */
const CRASH_SHARE = 0.55;
const RUN_UP_TICKS = 25;

const toPlayer = Vec3.create();
const point = Vec3.create();
const here = new NavPoint();

/** Leaves the level offset to the player in `toPlayer`, and says whether that is within a share of its reach. */
function isInReach({ transform, enemy, kinds, playerAt, hunt, pack }: Crowd, entity: Entity, whole: boolean): boolean {
  toPlayer[0] = playerAt[0] - transform.position[entity * 3];
  toPlayer[1] = 0;
  toPlayer[2] = playerAt[2] - transform.position[entity * 3 + 2];

  const reach =
    kinds[enemy.kind[entity]].reach * (whole ? 1 : STARTING_SHARE) + (hunt.perchedTicks[pack] ? PERCH_REACH : 0);
  if (toPlayer[0] * toPlayer[0] + toPlayer[2] * toPlayer[2] > reach * reach) return false;
  return Math.abs(playerAt[1] - transform.position[entity * 3 + 1]) < UPWARD_REACH;
}

function tell(crowd: Crowd, entity: Entity, state: number, seconds: number, { emit }: TickContext): void {
  enter(crowd, entity, state, Math.max(0.02, seconds * difficultyOf(crowd.world).tells));
  crowd.mind.watching[entity] = 1;
  emit(EnemyTold, { ...describe(crowd, entity), state });
}

function hurtPlayer(crowd: Crowd, entity: Entity, damage: number, { emit }: TickContext): void {
  const amount = damage * difficultyOf(crowd.world).damage;
  Vec3.copy(point, crowd.playerAt)[1] += 1;
  Vec3.normalize(toPlayer, toPlayer);
  emit(Damage, {
    target: crowd.player,
    amount,
    point,
    direction: toPlayer,
    cause: KINDS[crowd.enemy.kind[entity]].name,
  });
}

/** Whether the player has spent too long somewhere that no claw can reach. */
export function isBesieged({ hunt, pack, tuning, spot, playerAt }: Crowd): boolean {
  if (hunt.perchedTicks[pack] === 0 || hunt.perchedTicks[pack] <= toTicks(tuning.patience)) return false;

  const tooHigh = Math.abs(playerAt[1] - spot.y) >= UPWARD_REACH;
  return tooHigh || hypot(playerAt[0] - spot.x, playerAt[2] - spot.z) > WIDEST_PERCH;
}

/** Whether it is this enemy's turn to pelt a besieged player. */
function mayThrow(crowd: Crowd, entity: Entity): boolean {
  const { world, hunt, pack, tuning } = crowd;
  if (!isBesieged(crowd) || world.tick < hunt.nextThrowAt[pack] || Vec3.length(toPlayer) > THROW_RANGE) return false;

  const clear = hasLineToPlayer(crowd, entity);
  hunt.nextThrowAt[pack] = world.tick + (clear ? toTicks(tuning.throwInterval) : 1);
  return clear;
}

/** Begins the tell of whichever attack is open to a chaser, and says whether there was one. */
export function startAttack(crowd: Crowd, entity: Entity, context: TickContext): boolean {
  const { mind, enemy, transform, spot, terrain } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];

  if (isInReach(crowd, entity, false) ? hasLineToPlayer(crowd, entity) : mayThrow(crowd, entity)) {
    tell(crowd, entity, EnemyState.windUp, numbers.windUp, context);
    mind.throwing[entity] = Number(!isInReach(crowd, entity, false));
    return true;
  }
  if (!mind.seesPlayer[entity] || crowd.world.tick < mind.readyAt[entity]) return false;

  const distance = Vec3.length(toPlayer);
  if (numbers.spitDamage > 0 && distance < numbers.spitRange) {
    tell(crowd, entity, EnemyState.swell, numbers.tell, context);
    return true;
  }

  const inRange = numbers.chargeSpeed > 0 && distance > SHORTEST_CHARGE && distance < numbers.chargeRange;
  if (!inRange || !terrain.mesh.isClear(here.read(transform.position, entity, mind.polygon[entity]), spot))
    return false;

  tell(crowd, entity, EnemyState.roar, numbers.tell, context);
  return true;
}

/** One tick of a wind-up: it closes any gap that the player opens. */
export function lunge(crowd: Crowd, entity: Entity): void {
  const closing = !crowd.mind.throwing[entity] && !isInReach(crowd, entity, false);
  crowd.mind.pace[entity] = closing ? crowd.kinds[crowd.enemy.kind[entity]].lungeSpeed : 0;
  crowd.spot.write(crowd.mind.waypoint, entity);
}

/** Ends a tell in its attack. */
export function release(crowd: Crowd, entity: Entity, context: TickContext): void {
  const { world, mind, enemy } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];
  const told = enemy.state[entity];
  const inReach = isInReach(crowd, entity, true);

  if (told === EnemyState.windUp) {
    const inFront = Vec3.dot(toPlayer, Vec3.read(point, mind.facing, entity)) > 0;
    if (mind.throwing[entity]) launchGlob(crowd, entity, numbers.damage * difficultyOf(world).damage);
    else if (inReach && inFront && hasLineToPlayer(crowd, entity)) hurtPlayer(crowd, entity, numbers.damage, context);
    enter(crowd, entity, EnemyState.strike, Math.max(0.02, numbers.recovery));
  } else if (told === EnemyState.swell) {
    launchGlob(crowd, entity, numbers.spitDamage * difficultyOf(world).damage);
    enter(crowd, entity, EnemyState.spit, SPIT_SECONDS);
  } else {
    const length = Vec3.length(toPlayer) + OVERRUN;
    enter(crowd, entity, EnemyState.charge, length / Math.max(1, numbers.chargeSpeed));
    Vec3.read(point, crowd.transform.position, entity);
    Vec3.scaleAndAdd(point, point, Vec3.read(toPlayer, mind.facing, entity), length * 2);
    Vec3.write(mind.waypoint, entity, point);
    mind.pace[entity] = numbers.chargeSpeed;
  }

  if (told !== EnemyState.windUp)
    mind.readyAt[entity] = world.tick + enemy.stateLength[entity] + toTicks(numbers.cooldown);
  context.emit(EnemyAttacked, { ...describe(crowd, entity), state: enemy.state[entity] });
}

/** One tick of a charge: it ends early on the player or against a wall. */
export function pressCharge(crowd: Crowd, entity: Entity, context: TickContext): void {
  const { world, mind, enemy, player } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];

  if (isInReach(crowd, entity, true) && Vec3.length(toPlayer) < KINDS[enemy.kind[entity]].body.radius + CHARGE_WIDTH) {
    hurtPlayer(crowd, entity, numbers.chargeDamage, context);
    world.set(player, Character, {
      velocity: [toPlayer[0] * CHARGE_THROW, CHARGE_THROW / 2, toPlayer[2] * CHARGE_THROW],
    });
    enter(crowd, entity, EnemyState.strike, Math.max(0.02, numbers.recovery));
    return;
  }

  const speed = Vec3.dot(Vec3.read(point, enemy.velocity, entity), Vec3.read(toPlayer, mind.facing, entity));
  if (
    enemy.stateTicks[entity] > RUN_UP_TICKS &&
    speed < Vec3.length(Vec3.read(point, mind.stride, entity)) * CRASH_SHARE
  ) {
    enter(crowd, entity, EnemyState.stagger, crowd.tuning.crashStagger);
    context.emit(ChargeCrashed, describe(crowd, entity));
  }
}
