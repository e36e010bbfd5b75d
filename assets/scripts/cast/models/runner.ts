// The runner: all rib and sinew, with long claws and a swept-back crest of glowing quills.

import { join, type Mesh } from '../../kit/mesh.ts';
import { glowing, PALETTE, paint, tone } from '../../kit/palette.ts';
import { capsule, ellipsoid, pair } from '../body/forms.ts';
import type { Proportions } from '../body/rig.ts';
import { type Figure, fixTo, fixToArm, twinned } from '../body/sculpt.ts';
import {
  armForms,
  BONE,
  boil,
  bruised,
  claws,
  eyes,
  headForms,
  ridge,
  shinForms,
  spark,
  spike,
  teeth,
} from './anatomy.ts';

export const RUNNER: Proportions = {
  hips: [0, 0.93, 0],
  spine: [0, 1.03, 0.01],
  chest: [0, 1.17, 0.015],
  neck: [0, 1.39, -0.005],
  head: [0, 1.48, -0.05],
  jaw: [0, 1.51, -0.05],
  load: [0, 1.3, 0.08],
  shoulder: [0.17, 1.36, 0],
  upperArm: 0.29,
  forearm: 0.3,
  hip: [0.085, 0.9, 0],
  kneeHeight: 0.5,
  ankleHeight: 0.08,
  ball: 0.135,
  heel: 0.055,
};

const SKIN = paint(0xe4d2d0);
const GLOW = glowing(paint(0xff1418), 4);
const HEAD_SIZE = 1.05;

export function runnerFigure(): Figure {
  const flesh = [
    ellipsoid('Hips', [0, 0.98, 0.005], [0.095, 0.06, 0.072]),
    capsule('Spine', [0, 1, 0.012], 0.064, [0, 1.13, 0.015], 0.068, { paint: bruised(SKIN, 0.4) }),
    ellipsoid('Chest', [0, 1.265, -0.008], [0.128, 0.135, 0.112]),
    ...pair(
      capsule('Chest', [0.02, 1.385, -0.01], 0.04, [0.15, 1.375, 0], 0.034),
      ellipsoid('Chest', [0.075, 1.32, 0.08], [0.05, 0.07, 0.035], { smoothing: 0.012 }),
      capsule('Chest', [0.025, 1.21, -0.092], 0.024, [0.098, 1.17, -0.03], 0.022, { smoothing: 0.012 }),
    ),
    capsule('Neck', [0, 1.38, 0], 0.046, [0, 1.5, -0.04], 0.036),
    ...pair(...armForms(RUNNER, 0.98, SKIN)),
  ];
  const legs = pair(
    capsule('RightThigh', [0.085, 0.75, -0.008], 0.064, [0.085, 0.54, -0.005], 0.05),
    ...shinForms(RUNNER, 1.02, SKIN),
  );
  const shorts = [
    ellipsoid('Hips', [0, 0.92, 0.005], [0.13, 0.085, 0.098]),
    ...pair(capsule('RightThigh', [0.085, 0.85, 0], 0.08, [0.088, 0.74, -0.007], 0.082)),
    capsule('RightThigh', [0.125, 0.74, 0], 0.04, [0.15, 0.62, 0.02], 0.014, { smoothing: 0.012 }),
    capsule('LeftThigh', [-0.09, 0.74, -0.045], 0.04, [-0.1, 0.63, -0.07], 0.014, { smoothing: 0.012 }),
  ];
  const skull = [capsule('Head', [0, 1.6, -0.03], 0.065, [0, 1.64, 0.08], 0.03), ...headForms(RUNNER, HEAD_SIZE)];

  const crest = (count: number): Mesh =>
    ridge('Head', [0, 1.65, -0.09], [0, 1.63, 0.06], [0, 0.1, 0.15], 0.032, GLOW, count);
  const quills = (count: number): Mesh =>
    ridge('Chest', [0, 1.38, 0.05], [0, 1.19, 0.075], [0, 0.06, 0.2], 0.036, GLOW, count);
  const sideQuills = twinned(
    fixTo(
      'Chest',
      spike([0.08, 1.35, 0.08], [0.19, 1.46, 0.24], 0.028, BONE),
      spike([0.08, 1.28, 0.085], [0.18, 1.3, 0.22], 0.024, BONE),
    ),
  );
  const spurs = twinned(fixToArm(RUNNER, 'Forearm', spike([0, -0.06, 0.015], [0, 0.09, 0.13], 0.028, BONE)));
  const gills = twinned(
    [1.3, 1.255].map((y) => fixTo('Chest', spike([0.03, y, -0.113], [0.115, y - 0.02, -0.075], 0.016, GLOW, 3))),
  );
  const heart = fixTo('Chest', boil([0, 1.28, -0.105], 0.04, GLOW, 4));
  const hands = (knuckles: boolean): Mesh => twinned(claws(RUNNER, 0.21, SKIN, knuckles));

  return {
    size: 1,
    pieces: [
      { paint: SKIN, share: 2.6, forms: skull },
      { paint: SKIN, share: 5, forms: flesh },
      { paint: SKIN, share: 2.8, forms: legs },
      { paint: tone(PALETTE.ink, 1.6), share: 1.1, forms: shorts },
    ],
    details: [
      join(
        eyes(RUNNER, HEAD_SIZE, GLOW),
        teeth(RUNNER, HEAD_SIZE),
        hands(true),
        crest(4),
        quills(4),
        sideQuills,
        spurs,
        gills,
      ),
      join(eyes(RUNNER, HEAD_SIZE, GLOW, 1.5), hands(false), crest(3), quills(3), sideQuills, spurs, gills),
      join(eyes(RUNNER, HEAD_SIZE, GLOW, 2.2), crest(2), quills(3), heart),
      join(eyes(RUNNER, HEAD_SIZE, GLOW, 2.6), crest(2), quills(2)),
    ],
    accent: fixTo('Head', spark([0, 1.62, -0.06], [0, 1.76, 0.2], 0.09, GLOW)),
  };
}
