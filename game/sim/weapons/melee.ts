// The `melee` system: a shove that staggers everything in front of the player.

import { bool, cos, defineEvent, defineSystem, defineTuning, f32, Transform, toTicks, Vec3 } from 'retake-engine';
import { applyImpulse, overlap } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { Damage, isAlive } from '../damage.ts';
import { enemiesNear } from '../enemies/index.ts';
import { Layer } from '../layers.ts';
import { Intent } from '../player/player.ts';
import { Arms } from './arms.ts';
import { clearDistance } from './sight-line.ts';

export const MeleeTuning = defineTuning('game.Melee', {
  reach: f32(2.1, { min: 0.5, max: 6, unit: 'm' }),
  arc: f32(130, { min: 10, max: 360, unit: '°' }),
  damage: f32(15, { min: 0, max: 500 }),
  knockback: f32(7, { min: 0, max: 30, unit: 'm/s' }),
  impulse: f32(110, { min: 0, max: 1000, unit: 'N·s' }),
  seconds: f32(0.55, { min: 0.05, max: 3, unit: 's' }),
});

export const Shoved = defineEvent('game.Shoved', { connected: bool() });

const CHEST_HEIGHT = 1.1;

const chest = Vec3.create();
const facing = Vec3.create();
const point = Vec3.create();
const direction = Vec3.create();

export const melee = defineSystem('melee', ({ world, emit }) => {
  const { reach, arc, damage, knockback, impulse, seconds } = world.tuning(MeleeTuning);
  const { meleeTicks } = world.store(Arms);
  const { pressed, yaw } = world.store(Intent);
  const { position } = world.store(Transform);

  for (const player of world.query(Arms)) {
    if (meleeTicks[player] > 0) meleeTicks[player]--;
    if (meleeTicks[player] > 0 || !(pressed[player] & Actions.melee)) continue;

    meleeTicks[player] = toTicks(seconds);
    Vec3.fromAngles(facing, yaw[player], 0);
    const enemies = enemiesNear(world, Vec3.read(chest, position, player), reach);
    chest[1] += CHEST_HEIGHT;
    const props = overlap(world, { kind: 'sphere', radius: reach }, chest, { layers: Layer.prop });

    let connected = false;
    for (const target of [...enemies, ...props]) {
      Vec3.read(point, position, target)[1] = chest[1];
      const inReach = clearDistance(world, chest, point, direction) < Infinity;
      if (!inReach || Vec3.dot(direction, facing) < cos((arc * Math.PI) / 360)) continue;

      connected = true;
      if (props.includes(target)) applyImpulse(world, target, Vec3.scale(point, direction, impulse) as Vec3);
      else if (isAlive(world, target)) {
        emit(Damage, { target, amount: damage, point, direction, knockback, staggers: true, cause: 'melee' });
      }
    }
    emit(Shoved, { connected });
  }
});
