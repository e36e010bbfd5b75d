// Health, and the one system that takes it away.

import {
  bool,
  defineComponent,
  defineEvent,
  defineSystem,
  type Entity,
  f32,
  label,
  type ReadonlyWorld,
  u32,
  vec3,
} from 'retake-engine';
import { setOwner } from './owner.ts';

export const Health = defineComponent('game.Health', { current: f32(100), full: f32(100), hurtAtTick: u32() });

/** Nothing hurts it before this tick. */
export const Shield = defineComponent('game.Shield', { untilTick: u32() });

/** The share of any damage that does not get through to it. */
export const Resistance = defineComponent('game.Resistance', { share: f32() });

const blow = {
  target: u32(),
  /** The player who dealt it, or 0. */
  by: u32(),
  amount: f32(),
  point: vec3(),
  /** The way that the blow travelled. */
  direction: vec3(),
  /** `body`, `head` or `weak`. `amount` already allows for it. */
  zone: label('body'),
  /** The speed that it gives a target of ordinary weight. */
  knockback: f32(0, { unit: 'm/s' }),
  staggers: bool(),
  /** A weapon's name, `melee`, `blast`, or an enemy's kind. */
  cause: label(),
};

/** Asks for damage. Emit it before the `resolve` phase. */
export const Damage = defineEvent('game.Damage', blow);

/** Damage was done. `amount` is what got through any `Resistance`. */
export const Hurt = defineEvent('game.Hurt', { ...blow, killed: bool() });

/** Something that enemies can hear. `by` is the player who made it, or 0. */
export const Noise = defineEvent('game.Noise', { position: vec3(), radius: f32(0, { unit: 'm' }), by: u32() });

export function isAlive(world: ReadonlyWorld, entity: Entity): boolean {
  return world.store(Health).current[entity] > 0;
}

export const damage = defineSystem('damage', ({ world, events, emit }) => {
  const { current, hurtAtTick } = world.store(Health);
  const { untilTick } = world.store(Shield);
  const { share: resisted } = world.store(Resistance);

  for (const asked of events(Damage)) {
    const { target, by } = asked;
    if (current[target] <= 0 || world.tick < untilTick[target]) continue;

    const amount = asked.amount * (1 - resisted[target]);
    current[target] = Math.max(0, current[target] - amount);
    hurtAtTick[target] = world.tick;
    if (by && current[target] === 0) setOwner(world, target, by);
    emit(Hurt, { ...asked, amount, killed: current[target] === 0 });
  }
});
