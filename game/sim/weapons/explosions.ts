// The `explosions` system: fuses, barrels and blasts.

import {
  defineComponent,
  defineEvent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  not,
  type ReadonlyVec3,
  type ReadonlyWorld,
  type TickContext,
  Transform,
  toTicks,
  u16,
  u32,
  Vec3,
  vec3,
} from 'retake-engine';
import { applyImpulse, overlap } from 'retake-engine/physics';
import { Damage, Health, isAlive, Noise } from '../damage.ts';
import { enemiesNear } from '../enemies/index.ts';
import { Layer } from '../layers.ts';
import { Prop } from '../level/scenery.ts';
import { Owner, ownerOf } from '../owner.ts';
import { Player } from '../player/player.ts';
import { directionTo, isWallBetween } from './sight-line.ts';

/** Explodes when it runs out. */
export const Fuse = defineComponent('game.Fuse', { ticks: u16() });

export const BlastTuning = defineTuning('game.Blast', {
  radius: f32(6.5, { min: 0.5, max: 30, unit: 'm' }),
  /** At the centre; it falls to nothing at the radius, as do knock-back and throw. */
  damage: f32(260, { min: 0, max: 2000 }),
  playerShare: f32(0.25, { min: 0, max: 1 }),
  knockback: f32(14, { min: 0, max: 50, unit: 'm/s' }),
  impulse: f32(260, { min: 0, max: 3000, unit: 'N·s' }),
  fastestProp: f32(14, { min: 0, max: 60, unit: 'm/s' }),
  loudness: f32(55, { min: 0, max: 200, unit: 'm' }),
  /** Between a barrel's breaking and its blast, so that a chain of them ripples. */
  barrelSeconds: f32(0.15, { min: 0.02, max: 3, unit: 's' }),
});

export const Exploded = defineEvent('game.Exploded', { position: vec3(), radius: f32(), by: u32() });

/** Blasts are measured between points this far above the origins, so that kerbs do not count as walls. */
const LIFT = { source: 0.3, prop: 0.3, character: 1 };
/** Added to the upward part of a prop's direction, so that it is thrown and not just slid. */
const TOSS = 0.7;

/** Of the players, a blast hurts only the one who threw the grenade or broke the barrel. If nobody did, it hurts all. */
export function canBlastHurt(world: ReadonlyWorld, source: Entity, player: Entity): boolean {
  return !world.has(source, Owner) || ownerOf(world, source) === player;
}

function blast({ world, emit }: TickContext, source: Entity, center: ReadonlyVec3): void {
  const tuning = world.tuning(BlastTuning);
  const { radius } = tuning;
  const by = ownerOf(world, source);
  const bodies = overlap(world, { kind: 'sphere', radius }, center, {
    layers: Layer.prop | Layer.player,
    ignore: source,
  });

  for (const target of [...enemiesNear(world, center, radius), ...bodies]) {
    if (world.has(target, Player) && !canBlastHurt(world, source, target)) continue;

    const isProp = world.has(target, Prop);
    const point = Vec3.raised(world.store(Transform).position.get(target), isProp ? LIFT.prop : LIFT.character);
    const direction = directionTo(center, point);
    const strength = 1 - Vec3.distance(center, point) / radius;
    if (strength <= 0 || isWallBetween(world, center, point)) continue;

    if (isAlive(world, target)) {
      const amount = tuning.damage * strength * (world.has(target, Player) ? tuning.playerShare : 1);
      const knockback = tuning.knockback * strength;
      emit(Damage, { target, by, amount, point, direction, knockback, staggers: true, cause: 'blast' });
    }
    if (isProp) {
      const impulse = Math.min(tuning.impulse, tuning.fastestProp * world.store(Prop).mass[target]) * strength;
      applyImpulse(world, target, Vec3.scaled(Vec3.normalized(Vec3.raised(direction, TOSS)), impulse), point);
    }
  }

  emit(Exploded, { position: center, radius, by });
  emit(Noise, { position: center, radius: tuning.loudness, by });
}

export const explosions = defineSystem('explosions', (context) => {
  const { world } = context;
  const { ticks } = world.store(Fuse);
  const { explosive } = world.store(Prop);

  for (const prop of world.query(Prop, Health, not(Fuse))) {
    if (!explosive[prop] || isAlive(world, prop)) continue;
    world.add(prop, Fuse, { ticks: toTicks(world.tuning(BlastTuning).barrelSeconds) });
  }

  for (const entity of world.query(Fuse)) {
    if (--ticks[entity] > 0) continue;

    blast(context, entity, Vec3.raised(world.store(Transform).position.get(entity), LIFT.source));
    world.despawn(entity);
  }
});
