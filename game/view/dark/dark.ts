// The `dark` system: draws torches and flares, and shows and sounds what stalkers and vents do.

import { defineFrameSystem } from 'retake-engine/client';
import { AttractMode } from '../sound/speakers.ts';
import { playDarkSounds } from './dark-cues.ts';
import { drawFlares } from './flares.ts';
import { showStalkers, showVents } from './stalkers.ts';
import { drawTorches } from './torches.ts';

/** It runs after `playerCharacter`, which tells it where each muzzle is. */
export const dark = defineFrameSystem('dark', (context) => {
  drawTorches(context);
  drawFlares(context);
  showStalkers(context);
  showVents(context);
  if (!context.state(AttractMode).active) playDarkSounds(context);
});
