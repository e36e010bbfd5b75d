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
import { standingPlayers } from '../player/team.ts';
import { type Crowd, quarryOf } from './crowd.ts';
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

export function launchGlob(crowd: Crowd, thrower: Entity, damage: number): void {
  const { world, transform, enemy, tuning } = crowd;
  if (!world.hasRoom()) return;

  const from = Vec3.raised(transform.position.get(thrower), KINDS[enemy.kind[thrower]].body.shoulder);
  const toTarget = Vec3.raised(Vec3.difference(quarryOf(crowd, thrower).at, from), AIM_HEIGHT);
  const seconds = Math.max(SHORTEST_FLIGHT, Vec3.length(toTarget) / tuning.globSpeed);
  const velocity = Vec3.raised(Vec3.scaled(toTarget, 1 / seconds), (GRAVITY * seconds) / 2);

  const glob = world.spawn();
  world.add(glob, Transform, { position: from });
  world.add(glob, Appearance, { model: 'glob' });
  world.add(glob, Glob, { velocity, damage, ticksLeft: toTicks(LONGEST_FLIGHT) });
}

function distanceFromPlayer({ world }: TickContext, player: Entity, point: ReadonlyVec3): number {
  const [x, feet, z] = world.store(Transform).position.get(player);
  const top = feet + world.store(Character).height[player] - DIRECT_HIT / 2;

  return Vec3.distance([x, Math.max(feet, Math.min(top, point[1])), z], point);
}

export const globs = defineSystem('globs', (context) => {
  const { world, emit, dt } = context;
  const { position } = world.store(Transform);
  const { velocity, damage, ticksLeft } = world.store(Glob);

  for (const glob of world.query(Glob)) {
    velocity.addY(glob, -GRAVITY * dt);
    const length = Vec3.length(velocity.get(glob)) * dt;
    const direction = Vec3.normalized(velocity.get(glob));

    const hit = createHit();
    const landed = length > 0 && castRay(world, position.get(glob), direction, length, hit, COVER);
    const at = Vec3.moved(position.get(glob), direction, landed ? hit.distance : length);
    position.set(glob, at);

    // Only a burst on the ground splashes, so that cover protects the player.
    const splash = landed && hit.normal[1] > 0.5 ? world.tuning(EnemyTuning).globSplash : 0;
    const reach = Math.max(DIRECT_HIT, splash);
    const struck = standingPlayers(world).filter((player) => distanceFromPlayer(context, player, at) < reach);
    const hurts = struck.length > 0;

    for (const target of struck) emit(Damage, { target, amount: damage[glob], point: at, direction, cause: 'spitter' });
    if (hurts || landed) emit(GlobBurst, { at, normal: landed ? hit.normal : undefined });
    if (hurts || landed || --ticksLeft[glob] === 0) world.despawn(glob);
  }
});
