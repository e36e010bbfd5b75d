// Weak gravity, for the player, the props and the grenades alike. A mod can be nothing but numbers.

import { defineMod, retune } from 'retake-engine';
import { PhysicsTuning } from 'retake-engine/physics';
import { MoveTuning } from '../sim/player/player.ts';
import { GrenadeTuning } from '../sim/weapons/grenades.ts';

export const mod = defineMod('low-gravity', {
  about: 'High, slow jumps and floating debris',
  tuning: [
    retune(PhysicsTuning, { gravity: 4 }),
    retune(MoveTuning, { jumpHeight: 3.2 }),
    retune(GrenadeTuning, { speed: 11, loft: 8 }),
  ],
});
