// The rifle, the shotgun and the grenade. A gun's origin is the middle of its grip, and it points along -Z.

import { bothSides, join, type Mesh, move, place } from '../../kit/mesh.ts';
import { PALETTE, tone } from '../../kit/palette.ts';
import { box, lathe, tube } from '../../kit/shapes.ts';
import { type Point, repeat } from '../../kit/vector.ts';
import { barrel, sidePlate } from '../body/hard-shapes.ts';
import { FOREGRIP } from '../motion/solve.ts';
import { GEAR } from './gear-paints.ts';

export interface Gun {
  mesh: Mesh;
  muzzle: Point;
}

const { armour, trim, rubber, steel, gunmetal, lamp } = GEAR;
const BORE_HEIGHT = 0.095;

/** All guns have their grips in the same places, so that one set of clips holds any. */
export function grips(): Mesh {
  return join(
    sidePlate(
      [
        [-0.036, -0.058],
        [0.008, -0.062],
        [0.03, 0.055],
        [-0.018, 0.055],
      ],
      0.034,
      rubber,
    ),
    tube(
      [
        [0, 0.012, -0.02],
        [0, 0.01, -0.066],
        [0, 0.055, -0.078],
      ],
      0.006,
      4,
      gunmetal,
      false,
    ),
    move(
      lathe(
        [
          [0.021, -0.055],
          [0.017, -0.04],
          [0.019, 0.05],
        ],
        6,
        rubber,
      ),
      ...FOREGRIP,
    ),
  );
}

export function rifle(): Gun {
  const mesh = join(
    grips(),
    sidePlate(
      [
        [-0.07, 0.06],
        [-0.04, 0.042],
        [0.17, 0.036],
        [0.19, 0.06],
        [0.19, 0.128],
        [-0.05, 0.128],
        [-0.07, 0.11],
      ],
      0.056,
      gunmetal,
      0.009,
    ),
    sidePlate(
      [
        [0.17, 0.055],
        [0.38, 0.058],
        [0.42, 0.085],
        [0.41, 0.13],
        [0.14, 0.136],
      ],
      0.066,
      trim,
      0.013,
    ),
    repeat(3, (slot) => place(box([0.068, 0.03, 0.014], rubber), { at: [0, 0.097, -0.28 - slot * 0.036], pitch: -25 })),
    place(box([0.069, 0.05, 0.035], armour), { at: [0, 0.096, -0.21] }),
    sidePlate(
      [
        [0.125, -0.115],
        [0.185, -0.09],
        [0.15, 0.045],
        [0.085, 0.045],
      ],
      0.036,
      steel,
      0.007,
    ),
    sidePlate(
      [
        [-0.245, 0.005],
        [-0.205, 0.005],
        [-0.11, 0.07],
        [-0.11, 0.122],
        [-0.245, 0.126],
      ],
      0.046,
      trim,
      0.01,
    ),
    sidePlate(
      [
        [-0.265, -0.002],
        [-0.24, -0.002],
        [-0.24, 0.132],
        [-0.265, 0.128],
      ],
      0.052,
      rubber,
      0.007,
    ),
    barrel(
      [
        [0.02, -0.12],
        [0.02, -0.06],
      ],
      BORE_HEIGHT,
      rubber,
    ),
    barrel(
      [
        [0.013, 0.4],
        [0.013, 0.5],
        [0.022, 0.505],
        [0.022, 0.56],
        [0.015, 0.57],
      ],
      BORE_HEIGHT,
      gunmetal,
    ),
    move(box([0.024, 0.012, 0.4], rubber), 0, 0.137, -0.17),
    sidePlate(
      [
        [0.01, 0.14],
        [0.11, 0.14],
        [0.115, 0.19],
        [0.04, 0.19],
        [0.01, 0.175],
      ],
      0.04,
      gunmetal,
      0.007,
    ),
    move(box([0.018, 0.014, 0.006], lamp), 0, 0.162, -0.009),
    sidePlate(
      [
        [0.35, 0.13],
        [0.39, 0.13],
        [0.385, 0.172],
        [0.375, 0.172],
      ],
      0.01,
      rubber,
      0,
    ),
  );

  return { mesh, muzzle: [0, BORE_HEIGHT, -0.57] };
}

export function shotgun(): Gun {
  const wood = tone(PALETTE.wood, 0.9);
  const shells = repeat(4, (slot) =>
    move(
      lathe(
        [
          [0.011, 0],
          [0.011, 0.016],
          [0.01, 0.066],
        ],
        5,
        (band) => (band < 1 ? PALETTE.yellow : PALETTE.red),
      ),
      0.038,
      0.058,
      -0.02 - slot * 0.026,
    ),
  );

  const mesh = join(
    grips(),
    sidePlate(
      [
        [-0.06, 0.05],
        [-0.03, 0.038],
        [0.16, 0.032],
        [0.16, 0.136],
        [0, 0.136],
        [-0.06, 0.11],
      ],
      0.066,
      gunmetal,
      0.011,
    ),
    bothSides(shells),
    barrel(
      [
        [0.026, 0.15],
        [0.026, 0.42],
        [0.036, 0.425],
        [0.036, 0.49],
        [0.028, 0.5],
      ],
      0.11,
      (band) => (band === 4 ? rubber : steel),
    ),
    barrel(
      [
        [0.02, 0.15],
        [0.02, 0.43],
        [0.014, 0.44],
      ],
      0.06,
      gunmetal,
    ),
    barrel(
      [
        [0.028, 0.18],
        [0.038, 0.195],
        [0.034, 0.23],
        [0.038, 0.265],
        [0.034, 0.3],
        [0.038, 0.335],
        [0.028, 0.35],
      ],
      0.064,
      wood,
    ),
    sidePlate(
      [
        [0.17, 0.125],
        [0.4, 0.125],
        [0.385, 0.15],
        [0.17, 0.15],
      ],
      0.04,
      armour,
      0.007,
    ),
    sidePlate(
      [
        [-0.245, -0.01],
        [-0.21, -0.01],
        [-0.05, 0.058],
        [-0.05, 0.108],
        [-0.245, 0.118],
      ],
      0.05,
      wood,
      0.012,
    ),
    sidePlate(
      [
        [-0.265, -0.016],
        [-0.24, -0.016],
        [-0.24, 0.124],
        [-0.265, 0.12],
      ],
      0.056,
      rubber,
      0.007,
    ),
    move(box([0.01, 0.014, 0.014], lamp), 0, 0.15, -0.47),
  );

  return { mesh, muzzle: [0, 0.11, -0.5] };
}

/** Centred on the origin, and a little larger than life so that it can be followed in flight. */
export function grenade(): Mesh {
  const casing = tone(PALETTE.leaf, 0.6);
  const body = lathe(
    [
      [0.026, -0.075],
      [0.05, -0.052],
      [0.058, -0.012],
      [0.053, -0.01],
      [0.053, 0.008],
      [0.058, 0.01],
      [0.05, 0.042],
      [0.022, 0.06],
      [0.022, 0.085],
    ],
    8,
    (band) => (band === 3 ? GEAR.warning : band >= 7 ? steel : casing),
  );
  const lever = tube(
    [
      [0, 0.088, -0.015],
      [0, 0.084, 0.035],
      [0, 0.04, 0.066],
      [0, -0.03, 0.07],
    ],
    0.011,
    4,
    trim,
  );

  return join(body, lever);
}
