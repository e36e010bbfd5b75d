// The `input` system: turns each seat's command into its player's intent.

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
import { isFallen } from './downed.ts';
import { Intent, Teammate } from './player.ts';

/** A driver's keys work the car. To movement, weapons and mods, the player asks for nothing but `use`. */
export function restIntent(world: World, player: Entity): void {
  const { held, pressed } = world.get(player, Intent);
  world.set(player, Intent, { move: [0, 0, 0], forward: 0, held: held & Actions.use, pressed: pressed & Actions.use });
}

export const input = defineSystem('input', ({ world, commandOf }) => {
  const intent = world.store(Intent);
  const { isBot } = world.store(Teammate);
  const playing = outcomeOf(world) === 'playing';

  for (const player of world.query(Intent)) {
    const command = commandOf(player);
    const moves = playing && !isFallen(world, player);
    const allowed = moves ? ~Actions.bot : playing ? Actions.mark : 0;

    intent.move.set(player, moves ? moveDirection(command) : Vec3.create());
    intent.forward[player] = moves ? command.moveY / Math.max(AXIS_MAX, hypot(command.moveX, command.moveY)) : 0;
    intent.held[player] = command.held & allowed;
    intent.pressed[player] = command.pressed & allowed;
    if (world.has(player, Teammate)) isBot[player] = Number((command.held & Actions.bot) !== 0);
    if (world.has(player, Driver)) restIntent(world, player);
    if (!playing) continue;

    intent.yaw[player] = dequantiseAngle(command.yaw);
    intent.pitch[player] = dequantiseAngle(command.pitch);
  }
});
