// The drawn player's muzzle and footsteps, for effects and sound.

import { Vec3 } from 'retake-engine';
import { defineViewState } from 'retake-engine/client';

/** Only `playerCharacter` writes it, in each frame. */
export const Soldier = defineViewState('game.Soldier', () => ({
  /** The end of the barrel as drawn. */
  muzzle: Vec3.create(),
  /** A foot came down in this frame. */
  stepped: false,
}));
