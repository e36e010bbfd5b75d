// The ways in which the soldier stands and holds a gun.

import { type Stance, stance } from '../motion/stance.ts';

/** At ease but ready, with the muzzle high, where a camera behind the shoulder can see it. */
export const READY = stance({
  hips: [0, -0.05, 0],
  hipsTurn: [0, -16, 0],
  chestTurn: [-5, -27, 0],
  headTurn: [-2, 0, 0],
  RightFoot: [0.1, 0, 0.09],
  RightFootTurn: [0, -32, 0],
  RightKnee: [0.25, 0, -1],
  LeftFoot: [0.1, 0, -0.11],
  LeftFootTurn: [0, -2, 0],
  LeftKnee: [0.3, 0, -1],
  grip: [1, 1, 0],
  weapon: [0.25, -0.25, -0.24],
  weaponTurn: [40, -12, -4],
  RightElbow: [0.55, -0.8, 1],
  LeftElbow: [0.7, -1, 0.1],
});

/** The stock in the shoulder, the barrel level and straight ahead, the cheek down to the sight. */
export const AIMING = stance(
  {
    chestTurn: [-8, -32, 0],
    headTurn: [-7, -2, -10],
    weapon: [0.19, -0.045, -0.235],
    weaponTurn: [0, 0, 0],
    RightElbow: [0.55, -1, 0.3],
    LeftElbow: [0.45, -1, 0],
  },
  READY,
);

export const CROUCHED = stance(
  {
    hips: [0.02, -0.47, 0.1],
    hipsTurn: [-24, -16, 0],
    chestTurn: [-24, -27, 0],
    headTurn: [-6, 0, 0],
    RightFoot: [0, 0, 0.42],
    RightFootTurn: [-68, -14, 0],
    RightKnee: [0, 0, -1],
    LeftFoot: [0.05, 0, -0.24],
    weapon: [0.24, -0.22, -0.24],
    weaponTurn: [26, -10, -4],
  },
  READY,
);

/** High across the chest, to leave the legs free. */
export const SPRINT_CARRY: Partial<Stance> = {
  weapon: [0.13, -0.25, -0.2],
  weaponTurn: [14, 54, -22],
  RightElbow: [0.8, -0.6, 0.9],
  LeftElbow: [0.8, -1, 0.4],
};
