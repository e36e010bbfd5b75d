// Sight and hearing.

import { cos, defineSystem, type Entity, type TickContext, toTicks, Vec3 } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Noise } from '../damage.ts';
import { isWaiting } from '../waiting.ts';
import { isWallBetween } from '../weapons/sight-line.ts';
import { type Crowd, crowdOf, describe, enter, offsetToPlayer, type Quarry, quarryOf } from './crowd.ts';
import { EnemyAlerted, EnemyState } from './enemy.ts';
import { KINDS } from './kinds.ts';
import { Mind } from './mind.ts';
import { hasQuarry, setQuarry } from './quarry.ts';
import { navPointAt, PLACEMENT_REACH } from './terrain.ts';

/** Each enemy looks once in this many ticks, and all of them together stop at this many rays in a tick. */
const LOOK_INTERVAL = 12;
const RAY_BUDGET = 10;
/** How far below the top of the player's head enemies look, in metres. */
const CHEST_DROP = 0.4;

/** Casts one ray. */
export function hasLineToPlayer(
  crowd: Crowd,
  entity: Entity,
  { player, at }: Quarry = quarryOf(crowd, entity),
): boolean {
  const { world, transform, enemy } = crowd;
  const eye = Vec3.raised(transform.position.get(entity), KINDS[enemy.kind[entity]].body.shoulder);
  const chest = Vec3.raised(at, world.store(Character).height[player] - CHEST_DROP);
  return !isWallBetween(world, eye, chest);
}

/** Makes an enemy aware of the player, and starts a chase if it was doing nothing of the kind. */
export function alert(crowd: Crowd, entity: Entity, { emit }: TickContext): void {
  crowd.mind.forgetsAt[entity] = crowd.world.tick + toTicks(crowd.tuning.memory);
  if (crowd.enemy.state[entity] >= EnemyState.chase) return;

  enter(crowd, entity, EnemyState.chase);
  emit(EnemyAlerted, describe(crowd, entity));
}

/** Whether only a wall could hide the player. One that is already chasing has no blind side. */
function isInView(crowd: Crowd, entity: Entity, quarry: Quarry): boolean {
  const { mind, enemy, kinds, tuning } = crowd;
  const { sight, sightCone } = kinds[enemy.kind[entity]];
  const toPlayer = offsetToPlayer(crowd, entity, quarry);
  const distance = Vec3.length(toPlayer);

  if (distance > sight) return false;
  if (distance < tuning.closeSense || enemy.state[entity] >= EnemyState.chase) return true;
  return Vec3.dot(toPlayer, mind.facing.get(entity)) >= distance * cos((sightCone * Math.PI) / 360);
}

/** A chaser looks only for its quarry, and any other for everyone. Returns how many rays that took. */
function look(crowd: Crowd, entity: Entity): number {
  const { mind, enemy } = crowd;
  const isSet = enemy.state[entity] >= EnemyState.chase && hasQuarry(crowd, entity);
  let rays = 0;

  for (const quarry of crowd.standing) {
    if ((isSet && quarry.seat !== mind.quarry[entity]) || !isInView(crowd, entity, quarry)) continue;

    rays++;
    if (!hasLineToPlayer(crowd, entity, quarry)) continue;

    // One that is in the middle of an attack finishes it where it was aimed.
    if (enemy.state[entity] <= EnemyState.chase) setQuarry(crowd, entity, quarry);
    mind.seesPlayer[entity] = 1;
    break;
  }
  return rays;
}

export const enemySight = defineSystem('enemySight', (context) => {
  const { world } = context;
  if (isWaiting(world)) return;

  const crowd = crowdOf(world);
  const { mind, enemy, kinds } = crowd;
  const living = world.query(Mind);
  let rays = 0;

  // Starting somewhere else each tick shares the rays out when there are too few.
  const start = context.random.below(living.length);
  for (let index = 0; index < living.length && rays < RAY_BUDGET; index++) {
    const entity = living[(start + index) % living.length];
    if ((entity + world.tick) % LOOK_INTERVAL !== 0) continue;

    const { spitDamage, chargeSpeed } = kinds[enemy.kind[entity]];
    if (mind.hunting[entity] && spitDamage === 0 && chargeSpeed === 0) continue;

    mind.seesPlayer[entity] = 0;
    if (crowd.playerInPlay) rays += look(crowd, entity);
    if (mind.seesPlayer[entity]) alert(crowd, entity, context);
  }
});

export const enemyHearing = defineSystem('enemyHearing', ({ world, events }) => {
  const noises = events(Noise);
  if (noises.length === 0) return;

  const crowd = crowdOf(world);
  const { transform, mind, enemy, hunted } = crowd;
  if (!crowd.first.player) return;

  for (const { position, radius, by } of noises) {
    const maker = crowd.quarries.find(({ player }) => player === by) ?? crowd.first;
    let heard = false;

    for (const entity of world.query(Mind)) {
      if (enemy.state[entity] > EnemyState.investigate) continue;

      const gap = Vec3.horizontal(Vec3.difference(transform.position.get(entity), position));
      if (Vec3.dot(gap, gap) > radius * radius) continue;

      heard = true;
      setQuarry(crowd, entity, maker);
      mind.forgetsAt[entity] = world.tick + toTicks(crowd.tuning.curiosity);
      if (enemy.state[entity] !== EnemyState.investigate) enter(crowd, entity, EnemyState.investigate);
    }
    if (!heard) continue;

    const source = navPointAt(position);
    crowd.terrain.mesh.locate(source, PLACEMENT_REACH);
    source.write(hunted.noise, maker.player);
    hunted.noisePolygon[maker.player] = source.polygon;
  }
});
