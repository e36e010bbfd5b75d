// The `input` system: turns the tick's command into the player's intent.

import {
  AXIS_MAX,
  defineSystem,
  dequantiseAngle,
  type Entity,
  hypot,
  moveDirection,
  Vec3,
  type World,
} from 'retake-engine';
import { Actions } from '../actions.ts';
import { outcomeOf } from '../match.ts';
import { Driver } from '../range/car-state.ts';
import { Intent } from './player.ts';

/** A driver's keys work the car. To movement, weapons and mods, the player asks for nothing but `use`. */
export function restIntent(world: World, player: Entity): void {
  const { held, pressed } = world.get(player, Intent);
  world.set(player, Intent, { move: [0, 0, 0], forward: 0, held: held & Actions.use, pressed: pressed & Actions.use });
}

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
    if (world.has(player, Driver)) restIntent(world, player);
    if (!playing) continue;

    intent.yaw[player] = yaw;
    intent.pitch[player] = dequantiseAngle(command.pitch);
  }
});
