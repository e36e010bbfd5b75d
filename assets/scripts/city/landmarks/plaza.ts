// The plaza: its clock tower, fountain, arcade and market stalls.

import { bothSides, join, type Mesh, move, place, smooth, without } from '../../kit/mesh.ts';
import { blend, glossy, PALETTE, type Paint, patterned, tone } from '../../kit/palette.ts';
import { ball, extrude, lathe, slab } from '../../kit/shapes.ts';
import { repeat } from '../../kit/vector.ts';
import { sideView } from '../blockout.ts';
import { moulding } from '../buildings/roof.ts';
import { awning } from '../buildings/shop-front.ts';
import { lump } from '../greenery.ts';
import { type Designs, type Item, post, put, solid, standing } from '../piece.ts';
import { contact, DOWN, GLASS, graded, LIT_WINDOW, ledge, rod } from '../surfaces.ts';
import { ASHLAR, archOutline, archPanel, COPPER, clock } from './civic.ts';

const { brick, chalk, concrete, leaf, navy, red, teal, wood, yellow } = PALETTE;

function clockTower(): Item {
  const band = (width: number, y: number): Mesh =>
    graded(
      moulding(
        width,
        width,
        [
          [0, y - 0.5],
          [0.45, y],
          [0.45, y + 0.3],
          [-1, y + 0.5],
        ],
        chalk,
      ),
      y - 0.5,
      y,
      0.6,
    );
  const belfry = extrude(
    [[2.6, 0], [2.6, 5], [-2.6, 5], [-2.6, 0], ...archOutline(1.5, 0, 2.6).reverse()],
    0.5,
    ASHLAR,
  );
  const side = join(
    archPanel(1.35, 0, 2.6, 3.53, chalk),
    archPanel(1.05, 0, 2.6, 3.56, tone(wood, 0.45)),
    bothSides(move(ledge(2.2, 5, 3, 19, 0.18, ASHLAR), 0, 0, 3)),
    [7.5, 11.5, 15.5].map((y, index) => [
      archPanel(0.62, y - 0.15, y + 1.5, 3.04, chalk, 4),
      archPanel(0.42, y, y + 1.5, 3.08, index === 1 ? LIT_WINDOW : GLASS, 4),
    ]),
    move(clock(2), 0, 21.9, 3.2),
    move(belfry, 0, 25, 2.4),
    move(
      lathe(
        [
          [0.45, 0],
          [0.45, 1],
          [0, 2.4],
        ],
        4,
        chalk,
        false,
      ),
      2.7,
      30.2,
      2.7,
    ),
  );

  return [
    graded(without(slab([-3.5, 0, -3.5], [3.5, 5, 3.5], ASHLAR), DOWN), 0, 4, 0.6),
    slab([-3, 5, -3], [3, 19, 3], patterned(brick, 'brick')),
    slab([-3.2, 19, -3.2], [3.2, 25, 3.2], ASHLAR),
    [0, 90, 180, 270].map((turn) => place(side, { turn })),
    [band(7, 5), band(6.4, 19), band(6.4, 24.8), band(5.3, 30)],
    smooth(
      lathe(
        [
          [1, 26.3],
          [0.65, 26.9],
          [0.5, 27.9],
          [0, 28.2],
        ],
        8,
        tone(yellow, 0.5),
      ),
    ),
    lathe(
      [
        [3.9, 30.3],
        [2, 32.6],
        [0.25, 39],
        [0.08, 39],
        [0.05, 42],
      ],
      4,
      COPPER,
    ),
    contact(7, 7, 1.8),
    standing(7, 5.3, 7),
    standing(6.2, 30, 6.2),
  ];
}

