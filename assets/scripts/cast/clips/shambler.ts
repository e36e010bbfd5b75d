// How the shambler moves: it drags its left foot, and lurches after its own weight with its arms out.

import { SHAMBLER } from '../models/shambler.ts';
import { type Gait, gaitClip } from '../motion/gait.ts';
import { type Clip, nudge, type Stance, stance, wave } from '../motion/stance.ts';
import { commonClips, type Lurch, lurch, swipe } from './infected.ts';

const HUNCHED = stance({
  hips: [0, -0.06, 0.03],
  hipsTurn: [-4, 0, 0],
  chestTurn: [-22, 6, -7],
  headTurn: [-2, 0, 14],
  jawTurn: [-10, 0, 0],
  RightFoot: [0.05, 0, 0.08],
  RightFootTurn: [0, -14, 0],
  LeftFoot: [0.04, 0, -0.06],
  LeftFootTurn: [0, 14, 0],
  LeftKnee: [-0.15, 0, -1],
  RightHand: [0.16, -0.94, -0.14],
  LeftHand: [0.05, -0.72, -0.4],
  LeftWrist: [-10, 50, -35],
});

const REACHING = stance(
  {
    hips: [0, -0.095, 0.02],
    hipsTurn: [-10, 0, 0],
    chestTurn: [-26, 0, -5],
    headTurn: [4, 0, 10],
    jawTurn: [-20, 0, 0],
    RightHand: [0.22, -0.55, -0.66],
    LeftHand: [0.12, -0.12, -0.86],
    RightElbow: [1, -0.5, 0.4],
    LeftElbow: [1, -0.8, 0.2],
    RightWrist: [0, 40, -15],
    LeftWrist: [0, 45, -25],
  },
  HUNCHED,
);

const WALK: Gait = {
  speed: 0.7,
  seconds: 1.4,
  planted: 0.62,
  lift: 0.08,
  liftPeak: 0.45,
  landPitch: 10,
  leavePitch: -25,
  width: 0.12,
  trail: 0.02,
  toeOut: 10,
  bob: 0.016,
  sway: 0.045,
  twist: 8,
  left: { lift: 0.02, landPitch: -6, leavePitch: -40, toeOut: -14, trail: 0.1 },
};
const RUN: Gait = {
  ...WALK,
  speed: 2.3,
  seconds: 0.78,
  planted: 0.43,
  lift: 0.17,
  leavePitch: -38,
  trail: 0.04,
  bob: 0.022,
  sway: 0.03,
  left: { lift: 0.06, landPitch: -8, leavePitch: -50, toeOut: -12, trail: 0.1 },
};

const AMBLE: Lurch = { twist: 7, roll: 7, nod: 2.5, right: [0, 0, -0.2], left: [0, 0.04, -0.08] };
const GRASP: Lurch = { twist: 11, roll: 7, nod: 3.5, right: [0, 0.18, -0.14], left: [0.05, 0.1, -0.05] };

export function shamblerClips(): Clip[] {
  // Once a cycle it slumps on to the bad leg.
  const limping = (name: string, gait: Gait, base: Stance, style: Lurch): Clip =>
    gaitClip(name, SHAMBLER, gait, (gaitPhase) => {
      const slump = wave(gaitPhase.phase, 0.68);

      return nudge(lurch(base, style, gaitPhase), { hips: [0, -0.014 * slump, 0], chestTurn: [-4 * slump, 0, 0] });
    });

  return [
    ...commonClips(SHAMBLER, HUNCHED, { seconds: 1.25, hipsHeight: 0.13, backProp: 8, frontProp: 9 }, 2),
    limping('walk', WALK, HUNCHED, AMBLE),
    limping('run', RUN, REACHING, GRASP),
    swipe(HUNCHED),
  ];
}
