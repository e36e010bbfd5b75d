// The soldier's whole-body clips: standing, eight directions of each gait, sprinting, jumping and driving.

import { add, DEGREE, type Point } from '../../kit/vector.ts';
import { SOLDIER } from '../models/soldier.ts';
import { type Gait, type GaitPhase, gaitClip } from '../motion/gait.ts';
import { type Clip, keyed, nudge, type Stance, stance, wave } from '../motion/stance.ts';
import { CROUCHED, READY, SPRINT_CARRY } from './soldier-holds.ts';

/** The end of a clip's name, the way of travel and the way the hips face, in degrees to the left. */
const DIRECTIONS = [
  ['', 0, -4],
  ['-forward-left', 45, 26],
  ['-left', 90, 46],
  ['-back-left', 135, -36],
  ['-back', 180, -10],
  ['-back-right', -135, 22],
  ['-right', -90, -58],
  ['-forward-right', -45, -36],
] as const;

const STEP = { liftPeak: 0.4, landPitch: 12, leavePitch: -42, width: 0.085, trail: 0.07, toeOut: 4, sway: 0.012 };
const WALK: Gait = { ...STEP, speed: 3, seconds: 0.68, planted: 0.37, lift: 0.15, bob: 0.018, twist: 5 };
const RUN: Gait = {
  ...STEP,
  speed: 5.5,
  seconds: 0.64,
  planted: 0.24,
  lift: 0.33,
  liftPeak: 0.34,
  trail: 0.1,
  bob: 0.032,
  twist: 9,
};
const SPRINT: Gait = {
  ...RUN,
  speed: 8,
  seconds: 0.56,
  planted: 0.2,
  lift: 0.44,
  landPitch: 4,
  trail: 0.13,
  width: 0.07,
  twist: 12,
};
const SNEAK: Gait = {
  ...STEP,
  speed: 2.2,
  seconds: 0.74,
  planted: 0.5,
  lift: 0.1,
  width: 0.12,
  trail: 0.03,
  leavePitch: -34,
  bob: 0.012,
  twist: 6,
};

/** Backing away, the toes land first and the heels stay low. */
const BACKING: Partial<Gait> = { landPitch: -32, leavePitch: 6, liftPeak: 0.55, trail: -0.07 };

/** The body rocks and the gun and pack trail it, all in proportion to `effort`. */
function carry(base: Stance, effort: number, { swing, bounce }: GaitPhase): Stance {
  return nudge(base, {
    chestTurn: [1.5 * effort * bounce(0.04), -6 * effort * swing(0.03), 1.5 * effort * swing(0.2)],
    headTurn: [1.2 * effort * bounce(0.1), 0, 0],
    loadTurn: [2.5 * effort * bounce(0.12), 0, 3 * effort * swing(0.15)],
    weapon: [0.028 * effort * swing(0.06), 0.012 * effort * bounce(0.1), 0],
    weaponTurn: [2.5 * effort * bounce(0.14), -6 * effort * swing(0.08), 0],
  });
}

function allDirections(name: string, gait: Gait, base: Stance, effort: number): Clip[] {
  return DIRECTIONS.map(([ending, heading, facing]) => {
    const backing = Math.abs(heading) > 90;
    const [ahead, leftwards] = [Math.cos(heading * DEGREE), Math.sin(heading * DEGREE)];
    const leaning = nudge(base, {
      hipsTurn: [-6 * effort * ahead, 0, 0],
      chestTurn: [-9 * effort * ahead, Math.min(facing, 0) * 0.15, 6 * effort * leftwards],
    });
    const step = backing ? { ...BACKING, lift: gait.lift * 0.6 } : {};

    return gaitClip(name + ending, SOLDIER, { ...gait, ...step, heading, facing }, (gaitPhase) =>
      carry(leaning, effort, gaitPhase),
    );
  });
}

function breathing(name: string, base: Stance): Clip {
  const stanceAt = (phase: number): Stance =>
    nudge(base, {
      hips: [0.008 * wave(phase), 0.004 * wave(phase * 2), 0],
      chestTurn: [1.3 * wave(phase * 2, 0.1), 1.5 * wave(phase, 0.2), 0],
      headTurn: [0.8 * wave(phase * 2, 0.25), 5 * wave(phase, 0.35), 0],
      weapon: [0, 0.005 * wave(phase * 2, 0.2), 0],
      weaponTurn: [1.2 * wave(phase * 2, 0.3), 1.5 * wave(phase, 0.3), 0],
    });

  return { name, seconds: 5, gaps: 24, stanceAt };
}

