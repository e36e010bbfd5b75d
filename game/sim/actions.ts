// The player's actions. Recordings store their bits, so new ones go at the end.

import { defineActions } from 'retake-engine';

export const Actions = defineActions([
  'fire',
  'aim',
  'reload',
  'jump',
  'sprint',
  'crouch',
  'grenade',
  'melee',
  'use',
  'shoulder',
  'weapon1',
  'weapon2',
  'nextWeapon',
  'retry',
  'mark',
  /** No control has it: the bot holds it among teammates, which is how other bots tell it from a person. */
  'bot',
  'flareGun',
]);
