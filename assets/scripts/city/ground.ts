// Roads, pavements and what is painted on them.

import { face, join, type Mesh, mapCorners, move, place } from '../kit/mesh.ts';
import { blend, PALETTE, patterned, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { lathe, loft } from '../kit/shapes.ts';
import { DEGREE, type Point, repeat } from '../kit/vector.ts';
import { lettering } from './lettering.ts';
import { type Designs, type Item, solid } from './piece.ts';
import { graded, KERB, PAINT_LIFT, patch, ROAD, STAIN_LIFT, smudge, VEIL } from './surfaces.ts';

const { asphalt, brick, chalk, concrete, ink, sand, yellow } = PALETTE;

/** Physics loses precision against larger boxes. */
const MAX_TILE = 20;
const WHITE_LINE = patterned(tone(chalk, 0.75), 'grit');
const YELLOW_LINE = patterned(tone(yellow, 0.85), 'grit');

/** Solid ground up to `top`, in tiles. */
export function floor(width: number, depth: number, bottom: number, top: number): Item {
  const [columns, rows] = [Math.ceil(width / MAX_TILE), Math.ceil(depth / MAX_TILE)];
  const corner = (column: number, y: number, row: number): Point => [
    (column / columns - 0.5) * width,
    y,
    (row / rows - 0.5) * depth,
  ];

  return repeat(columns, (column) =>
    repeat(rows, (row) => solid(corner(column, bottom, row), corner(column + 1, top, row + 1))),
  );
}

/** A raised pavement with a kerb, rounded corners and a dirty gutter. */
function pavement(width: number, depth: number): Item {
  const radius = 0.9;
  const outline = (inset: number, y: number): Point[] =>
    [
      [1, 1],
      [1, -1],
      [-1, -1],
      [-1, 1],
    ].flatMap(([x, z], quarter) =>
      repeat(4, (step): Point => {
        const angle = (quarter * 90 + step * 30) * DEGREE;

        return [
          x * (width / 2 - radius) + Math.sin(angle) * (radius - inset),
          y,
          z * (depth / 2 - radius) + Math.cos(angle) * (radius - inset),
        ];
      }),
    );
  const gutter = loft([outline(-1.1, 0.02), outline(0, 0.02)], VEIL, false);
  const kerb = loft(
    [outline(0, 0), outline(0, KERB - 0.03), outline(0.03, KERB), outline(0.3, KERB)],
    patterned(tone(concrete, 1.15), 'stone'),
    false,
  );

  return [
    graded(kerb, 0, KERB, 0.5),
    [face(outline(0.3, KERB), patterned(tone(concrete, 0.78), 'paving'))],
    mapCorners(gutter, ({ position: [x, , z] }) => ({
      shade: Math.abs(x) > width / 2 + 0.01 || Math.abs(z) > depth / 2 + 0.01 ? 0 : 0.45,
    })),
    floor(width, depth, -0.5, KERB),
  ];
}

const line = (x: number, far: number, near: number, paint = WHITE_LINE): Mesh =>
  patch(x - 0.07, far, x + 0.07, near, PAINT_LIFT, paint);

function crossing(width: number): Item {
  return [
    repeat(width - 1, (stripe) =>
      patch(
        stripe + 0.72 - width / 2,
        -1.5,
        stripe + 1.28 - width / 2,
        1.5,
        PAINT_LIFT,
        tone(WHITE_LINE, 0.7 + hashToUnit(stripe) * 0.3),
      ),
    ),
  ];
}

/** Rings of setts, for the plaza. */
function mosaic(): Item {
  const radii = [14, 13.4, 10.4, 10, 7, 6.4, 0];
  const paints = [
    tone(concrete, 0.45),
    sand,
    tone(concrete, 0.45),
    blend(brick, PALETTE.steel, 0.55),
    chalk,
    blend(sand, concrete, 0.5),
  ];

  return lathe(
    radii.map((radius) => [radius, PAINT_LIFT]),
    32,
    (band, side) => patterned(tone(paints[band], band === 3 && side % 2 ? 0.62 : 0.8), 'setts'),
    false,
  );
}

function cracks(): Item {
  const branches = repeat(4, (branch) => {
    const joints = repeat(
      6,
      (step): Point => [
        (hashToUnit(branch, step) - 0.5) * 0.5 * Math.min(step, 1),
        PAINT_LIFT + 0.006,
        step * (0.3 + branch * 0.1),
      ],
    );
    const edge = (step: number, side: number): Point => [
      joints[step][0] + side * 0.007 * (5.2 - step),
      joints[step][1],
      joints[step][2],
    ];

    return place(
      repeat(5, (step) =>
        face([edge(step, -1), edge(step + 1, -1), edge(step + 1, 1), edge(step, 1)], tone(asphalt, 0.35)),
      ),
      { turn: branch * 97 },
    );
  });

  return [branches, move(smudge(2.2, 0.35), 0, STAIN_LIFT, 0)];
}

/** Oil and damp. */
function stain(): Item {
  return repeat(4, (index) =>
    move(smudge(1.5 - index * 0.25, 0.45), index * 0.7 - 1, STAIN_LIFT, hashToUnit(index) - 0.5),
  );
}

function drain(): Item {
  return [
    patch(-0.42, -0.25, 0.42, 0.25, 0.03, tone(PALETTE.steel, 0.5)),
    repeat(5, (slot) => patch(slot * 0.15 - 0.34, -0.18, slot * 0.15 - 0.26, 0.18, 0.04, tone(ink, 0.3))),
  ];
}

function skid(): Item {
  const edge = (step: number, x: number): Point => [x + step * step * 0.035, 0.024, step - 4];
  const tracks = [-0.85, 0.65].map((x) =>
    repeat(8, (step) => face([edge(step, x), edge(step + 1, x), edge(step + 1, x + 0.2), edge(step, x + 0.2)], VEIL)),
  );

  return mapCorners(join(tracks), ({ position }) => ({ shade: (position[2] + 4) / 13 }));
}

export const GROUND: Designs = {
  road: { build: () => [patch(-10, -10, 10, 10, 0, ROAD), floor(20, 20, -1, 0)] },
  pavement: { build: () => pavement(44, 44) },
  'pavement-edge': { build: () => pavement(44, 20) },

  'plaza-floor': { build: mosaic },
  'car-park-floor': {
    build: () => [
      patch(-11.5, -15, 11.5, 15, 0.006, tone(ROAD, 1.25)),
      [-9, 9].map((x) =>
        repeat(10, (bay) => move(patch(-2.4, -0.06, 2.4, 0.06, 0.018, WHITE_LINE), x, 0, bay * 3 - 13.5)),
      ),
    ],
  },
  'avenue-lines': {
    build: () => [
      [-0.14, 0.14].map((x) => line(x, -18, 18, YELLOW_LINE)),
      // Oil drips darken the middle of each lane.
      [-5.2, -1.8, 1.8, 5.2].map((x) => place(smudge(1, 0.3), { at: [x, STAIN_LIFT, x], scale: [0.9, 1, 19] })),
      [-3.5, 3.5].map((x) => repeat(6, (dash) => line(x, dash * 6 - 16.5, dash * 6 - 13.5))),
    ],
  },
  'street-lines': { build: () => repeat(7, (dash) => line(0, dash * 5 - 16.2, dash * 5 - 13.8)) },
  'avenue-crossing': { build: () => crossing(14) },
  'street-crossing': { build: () => crossing(8) },
  'stop-paint': {
    build: () => place(lettering('STOP', [0, 0, 0], 2.4, WHITE_LINE, 2.5), { at: [0, PAINT_LIFT, 0], pitch: -90 }),
  },
  'sos-paint': {
    build: () => place(lettering('SOS', [0, 0, 0], 3, WHITE_LINE), { at: [0, PAINT_LIFT, 0], pitch: -90 }),
  },
  manhole: {
    build: () =>
      lathe(
        [
          [0.5, 0],
          [0.46, 0.02],
          [0.38, 0.02],
          [0.34, 0.02],
          [0, 0.02],
        ],
        12,
        (band) => (band === 2 ? ink : tone(asphalt, 0.6)),
        false,
      ),
  },
  cracks: { build: cracks },
  stain: { build: stain },
  drain: { build: drain },
  'road-patch': {
    build: () => [
      patch(-0.9, -1.6, 0.9, 1.6, 0.006, tone(ROAD, 0.8)),
      patch(0.9, -0.6, 1.7, 1.1, 0.006, tone(ROAD, 0.88)),
    ],
  },
  skid: { build: skid },
};
