// Loose props, which bullets, blasts and brutes throw about.

import { join, move, place, smooth } from '../kit/mesh.ts';
import { blend, glossy, PALETTE, tone } from '../kit/palette.ts';
import { cylinder, extrude, lathe, loft, rectangle, slab } from '../kit/shapes.ts';
import { type Point, repeat } from '../kit/vector.ts';
import { type Designs, type Item, post, solid, standing } from './piece.ts';
import { graded, IRON, panel } from './surfaces.ts';

const { chalk, ink, red, sand, teal, wood, yellow } = PALETTE;

function crate(): Item {
  const frame = blend(wood, sand, 0.45);
  const planks = repeat(3, (plank) =>
    panel(-0.36, plank * 0.24 - 0.36, 0.36, plank * 0.24 - 0.12, 0.42, tone(wood, plank % 2 ? 1.2 : 0.9)),
  );
  const rim = (half: number, z: number): Point[] => [
    [-half, -half, z],
    [half, -half, z],
    [half, half, z],
    [-half, half, z],
  ];
  const side = join(
    planks,
    place(panel(-0.5, -0.05, 0.5, 0.05, 0.44, tone(frame, 0.9)), { roll: 45 }),
    loft([rim(0.45, 0.45), rim(0.34, 0.45), rim(0.34, 0.42)], (band) => tone(frame, band === 0 ? 1 : 0.45), false),
  );
  const sides = [
    [0, 90, 180, 270].map((turn) => place(side, { turn })),
    [90, -90].map((pitch) => place(side, { pitch })),
  ];

  return [move(sides, 0, 0.45, 0), standing(0.9, 0.9, 0.9)];
}

function barrel(): Item {
  const drum = glossy(tone(red, 1.25), 0.5);
  const body = lathe(
    [
      [0.3, 0],
      [0.3, 0.27],
      [0.325, 0.32],
      [0.325, 0.64],
      [0.3, 0.69],
      [0.305, 0.95],
      [0.27, 0.91],
    ],
    10,
    (band) => (band === 2 ? glossy(yellow, 0.5) : drum),
  );
  const flame = extrude(
    [
      [0, -0.1],
      [0.06, -0.05],
      [0.06, 0.04],
      [0.03, 0],
      [0, 0.11],
      [-0.06, -0.01],
      [-0.05, -0.07],
    ],
    0.01,
    ink,
  );
  const marks = [0, 180].map((turn) =>
    place(
      move(
        flame.filter((each) => each.corners[0].normal[2] > 0.9),
        0,
        0.48,
        0.312,
      ),
      { turn },
    ),
  );

  return [graded(smooth(body, 45), 0, 0.5, 0.65), marks, post(0.32, 0.95)];
}

function cone(): Item {
  const body = lathe(
    [
      [0.17, 0.04],
      [0.12, 0.28],
      [0.085, 0.44],
      [0.035, 0.68],
    ],
    8,
    (band) => (band === 1 ? chalk : red),
  );

  return [
    smooth(body),
    loft(
      [0, 0.05].map((y) => rectangle([0, y, 0], 0.44, 0.44, 0.06)),
      ink,
    ),
    solid([-0.2, 0, -0.2], [0.2, 0.1, 0.2]),
    post(0.1, 0.68),
  ];
}

function bin(): Item {
  const body = tone(teal, 0.7);
  const wheels = [-0.24, 0.3].map((x) => place(cylinder(0.11, 0.06, 8, ink), { at: [x, 0.11, -0.22], roll: 90 }));
  const mesh = join(
    loft([rectangle([0, 0.03, 0], 0.44, 0.48, 0.06), rectangle([0, 0.9, 0], 0.58, 0.62, 0.07)], body),
    loft(
      [
        rectangle([0, 0.9, 0], 0.64, 0.7, 0.07),
        rectangle([0, 0.96, 0], 0.64, 0.7, 0.07),
        rectangle([0, 1.02, 0], 0.5, 0.54, 0.07),
      ],
      IRON,
    ),
    slab([-0.2, 0.9, -0.41], [0.2, 0.94, -0.35], ink),
    wheels,
  );

  return [graded(mesh, 0, 0.8, 0.6), standing(0.58, 1, 0.62)];
}

function target(): Item {
  const board = extrude(
    [
      [-0.22, 0.7],
      [0.22, 0.7],
      [0.33, 0.95],
      [0.33, 1.38],
      [0.1, 1.48],
      [0.14, 1.58],
      [0.14, 1.72],
      [0.07, 1.8],
      [-0.07, 1.8],
      [-0.14, 1.72],
      [-0.14, 1.58],
      [-0.1, 1.48],
      [-0.33, 1.38],
      [-0.33, 0.95],
    ],
    0.05,
    chalk,
  );
  const rings = lathe(
    [
      [0.25, 0],
      [0.18, 0],
      [0.12, 0],
      [0.06, 0],
      [0, 0],
    ],
    14,
    (band) => (band === 1 ? chalk : band === 2 ? ink : red),
    false,
  );

  return [
    board,
    place(rings, { at: [0, 1.13, 0.034], pitch: 90 }),
    slab([-0.04, 0.08, -0.08], [0.04, 1.2, -0.026], wood),
    slab([-0.3, 0, -0.25], [0.3, 0.1, 0.25], IRON, 0.025),
    standing(0.6, 0.1, 0.5),
    solid([-0.33, 0.7, -0.05], [0.33, 1.8, 0.05]),
  ];
}

export const PROPS: Designs = {
  crate: { build: crate, mass: 25, surface: 'wood' },
  barrel: { build: barrel, mass: 40, explosive: true, surface: 'metal' },
  cone: { build: cone, mass: 3 },
  bin: { build: bin, mass: 14, surface: 'metal' },
  target: { build: target, mass: 8, surface: 'wood' },
};
