// Sight and hearing.

import { cos, defineSystem, type Entity, type TickContext, toTicks, Vec3 } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { Noise } from '../damage.ts';
import { clearDistance } from '../weapons/sight-line.ts';
import { type Crowd, crowdOf, describe, enter } from './crowd.ts';
import { EnemyAlerted, EnemyState } from './enemy.ts';
import { KINDS } from './kinds.ts';
import { Mind } from './mind.ts';
import { PLACEMENT_REACH } from './terrain.ts';

/** Each enemy looks once in this many ticks, and all of them together cast at most this many rays in a tick. */
const LOOK_INTERVAL = 12;
const RAY_BUDGET = 10;
/** How far below the top of the player's head enemies look, in metres. */
const CHEST_DROP = 0.4;

const eye = Vec3.create();
const chest = Vec3.create();
const direction = Vec3.create();
const source = new NavPoint();

/** Casts one ray. */
export function hasLineToPlayer({ world, transform, enemy, player, playerAt }: Crowd, entity: Entity): boolean {
  Vec3.read(eye, transform.position, entity)[1] += KINDS[enemy.kind[entity]].body.shoulder;
  Vec3.copy(chest, playerAt)[1] += world.store(Character).height[player] - CHEST_DROP;
  return clearDistance(world, eye, chest, direction) < Infinity;
}

/** Makes an enemy aware of the player, and starts a chase if it was doing nothing of the kind. */
export function alert(crowd: Crowd, entity: Entity, { emit }: TickContext): void {
  crowd.mind.forgetsAt[entity] = crowd.world.tick + toTicks(crowd.tuning.memory);
  if (crowd.enemy.state[entity] >= EnemyState.chase) return;

  enter(crowd, entity, EnemyState.chase);
  emit(EnemyAlerted, describe(crowd, entity));
}

/** Whether only a wall could hide the player. One that is already chasing has no blind side. */
function isInView({ transform, mind, enemy, kinds, playerAt, tuning }: Crowd, entity: Entity): boolean {
  const { sight, sightCone } = kinds[enemy.kind[entity]];
  const toX = playerAt[0] - transform.position[entity * 3];
  const toZ = playerAt[2] - transform.position[entity * 3 + 2];
  const distance = Math.sqrt(toX * toX + toZ * toZ);
  if (distance > sight) return false;
  if (distance < tuning.closeSense || enemy.state[entity] >= EnemyState.chase) return true;

  const ahead = toX * mind.facing[entity * 3] + toZ * mind.facing[entity * 3 + 2];
  return ahead >= distance * cos((sightCone * Math.PI) / 360);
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
  const { hunt, pack, mind, enemy } = crowd;
  const { position } = crowd.transform;
  const living = world.query(Mind);

  for (const { position: at, radius } of noises) {
    let heard = false;

    for (let index = 0; index < living.length; index++) {
      const entity = living[index];
      if (enemy.state[entity] > EnemyState.investigate) continue;

      const gapX = position[entity * 3] - at[0];
      const gapZ = position[entity * 3 + 2] - at[2];
      if (gapX * gapX + gapZ * gapZ > radius * radius) continue;

      heard = true;
      mind.forgetsAt[entity] = world.tick + toTicks(crowd.tuning.curiosity);
      if (enemy.state[entity] !== EnemyState.investigate) enter(crowd, entity, EnemyState.investigate);
    }

    if (heard) {
      crowd.terrain.mesh.locate(source.read(at), PLACEMENT_REACH);
      source.write(hunt.noise, pack);
      hunt.noisePolygon[pack] = source.polygon;
    }
  }
});
