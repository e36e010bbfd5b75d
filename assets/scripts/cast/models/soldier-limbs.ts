// The armour, boots and gloves on the soldier's right limbs.

import { join, type Mesh, move, place } from '../../kit/mesh.ts';
import { box, lathe, tube } from '../../kit/shapes.ts';
import { hull, shell, shield, sidePlate } from '../body/hard-shapes.ts';
import type { Proportions } from '../body/rig.ts';
import { fixTo, fixToArm } from '../body/sculpt.ts';
import { GEAR } from './gear-paints.ts';

const { armour, trim, rubber, canvas } = GEAR;

export function legArmour(): Mesh {
  const thighPlate = shield(
    [
      [0.035, -0.1],
      [0.06, -0.06],
      [0.064, 0.07],
      [0.04, 0.095],
    ],
    0.034,
    armour,
    0.011,
  );
  const kneePad = shield(
    [
      [0.028, -0.07],
      [0.058, -0.02],
      [0.055, 0.04],
      [0.03, 0.068],
    ],
    0.055,
    armour,
    0.018,
  );
  const greave = shield(
    [
      [0.028, -0.11],
      [0.05, 0.05],
      [0.036, 0.09],
    ],
    0.04,
    trim,
    0.012,
  );
  const shaft = hull(
    [
      [0.085, 0.098, 0.125, 0.008],
      [0.17, 0.098, 0.11, 0.008],
      [0.235, 0.122, 0.132, 0.008],
      [0.27, 0.126, 0.136, 0.008],
    ],
    (band) => (band === 2 ? armour : rubber),
    0.3,
  );

  return join(
    fixTo(
      'RightThigh',
      shell(
        [
          [0.7, 0.188, 0.192, -0.004, 0.104],
          [0.735, 0.194, 0.196, -0.004, 0.104],
        ],
        10,
        rubber,
      ),
      place(thighPlate, { at: [0.19, 0.755, -0.02], turn: -72, pitch: -3 }),
    ),
    fixTo(
      'RightShin',
      move(kneePad, 0.1, 0.51, -0.066),
      place(greave, { at: [0.1, 0.34, -0.056], pitch: -4 }),
      move(shaft, 0.1, 0, 0),
    ),
    move(boot(), 0.1, 0, 0),
  );
}

function boot(): Mesh {
  return join(
    fixTo(
      'RightFoot',
      sidePlate(
        [
          [-0.072, 0.02],
          [0.135, 0.02],
          [0.135, 0.075],
          [0.04, 0.135],
          [-0.05, 0.135],
          [-0.076, 0.08],
        ],
        0.108,
        rubber,
        0.018,
      ),
      hull(
        [
          [0, 0.112, 0.21, -0.025],
          [0.028, 0.118, 0.218, -0.025],
        ],
        canvas,
        0.18,
      ),
    ),
    fixTo(
      'RightToe',
      hull(
        [
          [0, 0.112, 0.1, -0.16],
          [0.028, 0.118, 0.108, -0.16],
          [0.058, 0.108, 0.1, -0.155],
          [0.078, 0.075, 0.06, -0.14],
        ],
        (band) => (band < 1 ? canvas : rubber),
        0.28,
      ),
    ),
  );
}

/** Closed around a grip that runs along Z. */
function fist(): Mesh {
  const fingers = [-0.028, 0, 0.028].map((z) =>
    tube(
      [
        [0.016, -0.072, z],
        [0.012, -0.106, z],
        [-0.024, -0.106, z],
        [-0.04, -0.076, z],
      ],
      0.018,
      4,
      rubber,
    ),
  );

  return join(
    hull(
      [
        [-0.085, 0.036, 0.088, 0, 0.012],
        [-0.035, 0.056, 0.092, 0, 0.002],
        [0.005, 0.056, 0.064],
      ],
      rubber,
    ),
    move(box([0.014, 0.045, 0.066], trim), 0.03, -0.058, 0),
    fingers,
    tube(
      [
        [-0.012, -0.02, -0.025],
        [-0.038, -0.05, -0.045],
        [-0.036, -0.088, -0.048],
      ],
      [0.022, 0.018, 0.014],
      4,
      rubber,
    ),
  );
}

export function armArmour(build: Proportions): Mesh {
  const pauldron = hull(
    [
      [-0.085, 0.09, 0.15, 0, 0.036],
      [-0.06, 0.125, 0.172, 0, 0.032],
      [-0.035, 0.135, 0.178, 0, 0.029],
      [0.035, 0.14, 0.172, 0, 0.018],
      [0.075, 0.085, 0.11, 0, 0.002],
    ],
    (band) => (band === 1 ? trim : armour),
    0.3,
  );
  const lowerPlate = hull(
    [
      [-0.15, 0.06, 0.1, 0, 0.04],
      [-0.13, 0.08, 0.13, 0, 0.036],
      [-0.07, 0.08, 0.135, 0, 0.036],
    ],
    armour,
    0.3,
  );
  const bracer = hull(
    [
      [-0.26, 0.076, 0.08],
      [-0.225, 0.082, 0.086],
      [-0.224, 0.092, 0.094],
      [-0.1, 0.114, 0.118],
      [-0.075, 0.098, 0.102],
    ],
    (band) => (band < 1 ? rubber : armour),
    0.3,
  );
  const elbowPad = place(
    lathe(
      [
        [0.05, 0],
        [0.044, 0.022],
        [0.024, 0.034],
      ],
      6,
      rubber,
    ),
    { pitch: 90, at: [0, -0.035, 0.026] },
  );

  return join(
    fixToArm(build, 'Arm', pauldron, lowerPlate),
    fixToArm(build, 'Forearm', bracer, elbowPad),
    fixToArm(build, 'Hand', fist()),
  );
}