function airborne(): Clip[] {
  const pushing = stance(
    { hips: [0, 0, 0], RightFoot: [0, 0, 0.2], RightFootTurn: [-55, -8, 0], LeftFoot: [0, 0.16, -0.12] },
    READY,
  );
  const tucked: Partial<Stance> = {
    hips: [0, 0.02, 0],
    hipsTurn: [-4, -8, 0],
    chestTurn: [-12, -16, 0],
    RightFoot: [0.02, 0.3, 0.34],
    RightFootTurn: [-70, -8, 0],
    LeftFoot: [0.02, 0.4, -0.14],
    LeftFootTurn: [-20, 0, 0],
    weapon: [0.22, -0.24, -0.24],
    weaponTurn: [32, 0, -6],
    loadTurn: [5, 0, 0],
  };
  const falling = stance(
    {
      ...tucked,
      chestTurn: [-4, -16, 0],
      headTurn: [-14, 0, 0],
      RightFoot: [0.06, 0.14, 0.2],
      RightFootTurn: [-42, -12, 0],
      LeftFoot: [0.05, 0.13, -0.18],
      LeftFootTurn: [-10, 0, 0],
      loadTurn: [-7, 0, 0],
      weapon: [0.22, -0.18, -0.24],
      weaponTurn: [48, 0, -6],
    },
    READY,
  );

  return [
    keyed('jump', 0.35, pushing, [[1, tucked]], 'hold'),
    {
      name: 'fall',
      seconds: 0.9,
      stanceAt: (phase) =>
        nudge(falling, {
          RightFoot: [0, 0.03 * wave(phase, 0.25), 0.05 * wave(phase)],
          LeftFoot: [0, -0.03 * wave(phase, 0.25), -0.05 * wave(phase)],
        }),
    },
    keyed('land', 0.4, READY, [
      [
        0.25,
        {
          hips: [0, -0.2, 0.04],
          hipsTurn: [-12, -16, 0],
          chestTurn: [-16, -27, 0],
          headTurn: [-10, 0, 0],
          loadTurn: [5, 0, 0],
        },
      ],
    ]),
  ];
}

const SHUFFLE_LIFT: Point = [0, 0.06, 0];

/** Lifts each foot in turn, for turning on the spot. */
const shuffle = (): Clip =>
  keyed('shuffle', 0.44, READY, [
    [0.25, { RightFoot: add(READY.RightFoot, SHUFFLE_LIFT), LeftFoot: READY.LeftFoot }],
    [0.5, { RightFoot: READY.RightFoot, LeftFoot: READY.LeftFoot }],
    [0.75, { LeftFoot: add(READY.LeftFoot, SHUFFLE_LIFT) }],
  ]);

/** In a low seat, with the origin on the floor under the hips and both hands on the wheel. */
const DRIVING = stance({
  hips: [0, -0.77, 0],
  hipsTurn: [14, 0, 0],
  chestTurn: [2, 0, 0],
  RightFoot: [0.02, 0, -0.78],
  LeftFoot: [0.02, 0, -0.78],
  RightFootTurn: [35, 0, 0],
  LeftFootTurn: [35, 0, 0],
  RightKnee: [0.15, 1, -0.5],
  LeftKnee: [0.15, 1, -0.5],
  RightHand: [-0.05, -0.22, -0.8],
  LeftHand: [-0.05, -0.22, -0.8],
  RightElbow: [0.5, -1, 0.2],
  LeftElbow: [0.5, -1, 0.2],
});

export function soldierMoves(): Clip[] {
  const upright = stance({ hipsTurn: [-3, 0, 0], RightKnee: [0.08, 0, -1], LeftKnee: [0.08, 0, -1] }, READY);
  const sprinting = stance(
    { ...SPRINT_CARRY, hips: [0, -0.095, 0], hipsTurn: [-16, 0, 0], chestTurn: [-24, -4, 0], headTurn: [-8, 0, 0] },
    upright,
  );

  return [
    breathing('idle', READY),
    breathing('crouch-idle', CROUCHED),
    ...allDirections('walk', WALK, stance({ hips: [0, -0.085, 0] }, upright), 0.4),
    ...allDirections('run', RUN, stance({ hips: [0, -0.09, 0] }, upright), 1),
    ...allDirections(
      'crouch-walk',
      SNEAK,
      stance({ hips: [0, -0.35, 0.04], hipsTurn: [-26, 0, 0], chestTurn: [-30, -27, 0] }, CROUCHED),
      0.4,
    ),
    gaitClip('sprint', SOLDIER, SPRINT, (gaitPhase) => carry(sprinting, 1.7, gaitPhase)),
    ...airborne(),
    shuffle(),
    { name: 'drive', seconds: 0.1, stanceAt: () => DRIVING },
  ];
}
