// The `movement` system: running and jumping.

import {
  defineEvent,
  defineSystem,
  type Entity,
  f32,
  type ReadonlyWorld,
  type TickContext,
  toTicks,
  u32,
} from 'retake-engine';
import { Character, jumpCharacter, moveCharacter, steerCharacter } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { crowdDrag } from '../enemies/index.ts';
import { Intent, MoveTuning, Player } from './player.ts';

export const Jumped = defineEvent('game.Jumped', { player: u32() });
export const Landed = defineEvent('game.Landed', { player: u32(), speed: f32(0, { unit: 'm/s' }) });

/** The speed that the player's stance allows, and the enemies in the way. */
export function topSpeed(world: ReadonlyWorld, player: Entity): number {
  const tuning = world.tuning(MoveTuning);
  const { crouching, sprinting } = world.store(Player);
  const drag = crowdDrag(world, player);

  if (crouching[player]) return tuning.crouchSpeed * drag;
  if (sprinting[player]) return tuning.sprintSpeed * drag;
  return (world.store(Intent).held[player] & Actions.aim ? tuning.aimSpeed : tuning.runSpeed) * drag;
}

/** Leaves the ground fast enough to reach the tuned height. */
export function jump({ world, emit }: TickContext, player: Entity): void {
  jumpCharacter(world, player, world.tuning(MoveTuning).jumpHeight);
  emit(Jumped, { player });
}

/** Moves the player by its velocity, and reports a landing. */
export function travel({ world, emit }: TickContext, player: Entity): void {
  const { grounded, velocity } = world.store(Character);
  const fallSpeed = grounded[player] ? 0 : -velocity.y(player);

  moveCharacter(world, player);
  if (fallSpeed > 0 && grounded[player]) emit(Landed, { player, speed: fallSpeed });
}

export const movement = defineSystem('movement', (context) => {
  const { world } = context;
  const tuning = world.tuning(MoveTuning);
  const { move, pressed } = world.store(Intent);
  const { coyoteTicks, jumpBufferTicks } = world.store(Player);
  const character = world.store(Character);

  for (const player of world.query(Player)) {
    const grounded = character.grounded[player];
    const speed = topSpeed(world, player);

    const acceleration = (Math.max(speed, tuning.runSpeed) / tuning.startSeconds) * (grounded ? 1 : tuning.airControl);
    steerCharacter(world, player, move.get(player), speed, acceleration);

    if (grounded) coyoteTicks[player] = toTicks(tuning.coyoteSeconds) + 1;
    else if (coyoteTicks[player] > 0) coyoteTicks[player]--;
    if (pressed[player] & Actions.jump) jumpBufferTicks[player] = toTicks(tuning.jumpBufferSeconds) + 1;
    else if (jumpBufferTicks[player] > 0) jumpBufferTicks[player]--;

    if (coyoteTicks[player] > 0 && jumpBufferTicks[player] > 0) {
      coyoteTicks[player] = 0;
      jumpBufferTicks[player] = 0;
      jump(context, player);
    }
    travel(context, player);
  }
});
