// What the army left behind: the quarantine wall, road blocks, sandbags, tents and floodlights.

import { bothSides, face, join, type Mesh, move, place, smooth, without } from '../kit/mesh.ts';
import { blend, glowing, PALETTE, type Paint, patterned, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { box, extrude, lathe, loft, ring, slab } from '../kit/shapes.ts';
import { type Point, repeat } from '../kit/vector.ts';
import { sideView } from './blockout.ts';
import { lettering } from './lettering.ts';
import { type Designs, type Item, light, solid, standing } from './piece.ts';
import { contact, DOWN, graded, IRON, NEON, OLIVE, panel, rod } from './surfaces.ts';

const { chalk, concrete, ink, red, sand, steel, yellow } = PALETTE;

/** Slanted warning stripes on an upright band. */
export function hazard(half: number, bottom: number, top: number, z: number, paints = [yellow, ink]): Mesh {
  const count = Math.round(half / (top - bottom)) * 2;
  const x = (edge: number): number => Math.max(-half, Math.min(half, ((2 * edge) / count - 1) * half));

  return repeat(count + 1, (stripe) =>
    face(
      [
        [x(stripe - 1), bottom, z],
        [x(stripe), bottom, z],
        [x(stripe + 1), top, z],
        [x(stripe), top, z],
      ],
      paints[stripe % 2],
    ),
  );
}

/** Eight metres of blast wall under razor wire. */
function cordonWall(): Item {
  const slabs = repeat(4, (index) =>
    move(
      sideView(
        [
          [-0.2, 0],
          [0.6, 0],
          [0.6, 0.35],
          [0.25, 0.7],
          [0.2, 4.8],
          [-0.2, 4.8],
        ],
        1.92,
        patterned(tone(concrete, 0.58 + hashToUnit(index) * 0.25), 'grit'),
      ),
      index * 2 - 3,
      0,
      0,
    ),
  );
  const wire = repeat(10, (index) =>
    place(
      lathe(
        [
          [0.42, 0],
          [0.385, 0],
        ],
        5,
        ink,
        false,
      ),
      { at: [index * 0.8 - 3.6, 5.12, 0], pitch: 90, turn: index % 2 ? 25 : -25 },
    ),
  );

  return [
    graded(without(join(slabs), DOWN), 0, 3, 0.6),
    slab([-4, 0, -0.1], [4, 4.7, 0.1], ink),
    wire,
    hazard(3.95, 1, 1.5, 0.27),
    contact(8, 1.2, 1),
    standing(8, 4.8, 1.1),
  ];
}

function notice(): Item {
  return [
    slab([-2.6, 0, -0.05], [2.6, 1.9, 0.05], tone(chalk, 0.9)),
    panel(-2.5, 1, 2.5, 1.8, 0.07, red),
    lettering('QUARANTINE', [0, 1.4, 0.09], 0.56, chalk),
    lettering('NO WAY OUT', [0, 0.52, 0.07], 0.5, ink),
    bothSides(slab([2.2, 1.9, -0.08], [2.4, 2.1, 0.12], NEON)),
  ];
}

function roadBlock(): Item {
  const body = sideView(
    [
      [-0.36, 0],
      [0.36, 0],
      [0.36, 0.14],
      [0.16, 0.4],
      [0.12, 0.9],
      [0.08, 0.95],
      [-0.08, 0.95],
      [-0.12, 0.9],
      [-0.16, 0.4],
      [-0.36, 0.14],
    ],
    2.6,
    concrete,
  );

  return [
    graded(without(body, DOWN), 0, 0.8, 0.6, 1.05),
    [0, 180].map((turn) => place(hazard(1.2, 0.56, 0.84, 0.158, [red, chalk]), { turn })),
    contact(2.6, 0.7, 0.5),
    standing(2.6, 0.95, 0.5),
  ];
}

function sandbag(paint: Paint): Mesh {
  const section = (x: number, girth: number): Point[] =>
    ring([0, 0, 0], 0.31 * girth, 0.21 * girth, 6).map(([z, , y]): Point => [x, y + 0.13, z]);

  return graded(
    smooth(loft([section(-0.37, 0.68), section(-0.25, 1), section(0.25, 1), section(0.37, 0.68)], paint), 62),
    0,
    0.3,
    0.4,
  );
}

function sandbags(): Item {
  const rows = repeat(3, (row) =>
    repeat(4 - (row % 2), (index) =>
      place(sandbag(tone(blend(sand, OLIVE, 0.4), 0.6 + hashToUnit(row, index) * 0.45)), {
        at: [(index - 1.5 + (row % 2) / 2) * (0.7 - row * 0.035), row * 0.29, 0],
        turn: hashToUnit(index, row) * 16 - 8,
        roll: row === 2 ? (1.5 - index) * 5 : 0,
      }),
    ),
  );

  return [
    rows,
    without(slab([-1, 0, -0.12], [1, 0.7, 0.12], tone(OLIVE, 0.4)), DOWN),
    contact(2.7, 0.5, 0.5),
    standing(2.8, 0.92, 0.55),
  ];
}

function tent(): Item {
  const canvas = extrude(
    [
      [-2.1, 0],
      [2.1, 0],
      [1.9, 1.8],
      [0, 3],
      [-1.9, 1.8],
    ],
    5,
    OLIVE,
  );
  const fly = extrude(
    [
      [-2.15, 1.68],
      [0, 3.03],
      [2.15, 1.68],
      [2.15, 1.78],
      [0, 3.13],
      [-2.15, 1.78],
    ],
    5.4,
    tone(OLIVE, 1.35),
  );

  return [
    graded(without(canvas, DOWN), 0, 2, 0.55),
    fly,
    [
      face(
        [
          [-0.7, 0, 2.52],
          [0.7, 0, 2.52],
          [0.1, 1.9, 2.52],
          [-0.1, 1.9, 2.52],
        ],
        tone(ink, 0.5),
      ),
    ],
    panel(-0.3, 2.05, 0.3, 2.6, 2.52, chalk),
    lettering('+', [0, 2.32, 2.54], 0.7, PALETTE.leaf),
    bothSides([-2.4, 0, 2.4].map((z) => rod([2.12, 1.7, z], [2.5, 0, z], 0.015, sand))),
    contact(4.2, 5, 0.9),
    standing(4, 2.8, 5),
  ];
}

function floodlight(): Item {
  const lamp = place([box([0.55, 0.4, 0.2], IRON), panel(-0.23, -0.15, 0.23, 0.15, 0.115, glowing(PALETTE.lamp, 4))], {
    at: [0.36, 4.3, 0.12],
    pitch: 25,
  });

  return [
    graded(slab([-0.45, 0, -0.65], [0.45, 0.85, 0.65], yellow, 0.07), 0, 0.8, 0.5),
    repeat(3, (slat) => panel(-0.3, 0.25 + slat * 0.15, 0.3, 0.33 + slat * 0.15, 0.665, ink)),
    rod([0, 0.8, 0], [0, 4.4, 0], 0.06, steel),
    bothSides(lamp),
    contact(0.9, 1.3, 0.5),
    standing(0.9, 0.85, 1.3),
    light([0, 4, 1.6], '#ffefd6', 26, 13),
  ];
}

/** Six metres of yard wall, too tall to climb. */
function yardWall(): Item {
  return [
    graded(without(slab([-3, 0, -0.2], [3, 3, 0.2], patterned(PALETTE.brick, 'brick')), DOWN), 0, 2, 0.6),
    slab([-3, 3, -0.28], [3, 3.14, 0.28], concrete),
    graded(slab([-0.35, 0, -0.32], [0.35, 3.4, 0.32], patterned(concrete, 'stone'), 0.04), 0, 2, 0.6),
    contact(6, 0.4, 0.9, 0.45),
    solid([-3, 0, -0.3], [3, 3.14, 0.3]),
  ];
}

export const CORDON: Designs = {
  'cordon-wall': { build: cordonWall },
  'cordon-notice': { build: notice },
  'road-block': { build: roadBlock },
  sandbags: { build: sandbags },
  tent: { build: tent, surface: 'wood' },
  floodlight: { build: floodlight, surface: 'metal' },
  'yard-wall': { build: yardWall },
};
