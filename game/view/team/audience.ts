// What the menus know and the world does not, for the frame systems of every view.

import type { Outcome } from 'retake-engine';
import { defineViewState } from 'retake-engine/client';

export const Audience = defineViewState(
  'game.Audience',
  () => ({
    seesHud: true,
    /** The page has no seat, and only watches one. */
    isSpectator: false,
    /** Online, the outcome that every player agrees on. The world's own may yet be rolled back. */
    confirmedOutcome: undefined as Outcome | undefined,
  }),
  { lasting: true },
);
