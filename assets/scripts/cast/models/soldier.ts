// The soldier's body: dark fatigues under orange armour.

import { join, type Mesh, move, place } from '../../kit/mesh.ts';
import { box } from '../../kit/shapes.ts';
import type { Point } from '../../kit/vector.ts';
import { capsule, ellipsoid, pair } from '../body/forms.ts';
import { hull, shield, sidePlate } from '../body/hard-shapes.ts';
import { onArm, type Proportions } from '../body/rig.ts';
import { type Figure, fixTo, type Piece, twinned } from '../body/sculpt.ts';
import { GEAR } from './gear-paints.ts';
import { helmet, pack } from './soldier-gear.ts';
import { armArmour, legArmour } from './soldier-limbs.ts';

export const SOLDIER: Proportions = {
  hips: [0, 0.98, 0],
  spine: [0, 1.09, 0.005],
  chest: [0, 1.23, 0.005],
  neck: [0, 1.49, 0.005],
  head: [0, 1.57, -0.005],
  jaw: [0, 1.6, -0.03],
  load: [0, 1.45, 0.14],
  shoulder: [0.2, 1.435, 0],
  upperArm: 0.29,
  forearm: 0.27,
  hip: [0.1, 0.94, 0],
  kneeHeight: 0.52,
  ankleHeight: 0.1,
  ball: 0.125,
  heel: 0.075,
};

const { armour, trim, webbing, rubber, canvas, steel } = GEAR;

function fatigues(): Piece[] {
  const arm = (along: number, out = 0, back = 0): Point => onArm(SOLDIER, along, out, back);
  const crease = { smoothing: 0.012 };

  const trousers = [
    ellipsoid('Hips', [0, 0.96, 0.005], [0.16, 0.115, 0.112]),
    ...pair(
      ellipsoid('Hips', [0.07, 0.915, 0.045], [0.088, 0.095, 0.085]),
      capsule('RightThigh', [0.1, 0.86, -0.005], 0.098, [0.105, 0.58, -0.005], 0.076),
      capsule('RightThigh', [0.115, 0.63, 0.012], 0.072, [0.1, 0.585, -0.018], 0.07, crease),
      capsule('RightShin', [0.1, 0.5, 0], 0.07, [0.1, 0.39, 0.016], 0.071),
      capsule('RightShin', [0.1, 0.37, 0.014], 0.068, [0.1, 0.29, 0.006], 0.068, crease),
    ),
  ];
  const jacket = [
    capsule('Spine', [-0.04, 1.09, 0], 0.112, [0.04, 1.09, 0], 0.112),
    ellipsoid('Chest', [0, 1.32, 0], [0.175, 0.17, 0.115]),
    capsule('Chest', [-0.12, 1.44, 0.01], 0.06, [0.12, 1.44, 0.01], 0.06),
    ...pair(
      capsule('RightArm', arm(0.02), 0.068, arm(0.23), 0.056),
      capsule('RightArm', arm(0.2, 0.006, 0.008), 0.058, arm(0.245, -0.004, -0.004), 0.057, crease),
      capsule('RightForearm', arm(0.3), 0.056, arm(0.53), 0.034),
    ),
  ];
  const scarf = [
    capsule('Neck', [0, 1.49, 0.005], 0.068, [0, 1.58, 0], 0.06),
    ellipsoid('Chest', [0, 1.505, 0.01], [0.118, 0.045, 0.118], crease),
    ellipsoid('Chest', [0.01, 1.475, -0.085], [0.08, 0.05, 0.055], crease),
    ellipsoid('Neck', [0, 1.545, 0.025], [0.092, 0.032, 0.092], crease),
  ];

  return [
    { paint: GEAR.fatigues, share: 5, forms: trousers },
    { paint: GEAR.jacket, share: 5, forms: jacket },
    { paint: canvas, share: 1.2, forms: scarf },
  ];
}

function torsoArmour(): Mesh {
  const vest = hull(
    [
      [1.16, 0.3, 0.225],
      [1.19, 0.33, 0.255],
      [1.33, 0.37, 0.28, -0.004],
      [1.43, 0.33, 0.25],
      [1.475, 0.25, 0.17, 0.008],
    ],
    webbing,
    0.3,
  );
  const breastplate = shield(
    [
      [0.085, -0.09],
      [0.15, -0.02],
      [0.14, 0.065],
      [0.09, 0.095],
    ],
    0.05,
    armour,
    0.016,
  );
  const magazines = [-0.078, 0, 0.078].map((x) => move(box([0.068, 0.1, 0.05], canvas, 0.01), x, 1.205, -0.14));
  const strap = sidePlate(
    [
      [0.125, 1.41],
      [0.075, 1.49],
      [-0.08, 1.505],
      [-0.16, 1.45],
      [-0.16, 1.41],
    ],
    0.05,
    armour,
    0.008,
  );

  return fixTo(
    'Chest',
    vest,
    place(breastplate, { at: [0, 1.355, -0.135], pitch: 9 }),
    place(box([0.06, 0.018, 0.01], trim), { at: [-0.07, 1.39, -0.156], pitch: 9 }),
    magazines,
    twinned(move(strap, 0.125, 0, 0)),
  );
}

function belt(): Mesh {
  const pouch = (width: number): Mesh =>
    hull(
      [
        [-0.055, width - 0.016, 0.04],
        [-0.042, width, 0.056],
        [0.015, width, 0.056],
        [0.016, width + 0.008, 0.066],
        [0.05, width, 0.056],
      ],
      (band) => (band >= 2 ? webbing : canvas),
      0.2,
    );

  return fixTo(
    'Hips',
    hull(
      [
        [0.985, 0.335, 0.25],
        [1.045, 0.32, 0.235],
      ],
      rubber,
      0.32,
    ),
    move(box([0.06, 0.048, 0.02], steel), 0, 1.015, -0.122),
    twinned(
      place(pouch(0.095), { at: [0.075, 0.985, 0.14], turn: 14 }),
      place(pouch(0.075), { at: [0.178, 0.99, 0.02], turn: 88 }),
    ),
  );
}

export function soldierFigure(): Figure {
  const limbs = twinned(armArmour(SOLDIER), legArmour());

  return {
    size: 1,
    pieces: fatigues(),
    details: [join(fixTo('Head', helmet()), fixTo('Load', pack()), torsoArmour(), belt(), limbs)],
  };
}
