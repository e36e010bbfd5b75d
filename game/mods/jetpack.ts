// A jetpack: hold jump to fly. Its tank fills again on the ground.

import { bool, defineComponent, defineMod, defineSystem, defineTuning, f32, retune } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Actions } from '../sim/actions.ts';
import { Intent, MoveTuning } from '../sim/player/player.ts';

/** `fuel` is the share of the tank that is left. */
export const Jetpack = defineComponent('mod.Jetpack', { fuel: f32(1), burning: bool() });

const JetpackTuning = defineTuning('mod.Jetpack', {
  thrust: f32(36, { min: 0, max: 120, unit: 'm/s²' }),
  climbSpeed: f32(4, { min: 0, max: 20, unit: 'm/s' }),
  burnSeconds: f32(1.8, { min: 0.1, max: 30, unit: 's' }),
  refillSeconds: f32(1.5, { min: 0.1, max: 30, unit: 's' }),
});

const jetpack = defineSystem('jetpack', ({ world, dt }) => {
  const { thrust, climbSpeed, burnSeconds, refillSeconds } = world.tuning(JetpackTuning);
  const { held } = world.store(Intent);
  const { grounded, velocity } = world.store(Character);
  const { fuel, burning } = world.store(Jetpack);

  for (const player of world.query(Intent, Character)) {
    if (!world.has(player, Jetpack)) world.add(player, Jetpack);

    const wantsLift = (held[player] & Actions.jump) !== 0 && velocity.y(player) <= climbSpeed;
    burning[player] = Number(wantsLift && !grounded[player] && fuel[player] > 0);

    if (burning[player]) {
      velocity.setY(player, Math.min(climbSpeed, velocity.y(player) + thrust * dt));
      fuel[player] = Math.max(0, fuel[player] - dt / burnSeconds);
    } else if (grounded[player]) {
      fuel[player] = Math.min(1, fuel[player] + dt / refillSeconds);
    }
  }
});

export const mod = defineMod('jetpack', {
  about: 'Hold jump to fly',
  add: { intent: [jetpack] },
  tuning: [retune(MoveTuning, { airControl: 0.6 })],
});
