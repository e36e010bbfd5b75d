// The railway station that closes the avenue: 46 m wide, with a great lit window under a barrel roof.

import { bothSides, join, type Mesh, move, place, smooth } from '../../kit/mesh.ts';
import { glowing, PALETTE, patterned, tone } from '../../kit/palette.ts';
import { extrude, lathe, slab } from '../../kit/shapes.ts';
import { repeat } from '../../kit/vector.ts';
import { moulding } from '../buildings/roof.ts';
import { shutter } from '../buildings/shop-front.ts';
import { lettering } from '../lettering.ts';
import { type Designs, type Item, light, solid, standing } from '../piece.ts';
import { contact, DIM_WINDOW, GLASS, graded, IRON, LIT_WINDOW, ledge, panel, WARM_LIGHT } from '../surfaces.ts';
import { ASHLAR, archOutline, archPanel, COPPER, clock } from './civic.ts';

const { brick, chalk, ink, lamp, steel } = PALETTE;
const FRONT = 7.5;
const SPRING = 11;

function greatWindow(): Mesh {
  const hoop = (outer: number, inner: number, depth: number, paint: typeof ink): Mesh =>
    extrude([...archOutline(outer, 7, SPRING, 14), ...archOutline(inner, 7, SPRING, 14).reverse()], depth, paint);

  return join(
    archPanel(8.6, 7, SPRING, 0.05, DIM_WINDOW, 14),
    archPanel(5.5, 7, SPRING, 0.08, LIT_WINDOW, 14),
    hoop(10.3, 8.5, 1.2, chalk),
    hoop(5.6, 5.35, 0.3, IRON),
    repeat(9, (spoke) => place(panel(-0.1, 2, 0.1, 8.6, 0.12, IRON), { at: [0, SPRING, 0], roll: spoke * 22.5 - 90 })),
    repeat(7, (bar) => panel(bar * 2.15 - 6.55, 7, bar * 2.15 - 6.35, SPRING, 0.12, IRON)),
    move(clock(2), 0, SPRING + 0.6, 0.15),
  );
}

function wing(): Mesh {
  const windows = [15.6, 18.2, 20.8].map((x, index) =>
    move(
      [1.2, 6.2].map((y) => [
        archPanel(1, y - 0.2, y + 2.2, 0.04, chalk),
        archPanel(0.75, y, y + 2.2, 0.08, (index + y) % 2 < 1 ? GLASS : LIT_WINDOW),
        panel(-0.04, y, 0.04, y + 2.9, 0.11, IRON),
        ledge(-1.1, y - 0.35, 1.1, y - 0.2, 0.2, chalk),
      ]),
      x,
      0,
      FRONT,
    ),
  );
  const turret = join(
    graded(slab([-1.8, 0, -1.8], [1.8, 19, 1.8], ASHLAR), 0, 6, 0.6),
    [6.5, 15, 19].map((y) =>
      moulding(
        3.6,
        3.6,
        [
          [0, y - 0.4],
          [0.3, y],
          [0.3, y + 0.25],
          [-1, y + 0.3],
        ],
        chalk,
      ),
    ),
    [9, 15.9].map((y) => archPanel(0.5, y, y + 1.7, 1.84, GLASS)),
    smooth(
      lathe(
        [
          [1.9, 19.2],
          [1.9, 20.2],
          [1.3, 21.6],
          [0.2, 22.5],
          [0, 25],
        ],
        8,
        COPPER,
        false,
      ),
    ),
  );

  return join(
    graded(slab([12, -0.2, -FRONT], [23, 11, FRONT], patterned(brick, 'brick')), 0, 6, 0.6),
    move(
      moulding(
        11,
        15,
        [
          [0, 10.4],
          [0.3, 11],
          [0.3, 11.3],
          [0, 11.3],
        ],
        chalk,
      ),
      17.5,
      0,
      0,
    ),
    move(
      moulding(
        11,
        15,
        [
          [0, 11.3],
          [-2, 14],
          [-5.4, 14.6],
        ],
        COPPER,
      ),
      17.5,
      0,
      0,
    ),
    windows,
    move(turret, 12.2, 0, FRONT - 1.2),
  );
}

function station(): Item {
  const doors = [-6.4, 0, 6.4].map((x) =>
    move(
      [
        archPanel(2.3, 0, 2.8, 0.04, chalk),
        archPanel(1.9, 3, 3, 0.08, LIT_WINDOW),
        shutter(1.9, 3, 0.08, tone(steel, 0.8)),
      ],
      x,
      0,
      FRONT,
    ),
  );

  return [
    graded(extrude(archOutline(10.5, -0.2, SPRING, 14), 2 * FRONT, ASHLAR), 0, 7, 0.6),
    extrude(
      [...archOutline(11, SPRING - 0.1, SPRING, 14), ...archOutline(10.4, SPRING - 0.1, SPRING, 14).reverse()],
      2 * FRONT + 1.6,
      COPPER,
    ),
    move(
      [
        greatWindow(),
        ledge(-10.4, 5.4, 10.4, 7, 0.9, IRON),
        lettering('EASTPORT CENTRAL', [0, 6.2, 0.94], 1.05, glowing(lamp, 2)),
      ],
      0,
      0,
      FRONT,
    ),
    doors,
    bothSides(wing()),
    contact(46, 15, 2, 0.5),
    standing(46, 14, 15),
    [-12.2, 12.2].map((x) => solid([x - 1.8, 0, FRONT - 1], [x + 1.8, 19, FRONT + 0.6])),
    light([0, 4.5, FRONT + 3], WARM_LIGHT, 26, 14),
  ];
}

export const STATION: Designs = { station: { build: station } };
