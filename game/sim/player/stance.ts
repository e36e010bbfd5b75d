// The `stance` system: crouching, sprinting, and which way the body faces.

import { defineSystem, Quat, Transform } from 'retake-engine';
import { resizeCharacter } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { isFallen } from './downed.ts';
import { Intent, MoveTuning, Player } from './player.ts';

/** Sprinting needs the stick this far forwards, which a diagonal is. */
const LEAST_SPRINT_FORWARD = 0.5;
const ENDS_SPRINT = Actions.aim | Actions.fire | Actions.grenade;

export const stance = defineSystem('stance', ({ world }) => {
  const { held, forward, yaw } = world.store(Intent);
  const { sprinting, crouching } = world.store(Player);
  const { standHeight, crouchHeight } = world.tuning(MoveTuning);

  for (const player of world.query(Player)) {
    const wantsSprint =
      (held[player] & Actions.sprint) !== 0 && !(held[player] & ENDS_SPRINT) && forward[player] > LEAST_SPRINT_FORWARD;
    const wantsCrouch = (held[player] & Actions.crouch) !== 0 && !wantsSprint;

    if (resizeCharacter(world, player, wantsCrouch ? crouchHeight : standHeight))
      crouching[player] = Number(wantsCrouch);
    sprinting[player] = Number(wantsSprint && !crouching[player]);
    if (!isFallen(world, player)) world.store(Transform).rotation.set(player, Quat.euler(yaw[player]));
  }
});
