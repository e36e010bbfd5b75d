// The `melee` system: a shove that staggers everything in front of the player.

import { bool, cos, defineEvent, defineSystem, defineTuning, f32, Transform, toTicks, u32, Vec3 } from 'retake-engine';
import { applyImpulse, overlap } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { Damage, isAlive } from '../damage.ts';
import { enemiesNear } from '../enemies/index.ts';
import { Layer } from '../layers.ts';
import { Intent } from '../player/player.ts';
import { Arms } from './arms.ts';
import { directionTo, isWallBetween } from './sight-line.ts';

export const MeleeTuning = defineTuning('game.Melee', {
  reach: f32(2.1, { min: 0.5, max: 6, unit: 'm' }),
  arc: f32(130, { min: 10, max: 360, unit: '°' }),
  damage: f32(15, { min: 0, max: 500 }),
  knockback: f32(7, { min: 0, max: 30, unit: 'm/s' }),
  impulse: f32(110, { min: 0, max: 1000, unit: 'N·s' }),
  seconds: f32(0.55, { min: 0.05, max: 3, unit: 's' }),
});

export const Shoved = defineEvent('game.Shoved', { player: u32(), connected: bool() });

const CHEST_HEIGHT = 1.1;

export const melee = defineSystem('melee', ({ world, emit }) => {
  const { reach, arc, damage, knockback, impulse, seconds } = world.tuning(MeleeTuning);
  const { meleeTicks } = world.store(Arms);
  const { pressed, yaw } = world.store(Intent);
  const { position } = world.store(Transform);

  for (const player of world.query(Arms)) {
    if (meleeTicks[player] > 0) meleeTicks[player]--;
    if (meleeTicks[player] > 0 || !(pressed[player] & Actions.melee)) continue;

    meleeTicks[player] = toTicks(seconds);
    const facing = Vec3.forward(yaw[player]);
    const chest = Vec3.raised(position.get(player), CHEST_HEIGHT);
    const enemies = enemiesNear(world, position.get(player), reach);
    const props = overlap(world, { kind: 'sphere', radius: reach }, chest, { layers: Layer.prop });

    let connected = false;
    for (const target of [...enemies, ...props]) {
      const point: Vec3 = [position.x(target), chest[1], position.z(target)];
      const direction = directionTo(chest, point);
      if (Vec3.dot(direction, facing) < cos((arc * Math.PI) / 360) || isWallBetween(world, chest, point)) continue;

      connected = true;
      if (props.includes(target)) applyImpulse(world, target, Vec3.scaled(direction, impulse));
      else if (isAlive(world, target)) {
        emit(Damage, {
          target,
          by: player,
          amount: damage,
          point,
          direction,
          knockback,
          staggers: true,
          cause: 'melee',
        });
      }
    }
    emit(Shoved, { player, connected });
  }
});
