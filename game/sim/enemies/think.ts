// The `enemyThink` system: moves each enemy from state to state.

import { defineSystem, type Entity, type TickContext, toTicks } from 'retake-engine';
import { isWaiting } from '../waiting.ts';
import { lunge, pressCharge, release, startAttack } from './attacks.ts';
import { type Crowd, crowdOf, enter } from './crowd.ts';
import { Enemy, EnemyState } from './enemy.ts';
import { Mind } from './mind.ts';
import { chooseQuarry } from './quarry.ts';
import { isDistant } from './spread.ts';
import { planChase, planSearch, startWander } from './steering.ts';

/** Each enemy plans once in this many ticks, and also on nearing its waypoint. */
const PLAN_INTERVAL = 8;
const DISTANT_PLAN_INTERVAL = 4 * PLAN_INTERVAL;
const NEAR_WAYPOINT = 0.3;
const LONGEST_COUNT = 0xffff;
const IDLE_SECONDS = { least: 1.5, most: 6 };

function finishState(crowd: Crowd, entity: Entity, context: TickContext): void {
  switch (crowd.enemy.state[entity]) {
    case EnemyState.idle:
      if (crowd.mind.hunting[entity] && crowd.playerInPlay) enter(crowd, entity, EnemyState.chase);
      else if (crowd.passage.isUnderWay[entity]) enter(crowd, entity, EnemyState.idle, IDLE_SECONDS.least);
      else startWander(crowd, entity, context);
      break;
    case EnemyState.wander:
      enter(crowd, entity, EnemyState.idle, context.random.between(IDLE_SECONDS.least, IDLE_SECONDS.most));
      break;
    case EnemyState.windUp:
    case EnemyState.swell:
    case EnemyState.roar:
      release(crowd, entity, context);
      break;
    case EnemyState.dead:
      crowd.world.despawn(entity);
      break;
    default:
      enter(crowd, entity, EnemyState.chase);
      crowd.mind.forgetsAt[entity] = crowd.world.tick + toTicks(crowd.tuning.memory);
  }
}

function isDueToPlan(crowd: Crowd, entity: Entity): boolean {
  const { world, mind, enemy, transform, passage } = crowd;
  if (passage.isUnderWay[entity]) return false;
  if (enemy.stateTicks[entity] <= 1) return true;

  const turn = entity + world.tick;
  if (turn % PLAN_INTERVAL === 0 && (turn % DISTANT_PLAN_INTERVAL === 0 || !isDistant(crowd, entity))) return true;

  const gapX = mind.waypoint.x(entity) - transform.position.x(entity);
  const gapZ = mind.waypoint.z(entity) - transform.position.z(entity);
  return gapX * gapX + gapZ * gapZ < NEAR_WAYPOINT * NEAR_WAYPOINT;
}

function chase(crowd: Crowd, entity: Entity, context: TickContext): void {
  const { mind, world } = crowd;
  const forgotten = !mind.hunting[entity] && world.tick >= mind.forgetsAt[entity];

  if (forgotten || !crowd.playerInPlay) {
    enter(crowd, entity, EnemyState.idle, IDLE_SECONDS.least);
    return;
  }

  chooseQuarry(crowd, entity);
  if (!startAttack(crowd, entity, context)) planChase(crowd, entity, context);
}

export const enemyThink = defineSystem('enemyThink', (context) => {
  if (isWaiting(context.world)) return;

  const crowd = crowdOf(context.world);
  const { state, stateTicks, stateLength } = crowd.enemy;
  if (crowd.isLarge) crowd.terrain.crowding.fill(context.world.query(Mind), crowd.transform.position);

  for (const entity of context.world.query(Enemy)) {
    if (stateTicks[entity] < LONGEST_COUNT) stateTicks[entity]++;
    if (stateLength[entity] > 0 && stateTicks[entity] >= stateLength[entity]) finishState(crowd, entity, context);

    if (state[entity] === EnemyState.charge) pressCharge(crowd, entity, context);
    else if (state[entity] === EnemyState.windUp) lunge(crowd, entity);
    else if (state[entity] === EnemyState.chase && isDueToPlan(crowd, entity)) chase(crowd, entity, context);
    else if (state[entity] === EnemyState.investigate && isDueToPlan(crowd, entity)) planSearch(crowd, entity);
  }
});
