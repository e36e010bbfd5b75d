// The storey under the railway: square cellars, and the vaulted passages between them.

import { sideView } from '../city/blockout.ts';
import { type Designs, type Item, solid, standing, wall } from '../city/piece.ts';
import { graded, patch, UP } from '../city/surfaces.ts';
import { move, place, without } from '../kit/mesh.ts';
import { PALETTE, patterned, tone } from '../kit/palette.ts';
import { loft, rectangle, slab } from '../kit/shapes.ts';
import { type Point2, repeat } from '../kit/vector.ts';
import {
  arc,
  BAY,
  band,
  CELLAR_BRICK,
  CELLAR_HEIGHT,
  CEMENT,
  DARK_STEEL,
  endless,
  GREEN_IRON,
  hazard,
  LUMINOUS,
  pipe,
  RUST,
} from './finishes.ts';

const { concrete, ink, red } = PALETTE;

const HALF = BAY / 2;
const FLOOR = patterned(tone(concrete, 0.8), 'paving');

/** The floor and the girdered ceiling of a square cellar. */
function cellar(size: number): Item {
  const half = size / 2;
  const girders = repeat(size / 2, (index) => {
    const x = index * 2 + 1 - half;

    return without(slab([x - 0.12, CELLAR_HEIGHT - 0.3, -half], [x + 0.12, CELLAR_HEIGHT, half], GREEN_IRON), UP);
  });

  return [
    wall([-half, -0.4, -half], [half, 0, half], FLOOR),
    wall([-half, CELLAR_HEIGHT, -half], [half, CELLAR_HEIGHT + 0.35, half], CEMENT),
    girders,
  ];
}

/** A bay of brick vault along x, 3.6 m wide and 4 m high. */
function passage(): Item {
  const inside = (inset: number): Point2[] => [
    [1.8 - inset, 0],
    ...arc(1.8 - inset, 1.3 - inset, 6).map(([z, y]): Point2 => [z, y + 2.7]),
    [inset - 1.8, 0],
  ];
  const outside: Point2[] = [
    [-2.2, 0],
    [-2.2, 4.4],
    [2.2, 4.4],
    [2.2, 0],
  ];
  const main = (y: number, z: number, radius: number, paint: typeof ink): Item => [
    pipe(
      [
        [-HALF, y, z],
        [HALF, y, z],
      ],
      radius,
      paint,
    ),
    radius > 0.15
      ? slab([0.9, y - radius - 0.03, z - radius - 0.03], [1.05, y + radius + 0.03, z + radius + 0.03], DARK_STEEL)
      : [],
  ];

  return [
    graded(sideView([...inside(0), ...outside], BAY, CELLAR_BRICK), 0, 2.7, 0.65),
    band(inside(0.12), inside(-0.02), 0.4, CEMENT),
    wall([-HALF, -0.4, -2.2], [HALF, 0, 2.2], FLOOR),
    patch(-HALF, -0.3, HALF, 0.3, 0.012, ink),
    repeat(5, (index) => patch(index * 0.8 - 1.9, -0.3, index * 0.8 - 1.4, 0.3, 0.024, DARK_STEEL)),
    [-1.3, 1.3].map((z) => patch(-HALF, z - 0.05, HALF, z + 0.05, 0.012, LUMINOUS)),
    main(2.6, -1.5, 0.2, RUST),
    main(2.1, -1.62, 0.11, GREEN_IRON),
    main(2.75, 1.58, 0.08, red),
    endless(slab([-HALF, 2.3, 1.55], [HALF, 2.38, 1.8], DARK_STEEL)),
    [-2, 2].map((z) => solid([-HALF, 0, z - 0.24], [HALF, 4.4, z + 0.24])),
    solid([-HALF, 3.7, -2], [HALF, 4.4, 2]),
  ];
}

function pillar(): Item {
  const rings = [
    [0.8, 0],
    [0.8, 3.4],
    [1.6, 4.2],
    [1.6, CELLAR_HEIGHT],
  ].map(([width, y]) => rectangle([0, y, 0], width, width, 0.08));

  return [
    graded(loft(rings, CEMENT, false), 0, 3.4, 0.7),
    repeat(4, (side) => place(move(hazard(-0.32, 0.5, 0.32, 1.1, 0.012), 0, 0, 0.4), { turn: side * 90 })),
    standing(0.8, CELLAR_HEIGHT, 0.8),
  ];
}

export const CELLARS: Designs = {
  'cellar-4': { build: () => cellar(4) },
  'cellar-8': { build: () => cellar(8) },
  'cellar-passage': { build: passage },
  'cellar-pillar': { build: pillar },
};
