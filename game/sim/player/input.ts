// The `input` system: turns the tick's command into the player's intent.

import { AXIS_MAX, defineSystem, dequantiseAngle, hypot, moveDirection, Vec3 } from 'retake-engine';
import { outcomeOf } from '../match.ts';
import { Intent } from './player.ts';

export const input = defineSystem('input', ({ world, command }) => {
  const intent = world.store(Intent);
  const playing = outcomeOf(world) === 'playing';
  const yaw = dequantiseAngle(command.yaw);

  const forward = playing ? command.moveY / Math.max(AXIS_MAX, hypot(command.moveX, command.moveY)) : 0;
  const move = playing ? moveDirection(command) : Vec3.create();

  for (const player of world.query(Intent)) {
    intent.move.set(player, move);
    intent.forward[player] = forward;
    intent.held[player] = playing ? command.held : 0;
    intent.pressed[player] = playing ? command.pressed : 0;
    if (!playing) continue;

    intent.yaw[player] = yaw;
    intent.pitch[player] = dequantiseAngle(command.pitch);
  }
});
