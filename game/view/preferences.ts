// The player's settings that frame systems read. The menus write them.

import { defineViewState } from 'retake-engine/client';

export const Preferences = defineViewState(
  'game.Preferences',
  () => ({
    /** Multiplies the tuned fields of view. */
    fieldOfViewScale: 1,
    /** No camera shake, and no pulsing on the screen. */
    reducedMotion: false,
  }),
  { lasting: true },
);
