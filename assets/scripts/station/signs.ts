// What the station tells its passengers. A sign has its back at its origin, which is on the line of its wall.

import { clock } from '../city/landmarks/civic.ts';
import { lettering } from '../city/lettering.ts';
import { type Designs, type Item, light } from '../city/piece.ts';
import { ledge, panel, patch, rod } from '../city/surfaces.ts';
import { bothSides, face, join, type Mesh, move, place, twoSided } from '../kit/mesh.ts';
import { PALETTE, type Paint, tone } from '../kit/palette.ts';
import { extrude, slab } from '../kit/shapes.ts';
import { type Point2, repeat } from '../kit/vector.ts';
import { BRASS, DARK_STEEL, frontAndBack, GREEN_IRON, HALF_WALL } from './finishes.ts';
import { lit } from './lamps.ts';

const { chalk, ink, leaf, navy, red, sand, teal, yellow } = PALETTE;

/** In front of a wall's courses. */
const FACE = HALF_WALL + 0.1;

const AMBER_TEXT = lit(0xffb840, 1.5);
const WHITE_TEXT = lit(0xfff0d8, 1.3);

const flat = (outline: readonly Point2[], z: number, paint: Paint): Mesh => [
  face(
    outline.map(([x, y]) => [x, y, z]),
    paint,
  ),
];

const disc = (x: number, y: number, radius: number): Point2[] =>
  repeat(12, (step) => [x + Math.cos((step * Math.PI) / 6) * radius, y + Math.sin((step * Math.PI) / 6) * radius]);

const DEPARTURES = [
  ['22:40', 'HIGHFIELD', 'CANCELLED'],
  ['23:05', 'OLD MILL', 'CANCELLED'],
  ['23:35', 'RIVERSIDE', 'CANCELLED'],
  ['00:15', 'THE COAST', 'PLATFORM 2'],
];

function departuresBoard(): Item {
  const rows = DEPARTURES.map(([time, destination, news], index) => {
    const y = 2.15 - index * 0.58;

    return [
      panel(-5.4, y - 0.24, 5.4, y + 0.24, 0.715, tone(ink, 0.35)),
      lettering(time, [-4.4, y, 0.73], 0.36, AMBER_TEXT),
      lettering(destination, [-1.2, y, 0.73], 0.36, WHITE_TEXT),
      lettering(news, [3.5, y, 0.73], 0.36, news === 'CANCELLED' ? lit(0xff5040, 1.5) : lit(0x60ff90, 2)),
    ];
  });

  return [
    slab([-5.7, 0, HALF_WALL], [5.7, 3.3, 0.7], DARK_STEEL, 0.06),
    [-0.12, 3.3].map((y) => slab([-5.9, y, HALF_WALL], [5.9, y + 0.16, 0.85], BRASS, 0.04)),
    lettering('DEPARTURES', [0, 2.86, 0.715], 0.56, WHITE_TEXT),
    rows,
  ];
}

function nameBoard(): Item {
  return [
    flat(
      [
        [0, 1.5],
        [0.95, 2.35],
        [0, 3.2],
        [-0.95, 2.35],
      ],
      HALF_WALL + 0.015,
      red,
    ),
    flat(
      [
        [0, 1.8],
        [0.62, 2.35],
        [0, 2.9],
        [-0.62, 2.35],
      ],
      HALF_WALL + 0.03,
      chalk,
    ),
    ledge(-1.5, 2.12, 1.5, 2.58, FACE, navy),
    lettering('EASTPORT', [0, 2.35, FACE + 0.012], 0.34, lit(0xe8f0ff, 0.8), 2.7),
  ];
}

/** Hangs from its origin, and reads from both sides. */
function platformNumber(number: string): Item {
  return [
    bothSides(rod([0.35, 0, 0], [0.35, -2.2, 0], 0.02, DARK_STEEL)),
    slab([-0.55, -3.3, -0.1], [0.55, -2.2, 0.1], DARK_STEEL, 0.03),
    frontAndBack(
      panel(-0.47, -3.22, 0.47, -2.28, 0.112, lit(0x2850c0, 0.6)),
      lettering(number, [0, -2.75, 0.125], 0.72, lit(0xffffff, 1.4)),
    ),
  ];
}

function poster(ground: Paint, title: string, picture: (z: number) => Mesh): Item {
  return [
    ledge(-1.25, 1.4, 1.25, 3.3, FACE - 0.03, ink),
    panel(-1.17, 1.48, 1.17, 3.22, FACE - 0.018, ground),
    picture(FACE - 0.006),
    panel(-1.17, 1.48, 1.17, 1.9, FACE + 0.018, chalk),
    lettering(title, [0, 1.69, FACE + 0.03], 0.26, ink, 2.1),
  ];
}

