// The shambler: a hunched commuter in what is left of a jacket, with a split, glowing hump and one overgrown arm.

import { join, type Mesh } from '../../kit/mesh.ts';
import { blend, glowing, PALETTE, paint, tone } from '../../kit/palette.ts';
import type { Point } from '../../kit/vector.ts';
import { capsule, ellipsoid, mirrored, pair } from '../body/forms.ts';
import { onArm, type Proportions } from '../body/rig.ts';
import { type Figure, fixTo, flipped } from '../body/sculpt.ts';
import { armForms, BONE, boil, bruised, claws, eyes, headForms, shinForms, spark, spike, teeth } from './anatomy.ts';

export const SHAMBLER: Proportions = {
  hips: [0, 0.96, 0],
  spine: [0, 1.08, 0.02],
  chest: [0, 1.24, 0.03],
  neck: [0, 1.5, -0.01],
  head: [0, 1.6, -0.085],
  jaw: [0, 1.63, -0.085],
  load: [0, 1.45, 0.1],
  shoulder: [0.205, 1.47, 0],
  upperArm: 0.32,
  forearm: 0.31,
  hip: [0.1, 0.92, 0],
  kneeHeight: 0.5,
  ankleHeight: 0.085,
  ball: 0.12,
  heel: 0.065,
};

const SKIN = paint(0xd2d8bc);
const GLOW = glowing(paint(0xffc81e), 2.4);
const JACKET = tone(PALETTE.teal, 1.1);
const TROUSERS = blend(PALETTE.asphalt, PALETTE.steel, 0.15);
const HEAD_SIZE = 1.15;

export function shamblerFigure(): Figure {
  const arm = (along: number): Point => onArm(SHAMBLER, along);
  const rag = { smoothing: 0.012 };

  const flesh = [
    ellipsoid('Spine', [0, 1.1, -0.005], [0.135, 0.17, 0.108]),
    ellipsoid('Chest', [0.01, 1.35, -0.005], [0.16, 0.17, 0.115], { smoothing: 0.07 }),
    capsule('Chest', [0.02, 1.47, -0.02], 0.055, [0.16, 1.48, 0], 0.06),
    ellipsoid('Load', [0.06, 1.48, 0.085], [0.15, 0.135, 0.125]),
    capsule('Neck', [0, 1.48, 0], 0.062, [0, 1.62, -0.075], 0.046),
    ...armForms(SHAMBLER, 1.38, SKIN),
    ...armForms(SHAMBLER, 1, SKIN).slice(2).map(mirrored),
  ];
  const jacket = [
    ellipsoid('Chest', [-0.02, 1.335, 0.025], [0.172, 0.195, 0.135]),
    ellipsoid('Spine', [0, 1.13, 0.025], [0.165, 0.16, 0.128]),
    capsule('Chest', [-0.04, 1.49, 0.02], 0.07, [-0.18, 1.47, 0], 0.068),
    mirrored(capsule('RightArm', arm(0.03), 0.068, arm(0.3), 0.056)),
    capsule('Hips', [-0.12, 1.04, -0.03], 0.06, [-0.17, 0.88, -0.05], 0.022, rag),
    capsule('Hips', [0.12, 1.04, 0.03], 0.06, [0.175, 0.92, 0.04], 0.02, rag),
    capsule('Hips', [-0.04, 1.04, 0.09], 0.065, [-0.06, 0.86, 0.145], 0.02, rag),
    capsule('Chest', [0.03, 1.5, -0.15], 0.115, [0, 1, -0.14], 0.085, { carve: true, smoothing: 0.01 }),
  ];
  const trousers = [
    ellipsoid('Hips', [0, 0.95, 0.005], [0.15, 0.105, 0.108]),
    ...pair(capsule('RightThigh', [0.095, 0.86, 0], 0.084, [0.1, 0.55, -0.004], 0.066)),
    capsule('RightShin', [0.1, 0.47, 0], 0.062, [0.1, 0.13, 0.005], 0.06),
    capsule('LeftShin', [-0.1, 0.5, -0.004], 0.072, [-0.1, 0.43, 0.004], 0.07),
    capsule('LeftShin', [-0.14, 0.42, 0.03], 0.035, [-0.165, 0.3, 0.04], 0.014, rag),
  ];
  const shins = [
    ...shinForms(SHAMBLER, 1.05, SKIN).map(mirrored),
    ...shinForms(SHAMBLER, 1.25, SKIN)
      .slice(1)
      .map((form) => ({ ...form, paint: tone(PALETTE.ink, 1.4) })),
  ];

  const hands = (knuckles: boolean): Mesh =>
    join(claws(SHAMBLER, 0.17, SKIN, knuckles), flipped(claws(SHAMBLER, 0.11, SKIN, knuckles)));
  const mainBoil = (sides: number): Mesh => fixTo('Load', boil([0.12, 1.59, 0.085], 0.075, GLOW, sides));
  const heart = fixTo('Chest', boil([0.025, 1.33, -0.11], 0.045, GLOW, 4));
  const lesserBoils = fixTo(
    'Load',
    boil([0.03, 1.53, 0.19], 0.052, GLOW, 4),
    boil([0.14, 1.46, 0.175], 0.042, GLOW, 4),
  );
  const shards = fixTo(
    'Load',
    spike([0.02, 1.57, 0.1], [-0.02, 1.72, 0.2], 0.035, BONE),
    spike([0.18, 1.53, 0.06], [0.3, 1.68, 0.1], 0.035, BONE),
    spike([0.1, 1.52, 0.16], [0.15, 1.6, 0.3], 0.03, BONE),
  );
  const ribs = [1.39, 1.28, 1.23].map((y) =>
    fixTo(
      'Chest',
      spike([-0.08, y + 0.02, -0.088], [0.01, y - 0.01, -0.125], 0.018, bruised(SKIN), 3),
      spike([0.12, y + 0.02, -0.07], [0.04, y - 0.01, -0.125], 0.018, bruised(SKIN), 3),
    ),
  );

  return {
    size: 1,
    pieces: [
      { paint: SKIN, share: 2.6, forms: headForms(SHAMBLER, HEAD_SIZE) },
      { paint: SKIN, share: 4.2, forms: flesh },
      { paint: JACKET, share: 2.4, forms: jacket },
      { paint: TROUSERS, share: 1.9, forms: trousers },
      { paint: SKIN, share: 1.4, forms: shins },
    ],
    details: [
      join(
        eyes(SHAMBLER, HEAD_SIZE, GLOW),
        teeth(SHAMBLER, HEAD_SIZE),
        hands(true),
        mainBoil(6),
        heart,
        lesserBoils,
        shards,
        ribs,
      ),
      join(eyes(SHAMBLER, HEAD_SIZE, GLOW, 1.5), hands(false), mainBoil(4), heart, lesserBoils, shards),
      join(eyes(SHAMBLER, HEAD_SIZE, GLOW, 2.2), mainBoil(4), heart, shards),
      join(eyes(SHAMBLER, HEAD_SIZE, GLOW, 2.6), mainBoil(4)),
    ],
    accent: fixTo('Load', spark([0.12, 1.54, 0.085], [0.12, 1.69, 0.085], 0.1, GLOW)),
  };
}
