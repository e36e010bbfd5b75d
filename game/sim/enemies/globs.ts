// Globs: lobbed at where the player stands, so that a player who moves is missed.

import {
  Appearance,
  defineSystem,
  type Entity,
  type ReadonlyVec3,
  type TickContext,
  Transform,
  toTicks,
  Vec3,
} from 'retake-engine';
import { Character, castRay, createHit } from 'retake-engine/physics';
import { Damage } from '../damage.ts';
import { COVER } from '../layers.ts';
import { Player } from '../player/player.ts';
import type { Crowd } from './crowd.ts';
import { Glob, GlobBurst } from './enemy.ts';
import { KINDS } from './kinds.ts';
import { EnemyTuning } from './mind.ts';

/** Lighter than real gravity, in m/s², for an arc that is easy to read. */
const GRAVITY = 9;
const SHORTEST_FLIGHT = 0.6;
const LONGEST_FLIGHT = 4;
const AIM_HEIGHT = 0.9;
/** From the player's axis, in metres. */
const DIRECT_HIT = 0.55;

const at = Vec3.create();
const direction = Vec3.create();
const body = Vec3.create();
const hit = createHit();

export function launchGlob(
  { world, transform, enemy, playerAt, tuning }: Crowd,
  thrower: Entity,
  damage: number,
): void {
  if (!world.hasRoom()) return;

  Vec3.read(at, transform.position, thrower)[1] += KINDS[enemy.kind[thrower]].body.shoulder;
  Vec3.subtract(direction, playerAt, at)[1] += AIM_HEIGHT;

  const seconds = Math.max(SHORTEST_FLIGHT, Vec3.length(direction) / tuning.globSpeed);
  Vec3.scale(direction, direction, 1 / seconds)[1] += (GRAVITY * seconds) / 2;

  const glob = world.spawn();
  world.add(glob, Transform, { position: at });
  world.add(glob, Appearance, { model: 'glob' });
  world.add(glob, Glob, { velocity: direction, damage, ticksLeft: toTicks(LONGEST_FLIGHT) });
}

function distanceFromPlayer({ world }: TickContext, point: ReadonlyVec3): number {
  const player = world.first(Player);
  Vec3.read(body, world.store(Transform).position, player);
  body[1] = Math.max(body[1], Math.min(body[1] + world.store(Character).height[player] - DIRECT_HIT / 2, point[1]));
  return Vec3.distance(body, point);
}

export const globs = defineSystem('globs', (context) => {
  const { world, emit, dt } = context;
  const { position } = world.store(Transform);
  const { velocity, damage, ticksLeft } = world.store(Glob);
  const flying = world.query(Glob);

  for (let index = 0; index < flying.length; index++) {
    const glob = flying[index];
    velocity[glob * 3 + 1] -= GRAVITY * dt;
    const length = Vec3.length(Vec3.read(direction, velocity, glob)) * dt;
    Vec3.normalize(direction, direction);

    const landed = length > 0 && castRay(world, Vec3.read(at, position, glob), direction, length, hit, COVER);
    Vec3.scaleAndAdd(at, at, direction, landed ? hit.distance : length);
    Vec3.write(position, glob, at);

    // Cover is cover: only a burst on the ground splashes.
    const splash = landed && hit.normal[1] > 0.5 ? world.tuning(EnemyTuning).globSplash : 0;
    const hurts = distanceFromPlayer(context, at) < Math.max(DIRECT_HIT, splash);
    if (hurts)
      emit(Damage, { target: world.first(Player), amount: damage[glob], point: at, direction, cause: 'spitter' });
    if (hurts || landed) emit(GlobBurst, { at, normal: landed ? hit.normal : undefined });
    if (hurts || landed || --ticksLeft[glob] === 0) world.despawn(glob);
  }
});
