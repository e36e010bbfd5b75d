// Deaths, backwards and forwards, for any build.

import type { Proportions } from '../body/rig.ts';
import { scaleOf } from '../motion/solve.ts';
import { type Clip, keyed, type Stance } from '../motion/stance.ts';

/** How a body lies: the height of its hips, and the degrees by which its back or belly props up its chest. */
export interface Bulk {
  seconds: number;
  hipsHeight: number;
  backProp: number;
  frontProp: number;
}

/** Degrees by which a hand bends to lie on the ground, and keep a gun out of it. */
const WRIST_ON_GROUND = 28;

const hipsDrop = (build: Proportions, bulk: Bulk): number => (bulk.hipsHeight - build.hips[1]) / scaleOf(build);

/** Thrown back by the blow, it catches itself with one step, buckles, lands and bounces. */
export function deathBackwards(build: Proportions, base: Stance, bulk: Bulk): Clip {
  const down = hipsDrop(build, bulk);
  const lying = 90 - bulk.backProp;

  return keyed(
    'death-back',
    bulk.seconds,
    base,
    [
      [
        0.11,
        {
          hips: [0, -0.06, 0.14],
          hipsTurn: [10, 5, 0],
          chestTurn: [22, 16, -5],
          headTurn: [38, 10, 8],
          jawTurn: [-28, 0, 0],
          grip: [0, 0, 0],
          RightHand: [0.4, -0.05, -0.75],
          LeftHand: [0.5, -0.4, -0.65],
          LeftFoot: [0.03, 0.1, 0.22],
          RightFoot: base.RightFoot,
        },
      ],
      [
        0.26,
        {
          hips: [0.02, -0.22, 0.42],
          hipsTurn: [28, 8, 0],
          chestTurn: [30, 20, -6],
          headTurn: [16, 10, 8],
          LeftFoot: [0.05, 0, 0.36],
          LeftFootTurn: [0, -10, 0],
          RightFootTurn: [30, -10, 0],
          RightHand: [0.55, 0.35, -0.6],
          LeftHand: [0.7, 0.05, -0.5],
        },
      ],
      [
        0.44,
        {
          hips: [0.03, down, 0.72],
          hipsTurn: [66, 6, 0],
          chestTurn: [lying - 26, 10, 0],
          headTurn: [34, 0, 0],
          RightFoot: [0.04, 0.14, -0.04],
          LeftFoot: [0.06, 0.03, 0.22],
          RightHand: [0.6, 0.6, -0.3],
          LeftHand: [0.7, 0.45, -0.35],
          RightElbow: [1, -0.6, 0],
          LeftElbow: [1, -0.6, 0],
        },
      ],
      [
        0.54,
        {
          hips: [0.03, down + 0.05, 0.8],
          hipsTurn: [92, 4, 0],
          chestTurn: [lying + 2, 4, 0],
          headTurn: [98, 0, 0],
          RightFoot: [0.08, 0.34, 0.04],
          LeftFoot: [0.08, 0.16, 0.16],
          RightFootTurn: [75, -10, 0],
          RightHand: [0.7, 0.3, 0.45],
          LeftHand: [0.9, 0.15, 0],
        },
      ],
      [
        0.66,
        {
          hips: [0.03, down, 0.84],
          chestTurn: [lying - 6, 2, 0],
          headTurn: [76, 0, 10],
          RightHand: [0.68, -0.6, 0.55],
          RightWrist: [0, 0, -WRIST_ON_GROUND],
          LeftHand: [0.85, -0.6, -0.3],
          RightElbow: [1, -0.1, -0.6],
          LeftElbow: [0.3, -0.1, 1],
        },
      ],
      [
        0.78,
        {
          hipsTurn: [84, 4, 0],
          chestTurn: [lying, 0, 4],
          RightFoot: [0.12, 0, -0.06],
          RightFootTurn: [62, -25, 0],
          LeftFoot: [0.1, 0, 0.24],
          LeftFootTurn: [15, -25, 0],
          LeftKnee: [0.2, 0, -1],
        },
      ],
      [
        1,
        {
          headTurn: [95, 30, 25],
          LeftFoot: [0.06, 0, 0.1],
          LeftFootTurn: [45, -50, 0],
          LeftKnee: [1.2, 0, -1],
          jawTurn: [-16, 0, 0],
        },
      ],
    ],
    'hold',
  );
}

