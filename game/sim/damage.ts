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

export const Health = defineComponent('game.Health', { current: f32(100), full: f32(100), hurtAtTick: u32() });

const blow = {
  target: u32(),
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

/** Damage was done. */
export const Hurt = defineEvent('game.Hurt', { ...blow, killed: bool() });

/** Something that enemies can hear. */
export const Noise = defineEvent('game.Noise', { position: vec3(), radius: f32(0, { unit: 'm' }) });

export function isAlive(world: ReadonlyWorld, entity: Entity): boolean {
  return world.store(Health).current[entity] > 0;
}

export const damage = defineSystem('damage', ({ world, events, emit }) => {
  const { current, hurtAtTick } = world.store(Health);

  for (const asked of events(Damage)) {
    const { target, amount } = asked;
    if (current[target] <= 0) continue;

    current[target] = Math.max(0, current[target] - amount);
    hurtAtTick[target] = world.tick;
    emit(Hurt, { ...asked, killed: current[target] === 0 });
  }
});
