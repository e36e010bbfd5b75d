// How the stalker moves: splayed low like a spider, then a scuttle on its claws. In the light it hides its eyes.

import type { Point } from '../../kit/vector.ts';
import { STALKER } from '../models/stalker.ts';
import { type Gait, gaitClip } from '../motion/gait.ts';
import { type Clip, keyed, type Stance, stance } from '../motion/stance.ts';
import { CONTACT, commonClips, lurch } from './infected.ts';

const hands = (place: Point): Partial<Stance> => ({ RightHand: place, LeftHand: place });
const elbows = (way: Point): Partial<Stance> => ({ RightElbow: way, LeftElbow: way });

const SPLAYED = stance({
  hips: [0, -0.24, 0.16],
  hipsTurn: [-42, 0, 0],
  chestTurn: [-66, 0, 0],
  headTurn: [-4, 0, 8],
  jawTurn: [-10, 0, 0],
  RightFoot: [0.2, 0, 0.2],
  LeftFoot: [0.2, 0, 0.06],
  RightFootTurn: [-24, -24, 0],
  LeftFootTurn: [-20, -24, 0],
  RightKnee: [0.8, 0.5, -1],
  LeftKnee: [0.8, 0.5, -1],
  ...hands([0.42, -0.58, -0.25]),
  ...elbows([1, 0.8, 0.4]),
});

/** One forearm is across its eyes. */
const COWERING = stance(
  { headTurn: [-16, 14, -10], RightHand: [-0.2, 0.14, -0.52], RightElbow: [1, 0.3, -0.6] },
  SPLAYED,
);

const SCUTTLING = stance(
  {
    hips: [0, -0.2, 0.18],
    hipsTurn: [-48, 0, 0],
    chestTurn: [-72, 0, 0],
    headTurn: [-2, 0, 0],
    jawTurn: [-22, 0, 0],
    RightKnee: [0.45, 0.5, -1],
    LeftKnee: [0.45, 0.5, -1],
    ...hands([0.34, -0.56, -0.1]),
  },
  SPLAYED,
);

const CREEP: Gait = {
  speed: 1.5,
  seconds: 0.75,
  planted: 0.56,
  lift: 0.12,
  liftPeak: 0.45,
  landPitch: -14,
  leavePitch: -42,
  width: 0.22,
  trail: 0,
  toeOut: 18,
  bob: 0.012,
  sway: 0.03,
  twist: 8,
};
const SCUTTLE: Gait = {
  ...CREEP,
  speed: 6.3,
  seconds: 0.48,
  planted: 0.3,
  lift: 0.26,
  liftPeak: 0.38,
  landPitch: -10,
  leavePitch: -50,
  width: 0.17,
  trail: 0.14,
  bob: 0.025,
  sway: 0.02,
  twist: 12,
};

/** Rears to its full height with arms and scythes spread, and then shears both claws together. */
function shear(): Clip {
  const { RightFoot, LeftFoot } = SPLAYED;
  const reared: Partial<Stance> = {
    hipsTurn: [-14, 0, 0],
    headTurn: [-6, 0, 0],
    ...elbows([0.4, -1, 0.6]),
    RightFoot,
    LeftFoot,
  };

  return keyed('attack', 1.1, SPLAYED, [
    [
      0.22,
      { ...reared, hips: [0, -0.16, 0.14], chestTurn: [-20, 0, 0], jawTurn: [-36, 0, 0], ...hands([0.82, 0.3, -0.1]) },
    ],
    [
      0.39,
      { ...reared, hips: [0, -0.14, 0.16], chestTurn: [-12, 0, 0], loadTurn: [-40, 0, 0], ...hands([0.8, 0.48, 0.08]) },
    ],
    [
      CONTACT,
      {
        hips: [0, -0.2, -0.14],
        hipsTurn: [-34, 0, 0],
        chestTurn: [-52, 0, 0],
        loadTurn: [-50, 0, 0],
        ...hands([0.02, 0.05, -0.96]),
        LeftFoot: [0.14, 0.05, -0.36],
        RightFoot,
      },
    ],
    [
      0.62,
      {
        hips: [0, -0.28, -0.16],
        chestTurn: [-70, 0, 0],
        headTurn: [-16, 0, 0],
        jawTurn: [-4, 0, 0],
        ...hands([-0.3, -0.45, -0.45]),
        LeftFoot: [0.14, 0, -0.38],
      },
    ],
    [0.74, { LeftFoot: [0.14, 0, -0.38] }],
    [0.87, { LeftFoot: [0.17, 0.09, -0.16] }],
  ]);
}

/** Starts back from the light with both arms over its face, and shakes its head. */
function cringe(): Clip {
  const shielding: Partial<Stance> = {
    ...hands([-0.12, 0.26, -0.42]),
    ...elbows([1, 0.1, -0.7]),
    jawTurn: [-34, 0, 0],
  };

  return keyed('stagger', 0.8, SPLAYED, [
    [
      0.16,
      { ...shielding, hips: [0, -0.24, 0.26], hipsTurn: [-20, 0, 0], chestTurn: [-22, 14, 0], headTurn: [16, 30, 12] },
    ],
    [0.4, { hips: [0, -0.32, 0.28], chestTurn: [-32, -12, 0], headTurn: [-8, -30, -12], loadTurn: [24, 0, 0] }],
    [0.68, { ...shielding, hips: [0, -0.3, 0.24], chestTurn: [-46, 8, 0], headTurn: [-22, 22, 8] }],
  ]);
}

export function stalkerClips(): Clip[] {
  const common = commonClips(STALKER, SPLAYED, { seconds: 1.05, hipsHeight: 0.11, backProp: 4, frontProp: 5 }, 6);

  return [
    ...common.filter(({ name }) => name !== 'stagger'),
    cringe(),
    gaitClip('walk', STALKER, CREEP, (gaitPhase) =>
      lurch(COWERING, { twist: 7, roll: 4, nod: 2, right: [0, 0.02, -0.03], left: [0, 0.04, -0.28] }, gaitPhase),
    ),
    gaitClip('run', STALKER, SCUTTLE, (gaitPhase) =>
      lurch(SCUTTLING, { twist: 12, roll: 6, nod: 2, right: [0, 0.08, -0.55], left: [0, 0.08, -0.55] }, gaitPhase),
    ),
    shear(),
  ];
}
