// The soldier who is down, and the one who kneels to help.

import { type Clip, nudge, stance, wave } from '../motion/stance.ts';
import { CROUCHED, READY } from './soldier-holds.ts';

/** On the ground, propped on the left hand, with one knee up and the gun across it. */
const DOWNED = stance(
  {
    hips: [0, -0.79, 0.15],
    hipsTurn: [48, 0, 8],
    chestTurn: [24, 10, 12],
    headTurn: [-10, -6, 6],
    RightFoot: [0.08, 0, -0.38],
    RightFootTurn: [8, -14, 0],
    RightKnee: [0.25, 0, -1],
    LeftFoot: [0.14, 0, -0.68],
    LeftFootTurn: [52, -30, 0],
    LeftKnee: [0.6, 0, -1],
    grip: [1, 0, 0],
    weapon: [0.3, -0.26, -0.34],
    weaponTurn: [12, 14, -18],
    RightElbow: [1, -0.8, 0.5],
    LeftHand: [0.4, -0.9, 0.25],
    LeftWrist: [0, 0, -50],
    LeftElbow: [0.6, 0, 1],
  },
  READY,
);

/** On one knee, with the gun held up and away and the left hand on the wound. */
const REVIVING = stance(
  {
    chestTurn: [-42, -14, 0],
    headTurn: [-38, 0, 0],
    grip: [1, 0, 0],
    weapon: [0.34, -0.24, -0.08],
    weaponTurn: [52, -16, 0],
    LeftHand: [-0.1, -0.58, -0.68],
    LeftElbow: [1, -0.2, 0.4],
  },
  CROUCHED,
);

export function soldierRescue(): Clip[] {
  return [
    {
      name: 'downed',
      seconds: 1.2,
      gaps: 6,
      stanceAt: (phase) =>
        nudge(DOWNED, { chestTurn: [2.5 * wave(phase), 0, 0], headTurn: [5 * wave(phase, 0.15), 0, 0] }),
    },
    {
      name: 'revive',
      seconds: 0.6,
      gaps: 4,
      stanceAt: (phase) =>
        nudge(REVIVING, {
          chestTurn: [2 * wave(phase), 0, 0],
          LeftHand: [0.06 * wave(phase, 0.25), 0.07 * wave(phase), 0],
        }),
    },
  ];
}
