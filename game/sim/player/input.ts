// The `input` system: turns the tick's command into the player's intent.

import { AXIS_MAX, cos, defineSystem, hypot, sin, toRadians, Vec3 } from 'retake-engine';
import { outcomeOf } from '../match.ts';
import { Intent } from './player.ts';

const move = Vec3.create();

export const input = defineSystem('input', ({ world, command }) => {
  const intent = world.store(Intent);
  const playing = outcomeOf(world) === 'playing';
  const yaw = toRadians(command.yaw);

  const scale = playing ? 1 / Math.max(AXIS_MAX, hypot(command.moveX, command.moveY)) : 0;
  const right = command.moveX * scale;
  const forward = command.moveY * scale;
  Vec3.set(move, right * cos(yaw) - forward * sin(yaw), 0, -right * sin(yaw) - forward * cos(yaw));

  for (const player of world.query(Intent)) {
    Vec3.write(intent.move, player, move);
    intent.forward[player] = forward;
    intent.held[player] = playing ? command.held : 0;
    intent.pressed[player] = playing ? command.pressed : 0;
    if (!playing) continue;

    intent.yaw[player] = yaw;
    intent.pitch[player] = toRadians(command.pitch);
  }
});
