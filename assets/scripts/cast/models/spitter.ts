// The spitter: a pear of a body on thin legs, with a long neck and a swollen, glowing sac.

import { join, type Mesh, move, repaint, warp } from '../../kit/mesh.ts';
import { glowing, PALETTE, paint, tone } from '../../kit/palette.ts';
import { ball, tube } from '../../kit/shapes.ts';
import { add, DEGREE, type Point } from '../../kit/vector.ts';
import { capsule, ellipsoid, pair } from '../body/forms.ts';
import type { Proportions } from '../body/rig.ts';
import { type Figure, fixTo, twinned } from '../body/sculpt.ts';
import { armForms, boil, claws, eyes, headForms, shinForms, spark, teeth } from './anatomy.ts';

export const SPITTER: Proportions = {
  hips: [0, 0.9, 0],
  spine: [0, 1.02, 0.03],
  chest: [0, 1.19, 0.05],
  neck: [0, 1.44, 0.04],
  head: [0, 1.64, -0.04],
  jaw: [0, 1.67, -0.04],
  load: [0, 1.17, -0.04],
  shoulder: [0.19, 1.4, 0.05],
  upperArm: 0.29,
  forearm: 0.28,
  hip: [0.125, 0.86, 0],
  kneeHeight: 0.48,
  ankleHeight: 0.08,
  ball: 0.125,
  heel: 0.06,
};

const SKIN = paint(0xc6dac8);
const ACID = paint(0x8cff26);
const GLOW = glowing(ACID, 2.5);
const HEAD_SIZE = 1.08;
const SAC_CENTER: Point = [0, 1.12, -0.15];
const SAC_RADIUS = 0.26;

/** The sac hangs heavier below, like a drop. */
const sag = ([x, y, z]: Point): Point => [x * (1 - y * 0.6), y * 1.08, z * (0.95 - y * 0.6)];

/** Its facets glow unevenly, or it would read as a flat disc. */
function sac(sides: number): Mesh {
  const facets = repaint(ball(SAC_RADIUS, sides, GLOW), ({ corners }, index) => {
    const facing = -corners[0].normal[2] * 0.8 - corners[0].normal[1] * 0.35 + ((index * 7) % 5) * 0.13;

    return glowing(tone(ACID, 0.35), facing > 1.05 ? 4.5 : facing > 0.6 ? 1.8 : 0.45);
  });

  const sagging = warp(facets, sag);

  return fixTo('Load', move(sagging, ...SAC_CENTER));
}

/** Straps of skin that hold the sac. */
function sinews(): Mesh {
  const strap = (around: number): Mesh => {
    const path = [125, 85, 55, 28].map((fromFront) => {
      const [out, ahead] = [Math.sin(fromFront * DEGREE) * SAC_RADIUS, Math.cos(fromFront * DEGREE) * SAC_RADIUS];

      return add(SAC_CENTER, sag([Math.sin(around * DEGREE) * out, Math.cos(around * DEGREE) * out, -ahead]));
    });

    return tube(path, [0.075, 0.04, 0.02, 0], 3, SKIN, false);
  };

  return twinned(fixTo('Load', [32, 88, 145].map(strap)));
}

/** What it spits: a lumpy drop, centred on the origin. */
export function glob(): Mesh {
  return join(
    boil([0, 0, 0], 0.17, GLOW, 7),
    boil([0.1, 0.08, 0.06], 0.08, GLOW),
    boil([-0.09, -0.05, -0.1], 0.07, GLOW),
  );
}

export function spitterFigure(): Figure {
  const flesh = [
    ellipsoid('Spine', [0, 1.06, 0.02], [0.235, 0.2, 0.17]),
    ellipsoid('Chest', [0, 1.3, 0.04], [0.17, 0.17, 0.135], { smoothing: 0.06 }),
    capsule('Chest', [-0.15, 1.4, 0.05], 0.062, [0.15, 1.4, 0.05], 0.062),
    capsule('Neck', [0, 1.42, 0.04], 0.09, [0, 1.68, -0.025], 0.058),
    ...pair(...armForms(SPITTER, 1.05, SKIN)),
  ];
  const trousers = [
    ellipsoid('Hips', [0, 0.89, 0.02], [0.205, 0.115, 0.15]),
    ...pair(capsule('RightThigh', [0.125, 0.8, 0], 0.09, [0.125, 0.5, -0.005], 0.072)),
  ];

  const crop = (sides: number): Mesh => fixTo('Neck', boil([0, 1.51, -0.065], 0.078, GLOW, sides));
  const blisters = (sides: number): Mesh =>
    fixTo(
      'Chest',
      boil([0.07, 1.38, 0.16], 0.08, GLOW, sides),
      boil([-0.08, 1.27, 0.165], 0.065, GLOW, sides),
      boil([0.07, 1.17, 0.17], 0.05, GLOW, 4),
    );
  const hands = (knuckles: boolean): Mesh => twinned(claws(SPITTER, 0.11, SKIN, knuckles));

  return {
    size: 1,
    pieces: [
      { paint: SKIN, share: 2.5, forms: headForms(SPITTER, HEAD_SIZE) },
      { paint: SKIN, share: 4.2, forms: flesh },
      { paint: tone(PALETTE.teal, 0.35), share: 1.3, forms: trousers },
      { paint: SKIN, share: 2, forms: pair(...shinForms(SPITTER, 1.12, SKIN)) },
    ],
    details: [
      join(
        eyes(SPITTER, HEAD_SIZE, GLOW),
        teeth(SPITTER, HEAD_SIZE),
        hands(true),
        sac(12),
        sinews(),
        crop(6),
        blisters(5),
      ),
      join(eyes(SPITTER, HEAD_SIZE, GLOW, 1.5), hands(false), sac(8), crop(4), blisters(4)),
      join(eyes(SPITTER, HEAD_SIZE, GLOW, 2.2), sac(7), crop(4), blisters(4)),
      sac(6),
    ],
    accent: fixTo('Load', spark([0, 1.14, -0.08], [0, 1.08, -0.56], 0.34, GLOW)),
  };
}
