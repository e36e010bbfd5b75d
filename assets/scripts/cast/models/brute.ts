// The brute: a wall of shoulder and forearm plated with bone, with a glowing weak spot on its back.

import { join, type Mesh, place, repaint } from '../../kit/mesh.ts';
import { glowing, PALETTE, paint, tone } from '../../kit/palette.ts';
import { ball } from '../../kit/shapes.ts';
import { add, type Point, repeat } from '../../kit/vector.ts';
import { capsule, ellipsoid, pair } from '../body/forms.ts';
import { hull } from '../body/hard-shapes.ts';
import { onArm, type Proportions } from '../body/rig.ts';
import { type Figure, fixTo, fixToArm, twinned } from '../body/sculpt.ts';
import { BONE, boil, bruised, eyes, headForms, shinForms, spark, spike, teeth } from './anatomy.ts';

export const BRUTE: Proportions = {
  hips: [0, 1.16, 0],
  spine: [0, 1.38, 0.02],
  chest: [0, 1.68, 0.04],
  neck: [0, 2.2, -0.12],
  head: [0, 2.27, -0.33],
  jaw: [0, 2.32, -0.33],
  load: [0, 2.02, 0.36],
  shoulder: [0.58, 2.18, 0],
  upperArm: 0.64,
  forearm: 0.66,
  hip: [0.23, 1.1, 0],
  kneeHeight: 0.6,
  ankleHeight: 0.15,
  ball: 0.22,
  heel: 0.13,
};

const SKIN = paint(0xd6cdc4);
const VIOLET = paint(0xe23cff);
const GLOW = glowing(VIOLET, 3.5);
const PLATE = paint(0x5c607c);
const HEAD_SIZE = 1.6;
const WEAK_SPOT: Point = [0, 2.02, 0.42];

function weakSpot(sides: number): Mesh {
  const facets = repaint(ball(0.28, sides, GLOW), ({ corners }, index) =>
    glowing(tone(VIOLET, 0.5), corners[0].normal[1] + ((index * 7) % 5) * 0.1 > 0.9 ? 6 : 1.3),
  );

  return fixTo('Load', place(facets, { at: WEAK_SPOT, pitch: 80, scale: [1, 0.8, 1.1] }));
}

/** Ribs that have burst outwards around the weak spot. */
function brokenRibs(): Mesh {
  return twinned(
    repeat(3, (rib) => {
      const root = add(WEAK_SPOT, [rib === 1 ? 0.33 : 0.25, 0.24 - rib * 0.24, -0.14 - rib * 0.02]);

      return fixTo('Chest', spike(root, add(root, [0.07, 0.14 - rib * 0.11, 0.36]), 0.075, BONE));
    }),
  );
}

function shoulderSpikes(): Mesh {
  return fixToArm(
    BRUTE,
    'Arm',
    spike([0.2, 0.1, 0.02], [0.5, 0.38, 0.08], 0.11, BONE),
    spike([0.27, -0.1, -0.05], [0.55, 0.02, -0.1], 0.085, BONE),
  );
}

function armPlates(): Mesh {
  const shoulder = hull(
    [
      [-0.3, 0.16, 0.3, 0, 0.2],
      [-0.2, 0.3, 0.5, 0, 0.18],
      [0.08, 0.38, 0.54, 0, 0.13],
      [0.26, 0.22, 0.32, 0, 0.04],
    ],
    PLATE,
    0.33,
  );
  const forearm = hull(
    [
      [-0.66, 0.12, 0.24, 0, 0.17],
      [-0.5, 0.22, 0.4, 0, 0.17],
      [-0.2, 0.22, 0.42, 0, 0.18],
      [0.06, 0.06, 0.12, 0.04, 0.22],
    ],
    PLATE,
    0.33,
  );

  return join(fixToArm(BRUTE, 'Arm', shoulder), fixToArm(BRUTE, 'Forearm', forearm));
}