/** Arched by the blow, it drops to its knees and then pitches on to its face. */
export function deathForwards(build: Proportions, base: Stance, bulk: Bulk): Clip {
  const down = hipsDrop(build, bulk);
  const lying = bulk.frontProp - 90;

  return keyed(
    'death-forward',
    bulk.seconds,
    base,
    [
      [
        0.1,
        {
          hips: [0, -0.06, -0.15],
          hipsTurn: [-8, 0, 0],
          chestTurn: [12, -10, 4],
          headTurn: [32, 0, -8],
          jawTurn: [-28, 0, 0],
          grip: [0, 0, 0],
          RightHand: [0.55, -0.55, 0.4],
          LeftHand: [0.6, -0.45, 0.3],
          RightFootTurn: [-20, 0, 0],
          LeftFootTurn: [-25, 0, 0],
        },
      ],
      [
        0.32,
        {
          hips: [0, -0.43, -0.36],
          hipsTurn: [-10, 4, 0],
          chestTurn: [-14, -8, 6],
          headTurn: [6, 0, -10],
          RightFoot: [0.02, 0, 0.16],
          LeftFoot: [0.03, 0, 0.22],
          RightFootTurn: [-72, 0, 0],
          LeftFootTurn: [-75, 0, 0],
          RightHand: [0.3, -0.9, 0.05],
          LeftHand: [0.35, -0.88, 0.1],
        },
      ],
      [
        0.46,
        {
          hips: [0, -0.5, -0.48],
          hipsTurn: [-36, 4, 0],
          chestTurn: [-46, -4, 6],
          headTurn: [-26, 0, -10],
          RightFoot: [0.02, 0, 0.2],
          LeftFoot: [0.03, 0, 0.24],
          RightHand: [0.45, -0.7, -0.2],
          LeftHand: [0.45, -0.75, 0.3],
        },
      ],
      [
        0.62,
        {
          hips: [0, down, -0.74],
          hipsTurn: [-84, 2, 0],
          chestTurn: [lying - 3, 0, 0],
          headTurn: [-76, 0, 0],
          RightHand: [0.6, -0.4, -0.55],
          RightWrist: [0, 0, WRIST_ON_GROUND],
          LeftHand: [0.5, -0.2, 0.7],
          RightFoot: [0.04, 0.05, 0.36],
          LeftFoot: [0.04, 0.02, 0.36],
          RightElbow: [1, 0.1, 0.5],
          LeftElbow: [1, 0.2, -0.3],
        },
      ],
      [
        0.73,
        {
          hips: [0, down + 0.035, -0.77],
          chestTurn: [lying + 7, 0, 0],
          headTurn: [-58, 10, 0],
          RightFoot: [0.08, 0.26, 0.26],
          RightFootTurn: [-150, 0, 0],
          LeftFoot: [0.06, 0.1, 0.36],
          RightHand: [0.5, -0.7, -0.68],
          LeftHand: [0.45, -0.7, 0.75],
        },
      ],
      [
        0.86,
        {
          hips: [0, down, -0.78],
          hipsTurn: [-88, 2, 0],
          chestTurn: [lying, 0, 0],
          LeftFoot: [0.07, 0.03, 0.36],
          LeftFootTurn: [-120, 10, 0],
        },
      ],
      [
        1,
        {
          headTurn: [-74, 30, -25],
          RightFoot: [0.14, 0.03, 0.32],
          RightFootTurn: [-125, 15, 0],
          RightKnee: [0.7, 0, -1],
          jawTurn: [-10, 0, 0],
        },
      ],
    ],
    'hold',
  );
}
