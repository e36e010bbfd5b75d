// The clips and movements that every kind of infected shares, each played from the kind's own posture.

import { add, type Point } from '../../kit/vector.ts';
import type { Proportions } from '../body/rig.ts';
import type { GaitPhase } from '../motion/gait.ts';
import { type Clip, type Key, keyed, nudge, type Stance, wave } from '../motion/stance.ts';
import { type Bulk, deathBackwards, deathForwards } from './falls.ts';

/** The phase at which the blow of an `attack` lands and the glob of a `spit` leaves. The game stretches both halves. */
export const CONTACT = 0.5;

/** A key given as offsets from `base`. */
function offsetKey(phase: number, base: Stance, offsets: Partial<Stance>): Key {
  const moved = Object.entries(offsets).map(([control, offset]) => [
    control,
    add(base[control as keyof Stance], offset),
  ]);

  return [phase, Object.fromEntries(moved)];
}

export interface Lurch {
  /** Degrees of the chest's twist, roll and nod. */
  twist: number;
  roll: number;
  nod: number;
  /** How far each hand swings, in arm lengths. */
  right: Point;
  left: Point;
}

/** The trunk rocks against the legs, and head, jaw, arms and load each follow a little later. */
export function lurch(base: Stance, { twist, roll, nod, right, left }: Lurch, { swing, bounce }: GaitPhase): Stance {
  const swung = ([x, y, z]: Point, amount: number): Point => [x * amount, y * amount + 0.03 * bounce(0.12), z * amount];

  return nudge(base, {
    chestTurn: [nod * bounce(0.06), -twist * swing(0.04), -roll * swing(0.2)],
    headTurn: [nod * bounce(0.14), -0.3 * twist * swing(0.14), -0.8 * roll * swing(0.32)],
    jawTurn: [4 * bounce(0.2), 0, 0],
    loadTurn: [nod * bounce(0.18), 0, roll * 0.6 * swing(0.35)],
    loadScale: [-0.03 * bounce(0.15), 0.04 * bounce(0.15), -0.03 * bounce(0.15)],
    RightHand: swung(right, -swing(0.08)),
    LeftHand: swung(left, swing(0.08)),
    RightWrist: [-14 * swing(0.2), 0, 0],
    LeftWrist: [14 * swing(0.2), 0, 0],
  });
}

/** Sways and breathes; `breaths` to a loop. */
function idle(base: Stance, breaths: number): Clip {
  const stanceAt = (phase: number): Stance => {
    const breath = (lag: number): number => wave(phase * breaths, lag);
    const swell = 0.04 * breath(0.1);

    return nudge(base, {
      hips: [0.03 * wave(phase), 0.008 * breath(0), 0],
      chestTurn: [2.5 * breath(0.08), 5 * wave(phase, 0.2), -3 * wave(phase, 0.1)],
      headTurn: [3 * breath(0.2), 16 * wave(phase, 0.35), -7 * wave(phase, 0.25)],
      jawTurn: [5 * breath(0.6), 0, 0],
      loadScale: [swell, swell, swell],
      RightHand: [0.04 * wave(phase, 0.25), 0, 0.05 * wave(phase, 0.4)],
      LeftHand: [-0.04 * wave(phase, 0.25), 0, -0.05 * wave(phase, 0.4)],
    });
  };

  return { name: 'idle', seconds: 3.6, stanceAt };
}

const RECOIL: Partial<Stance> = {
  hips: [0, -0.02, 0.07],
  chestTurn: [26, 18, -6],
  headTurn: [34, 14, 10],
  jawTurn: [-14, 0, 0],
  loadTurn: [-8, 0, 0],
  RightHand: [0.25, 0.3, -0.25],
  LeftHand: [0.3, 0.2, -0.1],
};

/** Reels back a step, doubles over and recovers. */
function stagger(base: Stance): Clip {
  return keyed('stagger', 0.8, base, [
    offsetKey(0.14, base, {
      ...RECOIL,
      hips: [0, -0.02, 0.12],
      chestTurn: [40, 22, -8],
      RightHand: [0.45, 0.65, -0.4],
      LeftHand: [0.5, 0.5, -0.2],
      LeftFoot: [0, 0.1, 0.14],
    }),
    offsetKey(0.3, base, { hips: [-0.03, -0.08, 0.2], LeftFoot: [0.02, 0, 0.3], RightFootTurn: [18, 0, 0] }),
    offsetKey(0.58, base, {
      hips: [0, -0.12, 0.14],
      chestTurn: [-12, -8, 4],
      headTurn: [-20, -10, -6],
      RightHand: [0.1, 0, 0],
      LeftHand: [0.1, 0, 0],
      LeftFoot: [0.02, 0, 0.3],
      RightFootTurn: [0, 0, 0],
    }),
    offsetKey(0.8, base, { LeftFoot: [0, 0.07, 0.14] }),
  ]);
}

export function commonClips(build: Proportions, base: Stance, bulk: Bulk, breaths: number): Clip[] {
  return [
    idle(base, breaths),
    keyed('hit', 0.3, base, [offsetKey(0.22, base, RECOIL)]),
    stagger(base),
    deathBackwards(build, base, bulk),
    deathForwards(build, base, bulk),
  ];
}

/** Rears up with the right claw high and wide, hangs there, then steps in and rakes across. */
export function swipe(base: Stance): Clip {
  const { LeftFoot } = base;

  return keyed('attack', 1.3, base, [
    [
      0.25,
      {
        hips: [0.04, base.hips[1] + 0.02, 0.1],
        hipsTurn: [0, -18, 0],
        chestTurn: [4, -40, 8],
        headTurn: [6, 0, 0],
        jawTurn: [-28, 0, 0],
        RightHand: [0.55, 0.68, 0.2],
        RightElbow: [1, -0.2, 0.5],
        RightWrist: [25, 0, -20],
        LeftHand: [0.25, -0.2, -0.78],
        LeftFoot,
      },
    ],
    [
      0.39,
      {
        hips: [0.04, base.hips[1] + 0.02, 0.12],
        chestTurn: [9, -50, 10],
        RightHand: [0.45, 0.8, 0.3],
        LeftFoot: add(LeftFoot, [0, 0.13, -0.08]),
      },
    ],
    [
      CONTACT,
      {
        hips: [0, -0.17, -0.24],
        hipsTurn: [-14, 12, 0],
        chestTurn: [-32, 22, -6],
        headTurn: [-6, 0, 0],
        RightHand: [0.02, -0.02, -0.98],
        RightWrist: [0, 0, -30],
        LeftHand: [0.5, -0.6, 0.3],
        LeftFoot: add(LeftFoot, [0, 0, -0.34]),
        RightFootTurn: [-28, -10, 0],
      },
    ],
    [
      0.6,
      {
        hips: [-0.02, -0.2, -0.28],
        chestTurn: [-44, 40, -8],
        headTurn: [-22, 14, 0],
        jawTurn: [-8, 0, 0],
        RightHand: [-0.55, -0.62, -0.42],
        RightElbow: [1, -0.2, -0.2],
      },
    ],
    [0.76, { chestTurn: [-36, 20, -4], RightHand: [-0.1, -0.85, -0.3], LeftFoot: add(LeftFoot, [0, 0, -0.34]) }],
    [0.88, { LeftFoot: add(LeftFoot, [0, 0.06, -0.15]) }],
  ]);
}
