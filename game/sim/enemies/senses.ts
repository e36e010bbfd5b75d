// Sight and hearing.

import { cos, defineSystem, type Entity, type TickContext, toTicks, Vec3 } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Noise } from '../damage.ts';
import { isWallBetween } from '../weapons/sight-line.ts';
import { type Crowd, crowdOf, describe, enter, offsetToPlayer } from './crowd.ts';
import { EnemyAlerted, EnemyState } from './enemy.ts';
import { KINDS } from './kinds.ts';
import { Hunt, Mind } from './mind.ts';
import { navPointAt, PLACEMENT_REACH, positionOf } from './terrain.ts';

/** Each enemy looks once in this many ticks, and all of them together cast at most this many rays in a tick. */
const LOOK_INTERVAL = 12;
const RAY_BUDGET = 10;
/** How far below the top of the player's head enemies look, in metres. */
const CHEST_DROP = 0.4;

/** Casts one ray. */
export function hasLineToPlayer({ world, transform, enemy, player, playerAt }: Crowd, entity: Entity): boolean {
  const eye = Vec3.raised(transform.position.get(entity), KINDS[enemy.kind[entity]].body.shoulder);
  const chest = Vec3.raised(playerAt, world.store(Character).height[player] - CHEST_DROP);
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
function isInView(crowd: Crowd, entity: Entity): boolean {
  const { mind, enemy, kinds, tuning } = crowd;
  const { sight, sightCone } = kinds[enemy.kind[entity]];
  const toPlayer = offsetToPlayer(crowd, entity);
  const distance = Vec3.length(toPlayer);

  if (distance > sight) return false;
  if (distance < tuning.closeSense || enemy.state[entity] >= EnemyState.chase) return true;
  return Vec3.dot(toPlayer, mind.facing.get(entity)) >= distance * cos((sightCone * Math.PI) / 360);
}

export const enemySight = defineSystem('enemySight', (context) => {
  const { world } = context;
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

    const inView = crowd.playerInPlay && isInView(crowd, entity);
    if (inView) rays++;
    mind.seesPlayer[entity] = Number(inView && hasLineToPlayer(crowd, entity));
    if (mind.seesPlayer[entity]) alert(crowd, entity, context);
  }
});

export const enemyHearing = defineSystem('enemyHearing', ({ world, events }) => {
  const noises = events(Noise);
  if (noises.length === 0) return;

  const crowd = crowdOf(world);
  const { transform, mind, enemy } = crowd;

  for (const { position, radius } of noises) {
    let heard = false;

    for (const entity of world.query(Mind)) {
      if (enemy.state[entity] > EnemyState.investigate) continue;

      const gap = Vec3.horizontal(Vec3.difference(transform.position.get(entity), position));
      if (Vec3.dot(gap, gap) > radius * radius) continue;

      heard = true;
      mind.forgetsAt[entity] = world.tick + toTicks(crowd.tuning.curiosity);
      if (enemy.state[entity] !== EnemyState.investigate) enter(crowd, entity, EnemyState.investigate);
    }
    if (!heard) continue;

    const hunt = world.single(Hunt);
    const source = navPointAt(position);
    crowd.terrain.mesh.locate(source, PLACEMENT_REACH);
    hunt.noise = positionOf(source);
    hunt.noisePolygon = source.polygon;
  }
});