export function bruteFigure(): Figure {
  const arm = (along: number, out = 0, back = 0): Point => onArm(BRUTE, along, out, back);
  const muscle = { smoothing: 0.035 };
  const fist = { smoothing: 0.02, paint: bruised(SKIN) };

  const flesh = [
    ellipsoid('Spine', [0, 1.42, -0.03], [0.32, 0.3, 0.28]),
    ellipsoid('Chest', [0, 1.92, 0.04], [0.5, 0.42, 0.36], { smoothing: 0.12 }),
    ellipsoid('Chest', [0, 2.3, 0.1], [0.36, 0.27, 0.3], { smoothing: 0.1 }),
    capsule('Neck', [0, 2.2, -0.08], 0.19, [0, 2.31, -0.28], 0.12),
    ...pair(
      ellipsoid('Chest', [0.22, 1.97, -0.23], [0.24, 0.19, 0.15], muscle),
      ellipsoid('Spine', [0.1, 1.62, -0.245], [0.11, 0.09, 0.08], muscle),
      capsule('RightArm', arm(0.02), 0.25, arm(0.2), 0.21, muscle),
      capsule('RightArm', arm(0.36, 0, -0.04), 0.19, arm(0.56), 0.14, muscle),
      capsule('RightForearm', arm(0.7), 0.16, arm(0.92), 0.235, muscle),
      capsule('RightForearm', arm(0.95), 0.23, arm(1.22), 0.16, { paint: bruised(SKIN, 0.25) }),
      capsule('RightHand', arm(1.42, 0, -0.06), 0.155, arm(1.42, 0, 0.06), 0.155, fist),
      ...[-0.135, 0, 0.135].map((back) =>
        capsule('RightHand', arm(1.55, 0.07, back), 0.078, arm(1.57, -0.1, back), 0.07, fist),
      ),
      capsule('RightHand', arm(1.37, -0.08, -0.15), 0.075, arm(1.48, -0.16, -0.14), 0.06, fist),
    ),
  ];
  const trousers = [
    ellipsoid('Hips', [0, 1.14, 0.01], [0.35, 0.19, 0.28]),
    ...pair(capsule('RightThigh', [0.23, 0.99, 0], 0.195, [0.235, 0.66, -0.01], 0.17)),
    capsule('RightThigh', [0.32, 0.68, 0], 0.09, [0.38, 0.5, 0.03], 0.025),
    capsule('LeftThigh', [-0.3, 0.68, 0.06], 0.09, [-0.34, 0.5, 0.12], 0.025),
  ];

  const tusks = twinned(fixTo('Jaw', spike([0.07, 2.19, -0.43], [0.15, 2.36, -0.56], 0.035, BONE)));
  const horns = twinned(fixTo('Head', spike([0.075, 2.49, -0.42], [0.2, 2.66, -0.5], 0.055, PLATE)));
  const boils = twinned(
    fixToArm(BRUTE, 'Forearm', boil([0.04, -0.3, -0.215], 0.06, GLOW, 4), boil([0.05, -0.45, -0.18], 0.04, GLOW, 4)),
  );
  const knuckles = twinned(
    fixToArm(
      BRUTE,
      'Hand',
      [-0.135, 0, 0.135].map((z) => spike([0.09, -0.27, z], [0.17, -0.4, z * 1.1], 0.05, BONE)),
    ),
  );
  const armour = twinned(armPlates(), shoulderSpikes());

  return {
    size: 1.7,
    pieces: [
      { paint: SKIN, share: 1.6, forms: headForms(BRUTE, HEAD_SIZE) },
      { paint: SKIN, share: 7, forms: flesh },
      { paint: tone(PALETTE.navy, 0.6), share: 1.2, forms: trousers },
      { paint: SKIN, share: 1.6, forms: pair(...shinForms(BRUTE, 2.4, SKIN)) },
    ],
    details: [
      join(
        eyes(BRUTE, HEAD_SIZE, GLOW, 1.15),
        teeth(BRUTE, HEAD_SIZE),
        tusks,
        horns,
        weakSpot(10),
        brokenRibs(),
        armour,
        boils,
        knuckles,
      ),
      join(eyes(BRUTE, HEAD_SIZE, GLOW, 1.5), tusks, horns, weakSpot(8), brokenRibs(), armour, boils),
      join(eyes(BRUTE, HEAD_SIZE, GLOW, 2.2), weakSpot(6), brokenRibs(), armour),
      join(eyes(BRUTE, HEAD_SIZE, GLOW, 2.6), weakSpot(5), twinned(shoulderSpikes())),
    ],
    accent: fixTo('Load', spark(WEAK_SPOT, add(WEAK_SPOT, [0, 0.15, 0.4]), 0.38, GLOW)),
  };
}
