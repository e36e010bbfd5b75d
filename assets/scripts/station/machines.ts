// The plant in the cellars: a generator, pumps, tanks, switchgear and stores.

import { lettering } from '../city/lettering.ts';
import { type Designs, type Item, light, post, solid, standing } from '../city/piece.ts';
import { contact, graded, panel, rod } from '../city/surfaces.ts';
import { bothSides, face, join, type Mesh, move, place, smooth } from '../kit/mesh.ts';
import { glossy, PALETTE, type Paint, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { box, lathe, type Paints, slab } from '../kit/shapes.ts';
import { type Point2, repeat } from '../kit/vector.ts';
import {
  BAY,
  BRASS,
  CELLAR_HEIGHT,
  CEMENT,
  DARK_STEEL,
  frontAndBack,
  GREEN_IRON,
  hazard,
  pipe,
  RUST,
  STAINLESS,
} from './finishes.ts';
import { lit } from './lamps.ts';
import { dial } from './mechanisms.ts';

const { chalk, ink, navy, red, sand, steel, teal, wood, yellow } = PALETTE;

const ENAMEL = glossy(tone(teal, 1.2), 0.45);
const SIGNAL_RED = glossy(red, 0.45);
const DIAL_GLASS = lit(0xe8ffd0, 0.9);

/** A profile of `[radius, x]` points, spun about the X axis. */
const drum = (profile: readonly Point2[], sides: number, paints: Paints): Mesh =>
  place(smooth(lathe(profile, sides, paints), 35), { roll: -90 });

/** A spoked wheel that faces +Z. */
function wheel(radius: number, rim: number, sides: number, paint: Paint): Mesh {
  const [inner, half] = [radius - rim, rim * 0.7];
  const hoop = lathe(
    [
      [inner, -half],
      [radius, -half],
      [radius, half],
      [inner, half],
      [inner, -half],
    ],
    sides,
    paint,
    false,
  );

  return join(
    place(smooth(hoop, 50), { pitch: 90 }),
    repeat(3, (index) => place(rod([-inner, 0, 0], [inner, 0, 0], rim * 0.45, paint), { roll: index * 60 + 15 })),
  );
}

/** A six-cylinder engine that turns a flywheel and a dynamo. */
function generator(): Item {
  const cylinders = repeat(6, (index) =>
    move(
      [
        smooth(
          lathe(
            [
              [0.25, 1.9],
              [0.25, 2.45],
              [0.29, 2.45],
              [0.29, 2.62],
              [0.15, 2.72],
            ],
            8,
            (band) => (band > 0 ? STAINLESS : DARK_STEEL),
          ),
          50,
        ),
        pipe(
          [
            [0, 2.3, -0.2],
            [0, 2.4, -0.6],
            [0, 2.9, -0.75],
          ],
          0.09,
          RUST,
        ),
        frontAndBack(
          panel(-0.2, 0.95, 0.2, 1.55, 0.762, ink),
          panel(-0.14, 1.02, 0.14, 1.48, 0.774, lit(0xa0ff70, 1.6)),
        ),
      ],
      index * 0.6 - 3.1,
      0,
      0,
    ),
  );
  const dynamo = drum(
    [
      [0.5, 1.3],
      [1.05, 1.5],
      [1.05, 1.8],
      [1.12, 1.8],
      [1.12, 2],
      [1.05, 2],
      [1.05, 2.7],
      [1.12, 2.7],
      [1.12, 2.9],
      [1.05, 2.9],
      [0.9, 3.3],
      [0.35, 3.5],
    ],
    12,
    (band) => (band === 3 || band === 7 ? BRASS : ENAMEL),
  );

  return [
    slab([-3.8, 0, -1.5], [3.8, 0.4, 1.5], CEMENT, 0.06),
    frontAndBack(hazard(-3.7, 0.08, 3.7, 0.32, 1.512)),
    graded(slab([-3.55, 0.4, -0.75], [0.3, 1.95, 0.75], ENAMEL, 0.16), 0.4, 1.9, 0.5),
    cylinders,
    pipe(
      [
        [0, 2.95, -0.75],
        [-3.1, 2.95, -0.75],
        [-3.5, 3.35, -0.75],
        [-3.5, CELLAR_HEIGHT, -0.75],
      ],
      0.24,
      RUST,
    ),
    place(wheel(1.6, 0.28, 16, SIGNAL_RED), { at: [0.8, 1.7, 0], turn: 90 }),
    pipe(
      [
        [0.2, 1.7, 0],
        [1.5, 1.7, 0],
      ],
      0.26,
      STAINLESS,
    ),
    graded(move(dynamo, 0, 1.7, 0), 0.6, 2.2, 0.5),
    slab([1.6, 0.4, -0.8], [3.1, 0.95, 0.8], DARK_STEEL, 0.06),
    [1.9, 2.35, 2.8].map((x) =>
      pipe(
        [
          [x, 2.7, 0],
          [x, CELLAR_HEIGHT, 0],
        ],
        0.07,
        ink,
      ),
    ),
    contact(7.6, 3, 0.6),
    solid([-3.8, 0, -1.5], [3.8, 0.4, 1.5]),
    solid([-3.6, 0.4, -1.15], [3.5, 2.7, 1.15]),
    [-2.2, 2.2].map((z) => light([-1.6, 1.2, z], '#a0ff70', 5, 7)),
  ];
}

function pump(): Item {
  const casing = drum(
    [
      [0.3, -0.5],
      [0.72, -0.35],
      [0.8, -0.1],
      [0.72, 0.15],
      [0.3, 0.3],
    ],
    10,
    glossy(tone(navy, 1.4), 0.45),
  );
  const motor = drum(
    [
      [0.2, 0.3],
      [0.48, 0.45],
      [0.48, 1.4],
      [0.3, 1.55],
    ],
    8,
    yellow,
  );

  return [
    slab([-1.5, 0, -0.85], [1.5, 0.3, 0.85], CEMENT, 0.05),
    graded(move([casing, motor], -0.2, 1.05, 0), 0.3, 1.5, 0.5),
    slab([0.35, 0.3, -0.35], [1.1, 0.7, 0.35], DARK_STEEL),
    pipe(
      [
        [-0.3, 1.7, 0],
        [-0.3, CELLAR_HEIGHT, 0],
      ],
      0.26,
      RUST,
    ),
    [1.9, 3.2].map((y) =>
      move(
        lathe(
          [
            [0.36, 0],
            [0.36, 0.14],
          ],
          8,
          DARK_STEEL,
        ),
        -0.3,
        y,
        0,
      ),
    ),
    pipe(
      [
        [-0.6, 1.05, 0],
        [-1, 1.05, 0],
        [-1.2, 0.8, 0],
        [-1.2, 0.3, 0],
      ],
      0.24,
      RUST,
    ),
    rod([-0.3, 2.4, 0.2], [-0.3, 2.4, 0.55], 0.05, STAINLESS),
    move(wheel(0.36, 0.06, 8, SIGNAL_RED), -0.3, 2.4, 0.55),
    contact(3, 1.7, 0.45),
    standing(3, 1.8, 1.7),
  ];
}

function tank(): Item {
  const profile: Point2[] = [
    [1.25, 0],
    [1.25, 0.3],
    [1.4, 0.4],
    [1.4, 1.5],
    [1.4, 1.9],
    [1.4, 3],
    [1.05, 3.5],
    [0.3, 3.75],
    [0.3, CELLAR_HEIGHT],
  ];
  const paints = [DARK_STEEL, RUST, tone(sand, 0.9), SIGNAL_RED, sand, sand, sand, RUST];

  return [
    graded(
      smooth(
        lathe(profile, 12, (band) => paints[band], false),
        40,
      ),
      0,
      2,
      0.6,
    ),
    move(dial(0.22, DIAL_GLASS), 0, 2.35, 1.35),
    move(wheel(0.3, 0.05, 8, SIGNAL_RED), 0, 1, 1.5),
    contact(1.9, 1.9, 0.9),
    post(1.4, CELLAR_HEIGHT),
  ];
}

function switchgear(): Item {
  const cabinets = repeat(3, (index) =>
    move(
      [
        graded(slab([-0.49, 0, -0.3], [0.49, 2.3, 0.3], tone(steel, 1.1 + index * 0.12), 0.035), 0, 2, 0.55),
        [-0.2, 0.2].map((x) => move(dial(0.11, DIAL_GLASS), x, 1.9, 0.3)),
        repeat(4, (lamp) =>
          panel(
            lamp * 0.18 - 0.32,
            1.5,
            lamp * 0.18 - 0.22,
            1.58,
            0.312,
            lit(hashToUnit(index, lamp) < 0.3 ? 0xffa030 : 0x60ff60, 2.2),
          ),
        ),
        repeat(4, (slot) => panel(-0.32, 0.25 + slot * 0.1, 0.32, 0.3 + slot * 0.1, 0.312, ink)),
        [
          face(
            [
              [-0.16, 0.92, 0.312],
              [0.16, 0.92, 0.312],
              [0, 1.2, 0.312],
            ],
            yellow,
          ),
        ],
        pipe(
          [
            [0, 2.3, -0.1],
            [0, CELLAR_HEIGHT, -0.1],
          ],
          0.07,
          DARK_STEEL,
        ),
      ],
      index - 1,
      0,
      0,
    ),
  );

  return [cabinets, contact(3, 0.6, 0.35), standing(3, 2.3, 0.6)];
}

function shelves(): Item {
  const boxes = repeat(9, (index) => {
    const chance = hashToUnit(index, 7);
    const height = 0.25 + chance * 0.25;
    const at = [(index % 3) * 0.76 - 0.76, Math.floor(index / 3) * 0.68 + 0.26 + height / 2, 0] as const;

    return place(box([0.4 + chance * 0.25, height, 0.44], [sand, wood, chalk, red][index % 4]), {
      at,
      turn: chance * 24 - 12,
    });
  });

  return [
    repeat(4, (index) => slab([-1.2, index * 0.68 + 0.2, -0.3], [1.2, index * 0.68 + 0.26, 0.3], steel)),
    bothSides([-0.28, 0.28].map((z) => rod([1.18, 0, z], [1.18, 2.35, z], 0.045, GREEN_IRON))),
    boxes,
    standing(2.4, 2.3, 0.6),
  ];
}

function cableDrum(): Item {
  const profile: Point2[] = [
    [0.75, -0.5],
    [0.75, -0.42],
    [0.52, -0.42],
    [0.52, 0.42],
    [0.75, 0.42],
    [0.75, 0.5],
  ];

  return [
    move(
      drum(profile, 10, (band) => (band === 2 ? ink : tone(wood, 1.3))),
      0,
      0.72,
      0,
    ),
    contact(0.9, 0.8, 0.35),
    standing(1, 1.4, 1.3),
  ];
}

/** A bay of pipes for a wall, whose line is at its origin. */
function wallPipes(): Item {
  const runs = [
    [3.85, 0.16, RUST],
    [3.5, 0.09, yellow],
    [3.25, 0.09, GREEN_IRON],
  ] as const;

  return [
    runs.map(([y, radius, paint]) =>
      pipe(
        [
          [-BAY / 2, y, 0.58],
          [BAY / 2, y, 0.58],
        ],
        radius,
        paint,
      ),
    ),
    slab([-0.05, 3.1, 0.2], [0.05, 4.05, 0.62], DARK_STEEL),
  ];
}

const stencil = (text: string): Item => [
  panel(-1.4, 2.1, 1.4, 2.9, 0.215, chalk),
  lettering(text, [0, 2.5, 0.23], 0.5, red, 2.5),
];

export const MACHINES: Designs = {
  generator: { build: generator, surface: 'metal' },
  pump: { build: pump, surface: 'metal' },
  tank: { build: tank, surface: 'metal' },
  switchgear: { build: switchgear, surface: 'metal' },
  shelves: { build: shelves, surface: 'metal' },
  'cable-drum': { build: cableDrum, surface: 'wood' },
  'wall-pipes': { build: wallPipes },
  'stencil-pumps': { build: () => stencil('PUMPS') },
  'stencil-danger': { build: () => stencil('DANGER') },
};
