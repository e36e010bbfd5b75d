// First person: the camera's arm is folded away, so the line of fire starts at the eyes. The gun is in the view part.

import { defineMod, retune } from 'retake-engine';
import { CameraTuning } from '../sim/player/player.ts';

export const mod = defineMod('first-person', {
  about: "Through the soldier's eyes",
  tuning: [retune(CameraTuning, { arm: 0, aimArm: 0, shoulder: 0, pivotHeight: 1.65, aimFieldOfView: 48 })],
});