const seaside = (z: number): Mesh =>
  join(
    flat(disc(0.5, 2.62, 0.4), z, yellow),
    panel(-1.17, 1.9, 1.17, 2.35, z + 0.012, navy),
    flat(
      [
        [-0.85, 2.4],
        [-0.4, 2.4],
        [-0.4, 3.1],
      ],
      z,
      chalk,
    ),
    flat(
      [
        [-0.35, 2.4],
        [-0.08, 2.4],
        [-0.35, 2.95],
      ],
      z,
      red,
    ),
  );

const hills = (z: number): Mesh =>
  join(
    flat(
      [
        [-0.4, 1.9],
        [1.17, 1.9],
        [1.17, 2.3],
        [0.5, 3.05],
      ],
      z,
      teal,
    ),
    flat(
      [
        [-1.17, 1.9],
        [0.6, 1.9],
        [-0.45, 2.8],
        [-1.17, 2.2],
      ],
      z + 0.012,
      leaf,
    ),
    flat(disc(-0.8, 2.95, 0.16), z, red),
  );

const warning = (z: number): Mesh =>
  join(
    flat(
      [
        [-0.62, 2.05],
        [0.62, 2.05],
        [0, 3.1],
      ],
      z,
      yellow,
    ),
    lettering('X', [0, 2.42, z + 0.012], 0.46, ink),
  );

/** A long flag that hangs across the hall from its origin. */
function banner(cloth: Paint): Item {
  const half: Point2[] = [
    [0, -3.7],
    [0.8, -4.3],
    [0.8, -0.6],
    [0, -0.6],
  ];

  return [
    bothSides(twoSided(flat(half, 0, cloth)), rod([0, 0.6, 0], [0.8, -0.6, 0], 0.02)),
    rod([-0.95, -0.6, 0], [0.95, -0.6, 0], 0.05, BRASS),
    frontAndBack(
      flat(
        [
          [0, -2.6],
          [0.6, -1.8],
          [0, -1],
          [-0.6, -1.8],
        ],
        0.015,
        sand,
      ),
      lettering('E', [0, -1.8, 0.03], 0.6, cloth),
      [-2.95, -3.2].map((y) => panel(-0.8, y, 0.8, y + 0.1, 0.015, sand)),
    ),
  ];
}

/** A fascia for the top of a doorway. */
function roomSign(text: string): Item {
  return [
    ledge(-1.5, 3.42, 1.5, 3.92, FACE + 0.06, GREEN_IRON),
    lettering(text, [0, 3.67, FACE + 0.075], 0.3, WHITE_TEXT, 2.7),
  ];
}

/** Luminous paint on the floor, which points away from its front. */
function floorArrow(): Item {
  const chevron = extrude(
    [
      [0, 0.3],
      [-0.34, 0],
      [-0.34, -0.17],
      [0, 0.13],
      [0.34, -0.17],
      [0.34, 0],
    ],
    0.01,
    lit(0x70ffa0, 0.35),
  );

  return [
    patch(-0.42, -0.6, 0.42, 0.5, 0.02, tone(ink, 0.8)),
    [-0.22, 0.22].map((z) => place(chevron, { at: [0, 0.03, z], pitch: -90 })),
  ];
}

export const SIGNS: Designs = {
  'departures-board': { build: departuresBoard },
  'hall-clock': { build: () => [move(clock(1.45), 0, 0, 0.1), light([0, 0, 1.5], '#ffcf8a', 14, 10)] },
  'name-board': { build: nameBoard },
  'platform-1': { build: () => platformNumber('1') },
  'platform-2': { build: () => platformNumber('2') },
  'poster-coast': { build: () => poster(tone(teal, 1.8), 'SEE THE COAST', seaside) },
  'poster-hills': { build: () => poster(sand, 'HIGHFIELD BY RAIL', hills) },
  'poster-curfew': { build: () => poster(red, 'STAY IN THE LIGHT', warning) },
  'banner-red': { build: () => banner(red) },
  'banner-blue': { build: () => banner(navy) },
  'room-sign-tickets': { build: () => roomSign('TICKETS') },
  'room-sign-luggage': { build: () => roomSign('LEFT LUGGAGE') },
  'room-sign-staff': { build: () => roomSign('STAFF ONLY') },
  'floor-arrow': { build: floorArrow },
};
