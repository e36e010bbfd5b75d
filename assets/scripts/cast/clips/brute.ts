// How the brute moves: a rolling stomp, a two-fisted smash, a roar, and a charge behind one shoulder.

import type { Point } from '../../kit/vector.ts';
import { BRUTE } from '../models/brute.ts';
import { type Gait, gaitClip } from '../motion/gait.ts';
import { type Clip, type Key, keyed, type Stance, stance } from '../motion/stance.ts';
import { CONTACT, commonClips, type Lurch, lurch } from './infected.ts';

const hands = (place: Point): Partial<Stance> => ({ RightHand: place, LeftHand: place });
const elbows = (way: Point): Partial<Stance> => ({ RightElbow: way, LeftElbow: way });

const LOOMING = stance({
  hips: [0, -0.07, 0.06],
  hipsTurn: [-5, 0, 0],
  chestTurn: [-15, 0, 0],
  headTurn: [-2, 0, 0],
  jawTurn: [-8, 0, 0],
  RightFoot: [0.1, 0, 0.08],
  LeftFoot: [0.1, 0, -0.06],
  RightFootTurn: [0, -18, 0],
  LeftFootTurn: [0, -18, 0],
  RightKnee: [0.35, 0, -1],
  LeftKnee: [0.35, 0, -1],
  ...hands([0.24, -0.86, -0.2]),
  ...elbows([1, 0, 0.8]),
});

const RAMMING = stance(
  {
    hips: [0, -0.14, 0.14],
    hipsTurn: [-22, 0, 0],
    chestTurn: [-40, -16, -4],
    headTurn: [-8, 0, 0],
    jawTurn: [-24, 0, 0],
    LeftHand: [-0.22, -0.3, -0.52],
    LeftElbow: [1, -0.2, -0.5],
    RightHand: [0.3, -0.6, 0.1],
  },
  LOOMING,
);

const PLOD: Gait = {
  speed: 1,
  seconds: 1.55,
  planted: 0.6,
  lift: 0.1,
  liftPeak: 0.55,
  landPitch: 8,
  leavePitch: -26,
  width: 0.23,
  trail: 0,
  toeOut: 14,
  bob: 0.018,
  sway: 0.06,
  twist: 7,
};
const STOMP: Gait = {
  ...PLOD,
  speed: 2.6,
  seconds: 0.92,
  planted: 0.42,
  lift: 0.17,
  leavePitch: -34,
  trail: 0.02,
  bob: 0.03,
  sway: 0.045,
};
const CHARGE: Gait = {
  ...STOMP,
  speed: 10,
  seconds: 0.52,
  planted: 0.21,
  lift: 0.32,
  liftPeak: 0.38,
  leavePitch: -45,
  width: 0.19,
  trail: 0.17,
  bob: 0.035,
  sway: 0.02,
};
const HEAVE: Lurch = { twist: 11, roll: 5, nod: 2.5, right: [0, 0.05, -0.26], left: [0, 0.05, -0.26] };

function smash(): Clip {
  return keyed('attack', 1.8, LOOMING, [
    [0.12, { hips: [0, -0.13, 0.08], chestTurn: [-20, 0, 0], ...hands([0.6, -0.35, -0.35]) }],
    [
      0.3,
      {
        hips: [0, -0.03, 0.08],
        hipsTurn: [4, 0, 0],
        chestTurn: [12, 0, 0],
        headTurn: [8, 0, 0],
        jawTurn: [-26, 0, 0],
        ...hands([-0.08, 0.78, -0.05]),
        ...elbows([1, 0, -0.4]),
      },
    ],
    [0.41, { chestTurn: [20, 0, 0], hips: [0, -0.03, 0.06], ...hands([-0.16, 0.74, 0.24]) }],
    [0.465, { ...hands([-0.2, 0.35, -0.86]), ...elbows([1, -0.3, 0]) }],
    [
      CONTACT,
      {
        hips: [0, -0.24, -0.08],
        hipsTurn: [-28, 0, 0],
        chestTurn: [-54, 0, 0],
        headTurn: [-22, 0, 0],
        ...hands([-0.24, -0.7, -0.64]),
        ...elbows([1, 0.2, 0.4]),
      },
    ],
    [0.55, { hips: [0, -0.31, -0.08], chestTurn: [-62, 0, 0], ...hands([-0.24, -0.68, -0.54]), jawTurn: [-6, 0, 0] }],
    [
      0.74,
      {
        hips: [0, -0.26, -0.04],
        hipsTurn: [-24, 0, 0],
        chestTurn: [-54, 0, 0],
        headTurn: [-8, 0, 0],
        ...hands([-0.2, -0.76, -0.54]),
      },
    ],
  ]);
}

/** Gathers itself, flings its arms wide and bellows, then drops into the charge. */
function roar(): Clip {
  const shaking = [0.42, 0.5, 0.58, 0.66].map(
    (phase, index): Key => [phase, { headTurn: [22, index % 2 ? 14 : -14, index % 2 ? 7 : -7] }],
  );

  return keyed(
    'roar',
    1.1,
    LOOMING,
    [
      [
        0.15,
        {
          hips: [0, -0.17, 0.1],
          chestTurn: [-34, 0, 0],
          headTurn: [-26, 0, 0],
          jawTurn: [0, 0, 0],
          ...hands([-0.15, -0.55, -0.4]),
        },
      ],
      [
        0.33,
        {
          hips: [0, -0.08, -0.02],
          chestTurn: [12, 0, 0],
          headTurn: [26, 0, 0],
          jawTurn: [-40, 0, 0],
          loadScale: [1.2, 1.2, 1.2],
          ...hands([0.72, 0.18, -0.15]),
          ...elbows([0.6, -1, 0.5]),
        },
      ],
      ...shaking,
      [
        0.74,
        {
          hips: [0, -0.1, 0],
          hipsTurn: [-5, 0, 0],
          chestTurn: [8, 0, 0],
          jawTurn: [-40, 0, 0],
          ...hands([0.74, 0.26, -0.05]),
          ...elbows([0.6, -1, 0.5]),
        },
      ],
      [1, { ...RAMMING, hips: [0, -0.2, 0.18] }],
    ],
    'hold',
  );
}

export function bruteClips(): Clip[] {
  return [
    ...commonClips(BRUTE, LOOMING, { seconds: 1.8, hipsHeight: 0.32, backProp: 12, frontProp: 14 }, 2),
    gaitClip('walk', BRUTE, PLOD, (gaitPhase) => lurch(stance({ hips: [0, -0.1, 0.04] }, LOOMING), HEAVE, gaitPhase)),
    gaitClip('run', BRUTE, STOMP, (gaitPhase) =>
      lurch(stance({ hips: [0, -0.12, 0.04], chestTurn: [-18, 0, 0] }, LOOMING), HEAVE, gaitPhase),
    ),
    gaitClip('charge', BRUTE, CHARGE, (gaitPhase) =>
      lurch(RAMMING, { ...HEAVE, twist: 7, right: [0, 0.05, -0.42], left: [0, 0.04, -0.04] }, gaitPhase),
    ),
    smash(),
    roar(),
  ];
}
