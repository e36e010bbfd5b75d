// The depot: a warehouse whose roof, with its water tower, is reached by two outside stairs.

import { join, type Mesh, move, place, smooth } from '../../kit/mesh.ts';
import { glowing, PALETTE, patterned, tone } from '../../kit/palette.ts';
import { lathe, slab } from '../../kit/shapes.ts';
import { repeat } from '../../kit/vector.ts';
import { flight, sideView } from '../blockout.ts';
import { shutter } from '../buildings/shop-front.ts';
import { type Dressing, pierced, STOREY, streetStorey } from '../buildings/windows.ts';
import { floor } from '../ground.ts';
import { lettering } from '../lettering.ts';
import { type Designs, type Item, light, put, solid, standing, wall } from '../piece.ts';
import { contact, graded, IRON, LAMP, ledge, NEON, patch, rod, WARM_LIGHT } from '../surfaces.ts';

const { brick, chalk, concrete, navy, red, steel, teal, yellow } = PALETTE;

const HALF = 12;
const ROOF = 7;
const PARAPET = 1;
const STAIR = { width: 3.4, run: 13, foot: -9, landing: 3.6 };
const BRICKWORK = patterned(tone(brick, 0.9), 'brick');

function facade(seed: number): Mesh {
  const dressing: Dressing = { wall: BRICKWORK, trim: concrete, accent: tone(teal, 0.6), style: 'office', seed };
  const doors = [-8, 0, 8];

  return join(
    graded(
      pierced(
        2 * HALF,
        ROOF - STOREY,
        doors.map((x) => ({ left: x - 2, bottom: 0, right: x + 2, top: 3.2 })),
        BRICKWORK,
      ),
      0,
      3,
      0.6,
    ),
    doors.map((x) => move([shutter(2, 3.2, -0.2, steel), ledge(-2.2, 3.2, 2.2, 3.5, 0.1, concrete)], x, 0, 0)),
    move(streetStorey(2 * HALF, dressing, 0), 0, ROOF - STOREY, 0),
  );
}

function parapet(left: number, right: number): Item {
  return [
    wall([left, ROOF, -0.4], [right, ROOF + PARAPET, 0], BRICKWORK),
    slab([left, ROOF + PARAPET, -0.48], [right, ROOF + PARAPET + 0.12, 0.1], concrete),
    move(contact(right - left, 0.1, 0.35, 0.5), (left + right) / 2, ROOF, -0.45),
  ];
}

/** Climbs along a wall towards +X, to a landing that opens onto the roof. */
function stair(): Item {
  const { width, run, foot, landing } = STAIR;
  const [head, end, outer] = [foot + run, foot + run + landing, width + 0.3];
  const cheek = sideView(
    [
      [0, 0],
      [0, PARAPET],
      [-run, ROOF + PARAPET],
      [-run, 0],
    ],
    0.3,
    patterned(concrete, 'stone'),
  );
  const climb = [
    flight(width, ROOF, run),
    graded(move(cheek, width / 2 + 0.15, 0, 0), 0, 4, 0.65),
    rod([width / 2 + 0.15, PARAPET + 0.08, 0], [width / 2 + 0.15, ROOF + PARAPET + 0.08, -run], 0.1, yellow),
    solid([width / 2, PARAPET, -run], [width / 2 + 0.3, ROOF + PARAPET, 0], 'ramp'),
    solid([width / 2, 0, -run], [width / 2 + 0.3, PARAPET, 0]),
  ];

  return [
    put(climb, [foot, 0, width / 2], -90),
    wall([head, 0, 0], [end, ROOF, width], patterned(concrete, 'stone')),
    wall([head, 0, width], [end + 0.3, ROOF + PARAPET, outer], patterned(tone(concrete, 0.85), 'stone')),
    wall([end, 0, 0], [end + 0.3, ROOF + PARAPET, width], patterned(tone(concrete, 0.85), 'stone')),
    lettering('< ROOF', [0.6, 2.4, outer + 0.03], 1.3, chalk),
    move(contact(run + landing, outer, 1, 0.5), (foot + end) / 2, 0, outer / 2),
    move(ledge(-0.3, 3.55, 0.3, 3.7, 0.3, LAMP), foot - 1.5, 0, 0),
    light([foot - 1, 3.4, 2.2], WARM_LIGHT, 8, 9),
    parapet(-HALF, head),
    parapet(end, HALF - 0.5),
  ];
}

function depot(): Item {
  const sides = [stair(), stair(), parapet(-HALF, HALF - 0.5), parapet(-HALF, HALF - 0.5)];
  const corner = wall([HALF - 0.5, 0, -0.5], [HALF + 0.12, ROOF + 1.4, 0.12], patterned(concrete, 'stone'));

  return [
    sides.map((side, index) => put(put([facade(index), side, corner], [0, 0, HALF]), [0, 0, 0], index * 90)),
    patch(-HALF, -HALF, HALF, HALF, ROOF, patterned(tone(concrete, 0.85), 'paving')),
    contact(2 * HALF, 2 * HALF, 1.6, 0.5),
    floor(2 * HALF, 2 * HALF, 0, ROOF),
  ];
}

function waterTower(): Item {
  const tank = lathe(
    [
      [0, 8],
      [2.2, 8.5],
      [3.2, 9.6],
      [3.2, 10.4],
      [3.2, 12.4],
      [3.2, 13.2],
      [3.45, 13.2],
      [0.3, 15],
      [0, 16],
    ],
    16,
    (band) => (band === 3 ? red : band >= 5 ? tone(navy, 0.9) : chalk),
    false,
  );
  const name = [...'EASTPORT'].map((letter, index) =>
    place(lettering(letter, [0, 11.4, 3.22], 1.2, chalk), { turn: (index - 3.5) * 14.5 }),
  );
  const side = [
    rod([2.4, 0, 2.4], [2, 9.6, 2], 0.17, IRON),
    [3.2, 6.3].map((y) => [
      rod([-2.25, y, 2.25], [2.25, y, 2.25], 0.08),
      [-1, 1].map((way) => rod([way * 2.25, y, 2.25], [-way * 2.1, y + 3.1, 2.1], 0.038)),
    ]),
    put(
      [slab([-0.35, 0, -0.35], [0.35, 0.4, 0.35], concrete, 0.05), contact(0.6, 0.6, 0.5), standing(0.4, 8, 0.4)],
      [2.4, 0, 2.4],
    ),
  ];

  return [
    smooth(tank, 30),
    name,
    repeat(4, (index) => put(side, [0, 0, 0], index * 90)),
    slab([-0.12, 16, -0.12], [0.12, 16.3, 0.12], NEON),
  ];
}

function roofSign(): Item {
  return [
    lettering('DEPOT', [0, 4, 0.12], 2.4, glowing(NEON, 2.5)),
    place(lettering('DEPOT', [0, 4, 0], 2.4, IRON), { scale: [1, 1, -1] }),
    [3, 5].map((y) => rod([-4.2, y, 0.04], [4.2, y, 0.04], 0.05)),
    [-4, 0, 4].map((x) => rod([x, 0, -0.05], [x, 5.1, -0.05], 0.08)),
  ];
}

export const DEPOT: Designs = {
  depot: { build: depot },
  'water-tower': { build: waterTower, surface: 'metal' },
  'depot-sign': { build: roofSign },
};