function fountain(): Item {
  const water = glossy(blend(teal, navy, 0.5), 0.1);
  const basin = lathe(
    [
      [3.5, 0],
      [3.35, 0.15],
      [3.35, 0.55],
      [3.5, 0.6],
      [3.5, 0.75],
      [3, 0.75],
      [3, 0.62],
      [0, 0.62],
    ],
    12,
    (band) => (band === 6 ? water : tone(chalk, 0.75)),
    false,
  );
  const stem = lathe(
    [
      [0.9, 0.6],
      [0.5, 1.1],
      [0.4, 1.8],
      [1.7, 2.3],
      [1.7, 2.45],
      [0.45, 2.4],
      [0.28, 3.4],
      [0.6, 3.7],
      [0, 3.75],
    ],
    12,
    tone(chalk, 0.75),
    false,
  );
  const hoop = lathe(
    [
      [0.95, -0.07],
      [1.02, 0],
      [0.95, 0.07],
      [0.95, -0.07],
    ],
    14,
    COPPER,
    false,
  );
  const globe = join(
    smooth(ball(0.42, 8, glossy(yellow))),
    [0, 60, 120].map((turn) => place(hoop, { turn, pitch: 65 })),
  );

  return [
    graded(basin, 0, 0.7, 0.55),
    graded(smooth(stem, 35), 0.6, 2.6, 0.6),
    move(globe, 0, 4.65, 0),
    contact(4.4, 4.4, 2, 0.5),
    post(3.4, 0.7),
    post(0.6, 4),
    put(post(1.5, 0.5), [0, 1.95, 0]),
  ];
}

/** Five open arches under a tiled roof, 20 m by 5 m. */
function arcade(): Item {
  const arch = graded(
    extrude([[2, 0], [2, 4.6], [-2, 4.6], [-2, 0], ...archOutline(1.6, 0, 2.4).reverse()], 0.6, ASHLAR),
    0,
    3,
    0.65,
  );
  const piers = repeat(6, (index) => {
    const x = index * 4 - 10;

    return solid([Math.max(x - 0.4, -10), 0, 1.9], [Math.min(x + 0.4, 10), 4.6, 2.5]);
  });
  const row = [
    without(join(repeat(5, (bay) => move(arch, bay * 4 - 8, 0, 2.2))), DOWN),
    piers,
    repeat(6, (index) => move(contact(0.7, 0.6, 0.6, 0.5), index * 3.92 - 9.8, 0, 2.2)),
  ];

  return [
    row,
    put(row, [0, 0, 0], 180),
    slab([-10.2, 4.6, -2.7], [10.2, 4.9, 2.7], chalk),
    sideView(
      [
        [-3, 4.9],
        [3, 4.9],
        [0, 6.5],
      ],
      20.8,
      patterned(tone(brick, 0.8), 'setts'),
    ),
    solid([-10.2, 4.6, -2.7], [10.2, 5.4, 2.7]),
  ];
}

function stall(cloth: Paint): Item {
  const trays = [red, leaf, yellow].map((color, index) =>
    place(lump(0.36, 5, color, index), { at: [index * 0.8 - 0.8, 0.95, 0.1], scale: [1, 0.45, 1] }),
  );

  return [
    graded(without(slab([-1.3, 0, -0.5], [1.3, 0.9, 0.6], patterned(tone(wood, 1.3), 'brick')), DOWN), 0, 0.9, 0.55),
    trays,
    [0, 180].map((turn) =>
      place([awning(3, 2.85, 1.1, cloth), bothSides(rod([1.28, 0, 0.5], [1.28, 2.65, 0.5], 0.04, wood))], { turn }),
    ),
    contact(2.6, 1.1, 0.7),
    standing(2.6, 0.95, 1.15),
  ];
}

function cafeTable(): Item {
  const stool = lathe(
    [
      [0.17, 0],
      [0.04, 0.08],
      [0.04, 0.42],
      [0.2, 0.44],
      [0.2, 0.48],
      [0, 0.48],
    ],
    5,
    tone(concrete, 0.4),
    false,
  );

  return [
    lathe(
      [
        [0.28, 0],
        [0.04, 0.08],
        [0.04, 0.72],
        [0.55, 0.73],
        [0.55, 0.78],
        [0, 0.78],
      ],
      8,
      chalk,
      false,
    ),
    rod([0, 0.7, 0], [0, 2.6, 0], 0.03),
    lathe(
      [
        [0, 2.6],
        [1.4, 2.3],
        [1.4, 2.42],
        [0, 2.95],
      ],
      8,
      (_, side) => (side % 2 ? chalk : teal),
      false,
    ),
    [-0.9, 0.9].map((x) => move(stool, x, 0, x * 0.2)),
    contact(0.6, 0.6, 1, 0.35),
    post(0.5, 0.78),
  ];
}

export const PLAZA: Designs = {
  'clock-tower': { build: clockTower },
  fountain: { build: fountain },
  arcade: { build: arcade },
  'stall-red': { build: () => stall(red), surface: 'wood' },
  'stall-teal': { build: () => stall(teal), surface: 'wood' },
  'cafe-table': { build: cafeTable, surface: 'metal' },
};
