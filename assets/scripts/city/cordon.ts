// What the army left behind: the quarantine wall, road blocks, sandbags, tents and floodlights.

import { bothSides, face, join, type Mesh, move, place, smooth, without } from '../kit/mesh.ts';
import { blend, glowing, PALETTE, patterned, tone } from '../kit/palette.ts';
import { chance } from '../kit/patterns.ts';
import { box, extrude, loft, rectangle, slab, tube } from '../kit/shapes.ts';
import { type Point, repeat } from '../kit/vector.ts';
import { sideView } from './blockout.ts';
import { lettering } from './lettering.ts';
import { type Designs, type Item, light, solid, standing } from './piece.ts';
import { contact, DOWN, graded, IRON, NEON, OLIVE, panel, rod } from './surfaces.ts';

const { chalk, concrete, ink, red, sand, steel, wood, yellow } = PALETTE;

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
          [-0.6, 0],
          [0.6, 0],
          [0.6, 0.35],
          [0.25, 0.7],
          [0.2, 4.8],
          [-0.2, 4.8],
          [-0.25, 0.7],
          [-0.6, 0.35],
        ],
        1.95,
        tone(concrete, 0.8 + chance(index) * 0.25),
      ),
      index * 2 - 3,
      0,
      0,
    ),
  );
  const wire = repeat(
    41,
    (index): Point => [index * 0.2 - 4, 5.15 + Math.cos(index * 1.257) * 0.38, Math.sin(index * 1.257) * 0.38],
  );

  return [
    graded(without(join(slabs), DOWN), 0, 3, 0.6),
    slab([-4, 0, -0.1], [4, 4.7, 0.1], ink),
    tube(wire, 0.018, 3, ink, false),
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

function sandbags(): Item {
  const bag = (shade: number): Mesh =>
    smooth(
      loft(
        [rectangle([0, 0, 0], 0.6, 0.38), rectangle([0, 0.12, 0], 0.76, 0.54), rectangle([0, 0.26, 0], 0.6, 0.38)],
        tone(blend(sand, wood, 0.45), shade),
      ),
      70,
    ).filter((each) => each.corners.some((corner) => corner.position[1] > 0));
  const rows = repeat(4, (row) =>
    repeat(4 - (row % 2), (index) =>
      place(graded(bag(0.85 + chance(row, index) * 0.35), 0, 0.2, 0.5), {
        at: [(index - 1.5 + (row % 2) / 2) * 0.72, row * 0.23, 0],
        turn: chance(index, row) * 14 - 7,
      }),
    ),
  );

  return [rows, contact(2.8, 0.5, 0.5), standing(2.8, 0.95, 0.55)];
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
  const lamp = place([box([0.55, 0.4, 0.2], IRON), panel(-0.23, -0.15, 0.23, 0.15, 0.115, glowing(chalk, 5))], {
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
