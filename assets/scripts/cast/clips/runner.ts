// How the runner moves: coiled on its toes, then a low sprint with its claws trailing, and a two-handed pounce.

import type { Point } from '../../kit/vector.ts';
import { RUNNER } from '../models/runner.ts';
import { type Gait, gaitClip } from '../motion/gait.ts';
import { type Clip, keyed, type Stance, stance } from '../motion/stance.ts';
import { CONTACT, commonClips, lurch } from './infected.ts';

const hands = (place: Point): Partial<Stance> => ({ RightHand: place, LeftHand: place });

const COILED = stance({
  hips: [0, -0.13, 0.08],
  hipsTurn: [-18, 0, 0],
  chestTurn: [-34, 0, 0],
  headTurn: [0, 0, -6],
  jawTurn: [-12, 0, 0],
  RightFoot: [0.09, 0, 0.16],
  LeftFoot: [0.08, 0, -0.06],
  RightFootTurn: [-24, -16, 0],
  LeftFootTurn: [-16, -12, 0],
  RightKnee: [0.3, 0, -1],
  LeftKnee: [0.3, 0, -1],
  ...hands([0.36, -0.62, -0.25]),
  RightElbow: [1, 0.2, 0.8],
  LeftElbow: [1, 0.2, 0.8],
});

const DASHING = stance(
  {
    hips: [0, -0.11, 0.14],
    hipsTurn: [-32, 0, 0],
    chestTurn: [-52, 0, 0],
    headTurn: [-2, 0, 0],
    jawTurn: [-24, 0, 0],
    ...hands([0.4, -0.5, 0.12]),
    RightKnee: [0.1, 0, -1],
    LeftKnee: [0.1, 0, -1],
  },
  COILED,
);

const PROWL: Gait = {
  speed: 1.2,
  seconds: 0.95,
  planted: 0.58,
  lift: 0.13,
  liftPeak: 0.45,
  landPitch: -12,
  leavePitch: -45,
  width: 0.1,
  trail: 0,
  toeOut: 8,
  bob: 0.014,
  sway: 0.025,
  twist: 9,
};
const DASH: Gait = {
  ...PROWL,
  speed: 6,
  seconds: 0.54,
  planted: 0.27,
  lift: 0.4,
  liftPeak: 0.35,
  landPitch: -8,
  leavePitch: -52,
  width: 0.075,
  trail: 0.2,
  bob: 0.035,
  sway: 0.012,
  twist: 12,
};

function pounce(): Clip {
  const { RightFoot, LeftFoot } = COILED;

  return keyed('attack', 1.1, COILED, [
    [
      0.22,
      {
        hips: [0, -0.3, 0.2],
        chestTurn: [-22, 0, 0],
        jawTurn: [-30, 0, 0],
        ...hands([0.8, 0.3, 0.2]),
        RightFoot,
        LeftFoot,
      },
    ],
    [
      0.36,
      {
        hips: [0, -0.34, 0.22],
        chestTurn: [-16, 0, 0],
        headTurn: [8, 0, 0],
        ...hands([0.7, 0.55, 0.25]),
        RightFoot,
        LeftFoot,
      },
    ],
    [
      0.44,
      { hips: [0, 0, -0.1], ...hands([0.55, 0.6, -0.5]), LeftFoot: [0.06, 0.25, -0.3], RightFootTurn: [-55, -10, 0] },
    ],
    [
      CONTACT,
      {
        hips: [0, -0.08, -0.3],
        chestTurn: [-44, 0, 0],
        ...hands([0, 0.12, -0.96]),
        LeftFoot: [0.06, 0.06, -0.52],
        RightFoot,
      },
    ],
    [
      0.6,
      {
        hips: [0, -0.28, -0.34],
        chestTurn: [-60, 0, 0],
        headTurn: [-20, 0, 0],
        ...hands([-0.3, -0.7, -0.4]),
        LeftFoot: [0.06, 0, -0.54],
        jawTurn: [-4, 0, 0],
      },
    ],
    [0.74, { LeftFoot: [0.06, 0, -0.54] }],
    [0.87, { LeftFoot: [0.07, 0.09, -0.3] }],
  ]);
}

export function runnerClips(): Clip[] {
  return [
    ...commonClips(RUNNER, COILED, { seconds: 1.05, hipsHeight: 0.11, backProp: 4, frontProp: 5 }, 5),
    gaitClip('walk', RUNNER, PROWL, (gaitPhase) =>
      lurch(COILED, { twist: 9, roll: 3, nod: 2, right: [0, 0.03, -0.18], left: [0, 0.03, -0.18] }, gaitPhase),
    ),
    gaitClip('run', RUNNER, DASH, (gaitPhase) =>
      lurch(
        DASHING,
        { twist: 17, roll: 4, nod: 3, right: [-0.12, -0.05, -0.62], left: [-0.12, -0.05, -0.62] },
        gaitPhase,
      ),
    ),
    pounce(),
  ];
}
