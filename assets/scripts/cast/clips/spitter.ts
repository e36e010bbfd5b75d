// How the spitter moves: it waddles behind its sac, and rears back and swells before it spits.

import type { Point } from '../../kit/vector.ts';
import { SPITTER } from '../models/spitter.ts';
import { type Gait, gaitClip } from '../motion/gait.ts';
import { type Clip, keyed, type Stance, stance } from '../motion/stance.ts';
import { CONTACT, commonClips, type Lurch, lurch, swipe } from './infected.ts';

const hands = (place: Point): Partial<Stance> => ({ RightHand: place, LeftHand: place });
const swollen = (scale: number): Partial<Stance> => ({ loadScale: [scale, scale, scale] });

const LADEN = stance({
  hips: [0, -0.07, 0.02],
  chestTurn: [2, 0, 0],
  headTurn: [-6, 0, -5],
  jawTurn: [-14, 0, 0],
  RightFoot: [0.07, 0, 0],
  LeftFoot: [0.07, 0, -0.04],
  RightFootTurn: [0, -22, 0],
  LeftFootTurn: [0, -22, 0],
  RightKnee: [0.4, 0, -1],
  LeftKnee: [0.4, 0, -1],
  ...hands([0.45, -0.7, -0.22]),
  RightElbow: [1, 0, 0.8],
  LeftElbow: [1, 0, 0.8],
});

const WADDLE: Gait = {
  speed: 0.9,
  seconds: 1.1,
  planted: 0.6,
  lift: 0.08,
  liftPeak: 0.45,
  landPitch: 10,
  leavePitch: -24,
  width: 0.17,
  trail: 0.02,
  toeOut: 18,
  bob: 0.014,
  sway: 0.05,
  twist: 8,
};
const SCURRY: Gait = {
  ...WADDLE,
  speed: 2.8,
  seconds: 0.6,
  planted: 0.41,
  lift: 0.15,
  leavePitch: -38,
  width: 0.15,
  trail: 0.05,
  bob: 0.022,
  sway: 0.025,
};
const ROLLING: Lurch = { twist: 6, roll: 7, nod: 3, right: [0, 0.06, -0.22], left: [0, 0.06, -0.22] };

/** The sac fills in three gulps as the body bends back, and empties as it whips forwards. */
function spit(): Clip {
  return keyed('spit', 1.8, LADEN, [
    [0.1, { ...swollen(1.2), chestTurn: [12, 0, 3], headTurn: [22, 0, 0], ...hands([0.75, -0.4, 0]) }],
    [0.16, swollen(1.13)],
    [0.24, { ...swollen(1.38), chestTurn: [20, 0, -3], headTurn: [42, 0, 6], jawTurn: [-2, 0, 0] }],
    [0.3, swollen(1.3)],
    [
      0.42,
      {
        ...swollen(1.6),
        hips: [0, -0.1, -0.04],
        chestTurn: [30, 0, 0],
        headTurn: [58, 0, 0],
        jawTurn: [-6, 0, 0],
        ...hands([0.85, 0.15, 0.15]),
      },
    ],
    [
      CONTACT,
      {
        ...swollen(1.05),
        hips: [0, -0.14, 0.1],
        hipsTurn: [-14, 0, 0],
        chestTurn: [-30, 0, 0],
        headTurn: [8, 0, 0],
        jawTurn: [-42, 0, 0],
        ...hands([0.55, -0.3, 0.65]),
      },
    ],
    [0.58, { ...swollen(0.78), chestTurn: [-38, 0, 0], headTurn: [0, 0, 0], jawTurn: [-40, 0, 0] }],
    [0.76, { ...swollen(0.95), chestTurn: [-16, 0, 0], headTurn: [-22, 12, 8], ...hands([0.4, -0.8, -0.1]) }],
  ]);
}

export function spitterClips(): Clip[] {
  const hurrying = stance({ hips: [0, -0.1, 0.02], chestTurn: [-4, 0, 0] }, LADEN);
  const scurry = (name: string, changes: Partial<Gait>): Clip =>
    gaitClip(name, SPITTER, { ...SCURRY, ...changes }, (gaitPhase) => lurch(hurrying, ROLLING, gaitPhase));

  return [
    ...commonClips(SPITTER, LADEN, { seconds: 1.3, hipsHeight: 0.18, backProp: 0, frontProp: 16 }, 2),
    gaitClip('walk', SPITTER, WADDLE, (gaitPhase) => lurch(LADEN, ROLLING, gaitPhase)),
    scurry('run', {}),
    scurry('run-left', { heading: 90, facing: 48, width: 0.13 }),
    scurry('run-right', { heading: -90, facing: -48, width: 0.13 }),
    scurry('run-back', { heading: 180, landPitch: -28, leavePitch: 6, lift: 0.11, trail: -0.05 }),
    swipe(LADEN),
    spit(),
  ];
}
