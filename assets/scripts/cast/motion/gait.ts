// Generates walk and run cycles. A planted foot moves backwards exactly as fast as the body travels.

import { add, type Point, times } from '../../kit/vector.ts';
import { anglesOn, type Proportions, pointOn, SIDES, type Side } from '../body/rig.ts';
import { fromAngles, rotate } from './rotation.ts';
import { scaleOf } from './solve.ts';
import { type Clip, curve, hermite, nudge, type Stance, wave } from './stance.ts';

/** What one leg does. Distances are for a figure of human size. */
export interface Step {
  /** The share of the cycle that the foot is planted: over a half for a walk, under for a run. */
  planted: number;
  lift: number;
  /** How far through its swing the foot is highest: early for a runner's heel kick. */
  liftPeak: number;
  /** The foot's pitch as it lands and as it leaves, in degrees. */
  landPitch: number;
  leavePitch: number;
  /** From the body's middle to the foot's track. */
  width: number;
  /** How far behind the hips the middle of the step lies. */
  trail: number;
  toeOut: number;
}

export interface Gait extends Step {
  /** Metres a second, at which the clip plays in its own time. */
  speed: number;
  seconds: number;
  /** The way of travel, in degrees to the left of forwards. */
  heading?: number;
  /** The way that hips and feet point. */
  facing?: number;
  /** How far the hips rise and fall, how far they shift over the planted foot, and their twist in degrees. */
  bob: number;
  sway: number;
  twist: number;
  /** Makes the left leg differ, for a limp. */
  left?: Partial<Step>;
}

/** Where the cycle stands, for the upper body to move in time with. The right foot lands at phase 0. */
export interface GaitPhase {
  phase: number;
  /** 1 when the right foot is ahead and -1 when the left is, `lag` of a cycle ago. */
  swing: (lag?: number) => number;
  /** 1 at the top of a step and -1 at the bottom, `lag` of a cycle ago. */
  bounce: (lag?: number) => number;
}

/** A swinging foot keeps this much of the ground's motion as it leaves and lands, so that it does not jerk. */
const FOLLOW_THROUGH = 0.6;
const PAW_BACK = 0.45;
/** Shares of the planted time at which the sole is flat, and at which the heel rises. */
const SOLE_DOWN = 0.25;
const HEEL_UP = 0.45;

/** How far ahead and how high the foot is, and its pitch. */
function stepAt(step: Step, stride: number, phase: number): [ahead: number, height: number, pitch: number] {
  const half = (stride * step.planted) / 2;

  if (phase <= step.planted) {
    const share = phase / step.planted;
    const rising = Math.max(share - HEEL_UP, 0) / (1 - HEEL_UP);
    const settling = Math.max(1 - share / SOLE_DOWN, 0);

    return [half - stride * phase, 0, step.landPitch * settling + step.leavePitch * rising * rising];
  }

  const share = (phase - step.planted) / (1 - step.planted);
  const groundSlope = -stride * (1 - step.planted);
  const rise = share < step.liftPeak ? share / step.liftPeak : (1 - share) / (1 - step.liftPeak);
  const pitch = curve(
    [
      [0, step.leavePitch],
      [step.liftPeak * 0.8, step.leavePitch * (1 + step.lift * 2.5)],
      [1, step.landPitch],
    ],
    share,
  );

  return [
    hermite(-half, groundSlope * FOLLOW_THROUGH, half, groundSlope * PAW_BACK, share),
    step.lift * hermite(0, 1.4, 1, 0, rise),
    pitch,
  ];
}

/** A looping gait. `upperBody` gives the stance that the legs and the hips' rhythm are added to. */
export function gaitClip(
  name: string,
  build: Proportions,
  gait: Gait,
  upperBody: (gaitPhase: GaitPhase) => Stance,
): Clip {
  const { heading = 0, facing = 0 } = gait;
  const forwards = rotate(fromAngles([0, heading, 0]), [0, 0, -1]);
  const across = rotate(fromAngles([0, facing, 0]), [1, 0, 0]);
  const stride = gait.speed * gait.seconds;
  const backwards = Math.abs(heading - facing) > 90;

  const footOf = (side: Side, phase: number): Partial<Stance> => {
    const step = side === 'Left' ? { ...gait, ...gait.left } : gait;
    const [ahead, height, pitch] = stepAt(step, stride / scaleOf(build), (phase + (side === 'Left' ? 0.5 : 0)) % 1);
    const track = add(times(forwards, ahead - step.trail), times(across, side === 'Right' ? step.width : -step.width));

    return {
      [`${side}Foot`]: add(pointOn(side, track), [-build.hip[0] / scaleOf(build), height, 0]),
      [`${side}FootTurn`]: add(anglesOn(side, [pitch, facing, 0]), [0, -step.toeOut, 0]),
    };
  };

  // A walker vaults over the planted leg; a runner sinks into it.
  const highest = gait.planted / 2 + (gait.planted > 0.5 ? 0.04 : 0.25);

  const stanceAt = (phase: number): Stance => {
    const swing = (lag = 0): number => wave(phase - lag, (gait.planted - 0.5) / 2) * (backwards ? -1 : 1);
    const bounce = (lag = 0): number => wave((phase - lag - highest) * 2);
    const overRight = wave(phase, gait.planted / 2);
    const hips: Point = add(times(across, gait.sway * overRight), [0, gait.bob * bounce(), 0]);

    return Object.assign(
      nudge(upperBody({ phase, swing, bounce }), {
        hips,
        hipsTurn: [0, facing + gait.twist * swing(), gait.twist * 0.4 * overRight],
      }),
      ...SIDES.map((side) => footOf(side, phase)),
    );
  };

  return { name, seconds: gait.seconds, stanceAt, travel: times(forwards, stride) };
}
