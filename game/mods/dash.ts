// A dash: tap sprint while moving for a burst of speed, which `movement` then brakes by itself.

import { defineComponent, defineMod, defineSystem, defineTuning, f32, toTicks, u32, Vec3 } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Actions } from '../sim/actions.ts';
import { Intent } from '../sim/player/player.ts';

const Dash = defineComponent('mod.Dash', { readyAtTick: u32() });

const DashTuning = defineTuning('mod.Dash', {
  speed: f32(24, { min: 0, max: 60, unit: 'm/s' }),
  cooldownSeconds: f32(0.9, { min: 0, max: 5, unit: 's' }),
});

const dash = defineSystem('dash', ({ world }) => {
  const { speed, cooldownSeconds } = world.tuning(DashTuning);
  const { move, pressed } = world.store(Intent);
  const { velocity } = world.store(Character);
  const { readyAtTick } = world.store(Dash);

  for (const player of world.query(Intent, Character)) {
    const way = Vec3.normalized(move.get(player));
    const isReady = world.tick >= readyAtTick[player];
    if (!(pressed[player] & Actions.sprint && isReady && Vec3.length(way) > 0)) continue;

    velocity.setXZ(player, way, speed);
    world.add(player, Dash, { readyAtTick: world.tick + toTicks(cooldownSeconds) });
  }
});

export const mod = defineMod('dash', { about: 'Tap sprint while moving to dash', add: { intent: [dash] } });
