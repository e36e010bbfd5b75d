// What stands in the public rooms: shops, seats, gates and what the passengers left behind.

import { archPanel } from '../city/landmarks/civic.ts';
import { lettering } from '../city/lettering.ts';
import { type Designs, type Item, light, post, solid, standing } from '../city/piece.ts';
import { PROPS } from '../city/props.ts';
import { contact, DOWN, GLASS, graded, ledge, panel, patch, rod } from '../city/surfaces.ts';
import { bothSides, face, join, type Mesh, move, place, smooth, twoSided, without } from '../kit/mesh.ts';
import { bakeOcclusion } from '../kit/occlusion.ts';
import { PALETTE, type Paint, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { box, cylinder, lathe, loft, rectangle, slab } from '../kit/shapes.ts';
import { repeat } from '../kit/vector.ts';
import { BRASS, DARK_STEEL, frontAndBack, GREEN_IRON, HALF_WALL, LEFT, pipe, RIGHT, STAINLESS } from './finishes.ts';
import { lit } from './lamps.ts';

const { brick, chalk, ink, leaf, navy, red, sand, steel, teal, wood, yellow } = PALETTE;

const GOODS = [red, yellow, teal, chalk, navy, leaf, brick];
const SHOP_LIGHT = lit(0xffc078, 0.7);

/** A row of packets on a shelf at `y`, facing +Z. */
function goods(left: number, right: number, y: number, z: number): Mesh {
  const count = Math.round((right - left) / 0.24);
  const pitch = (right - left) / count;

  return join(
    repeat(count, (index) => {
      const chance = hashToUnit(left, y, index);
      const x = left + index * pitch;

      return chance < 0.15
        ? []
        : panel(
            x + 0.03,
            y,
            x + pitch - 0.03,
            y + 0.14 + chance * 0.16,
            z,
            GOODS[Math.floor(chance * 97) % GOODS.length],
          );
    }),
    panel(left, y - 0.04, right, y, z, ink),
  );
}

/** It covers a wall bay, whose line is at its origin. Its blind is drawn down to `blind` metres. */
function shop(name: string, paint: Paint, neon: number, blind: number): Item {
  const front = HALF_WALL + 0.1;
  const slats = repeat(Math.round((2.8 - blind) / 0.2), (index) => {
    const y = 2.6 - index * 0.2;

    return graded(panel(-1.45, y, 1.45, y + 0.2, front + 0.07, tone(steel, 1.3)), y, y + 0.2, 0.55);
  });
  const awning = repeat(8, (index) => {
    const [left, right] = [index * 0.4 - 1.6, index * 0.4 - 1.2];
    const cloth = index % 2 ? chalk : paint;

    return twoSided(
      join(
        [
          face(
            [
              [left, 2.62, 1],
              [right, 2.62, 1],
              [right, 2.95, front],
              [left, 2.95, front],
            ],
            cloth,
          ),
        ],
        panel(left, 2.48, right, 2.62, 1, cloth),
      ),
    );
  });

  return [
    panel(-1.5, 0.8, 1.5, 2.8, front, SHOP_LIGHT),
    [1.05, 1.55, 2.05].map((y) => goods(-1.4, 1.4, y, front + 0.02)),
    ledge(-1.6, 0, 1.6, 0.85, front + 0.14, tone(paint, 0.6)),
    [-1.52, -0.5, 0.5, 1.52].map((x) => ledge(x - 0.05, 0.85, x + 0.05, 2.8, front + 0.05, tone(paint, 0.5))),
    slats,
    awning,
    ledge(-1.6, 2.8, 1.6, 3.55, front + 0.1, tone(paint, 0.3)),
    lettering(name, [0, 3.25, front + 0.115], 0.42, lit(neon, 2.2), 2.8),
    light([0, 1.9, 1.5], `#${neon.toString(16)}`, 4, 6),
  ];
}

function ticketWindows(): Item {
  const front = HALF_WALL + 0.1;
  const hatch = [
    archPanel(0.55, 1.1, 2.1, front + 0.012, BRASS),
    archPanel(0.47, 1.15, 2.1, front + 0.024, SHOP_LIGHT),
    repeat(5, (bar) => panel(bar * 0.16 - 0.335, 1.35, bar * 0.16 - 0.305, 2.45, front + 0.036, ink)),
  ];

  return [
    graded(ledge(-1.6, 0, 1.6, 3.1, front, wood), 0, 2, 0.6),
    ledge(-1.6, 1, 1.6, 1.1, front + 0.25, tone(wood, 1.4)),
    bothSides(move(hatch, 0.78, 0, 0)),
  ];
}

/** The doors to the street, boarded up from inside, on the line of a wall. */
function streetDoors(): Item {
  const front = HALF_WALL + 0.1;
  const planks = repeat(4, (index) =>
    place(box([3, 0.26, 0.05], tone(wood, 0.9 + hashToUnit(index) * 0.6)), {
      at: [0, 0.6 + index * 0.6, front + 0.08 + (index % 2) * 0.04],
      roll: hashToUnit(index, 2) * 20 - 10,
    }),
  );

  return [
    ledge(-1.5, 0, 1.5, 3.3, front, GREEN_IRON),
    bothSides(
      panel(0.1, 0.9, 1.3, 2.5, front + 0.012, lit(0x5070c0, 0.3)),
      panel(0.1, 2.65, 1.3, 3.15, front + 0.012, lit(0x5070c0, 0.3)),
    ),
    planks,
  ];
}

function kiosk(): Item {
  const faces = repeat(8, (index) =>
    place(
      [
        panel(-0.48, 1.15, 0.48, 2.2, 1.4, index % 2 ? GLASS : SHOP_LIGHT),
        index % 2
          ? lettering('INFO', [0, 2.44, 1.5], 0.24, lit(0xffe0a0, 1.6))
          : [1.25, 1.7].map((y) => goods(-0.46, 0.46, y, 1.415)),
        panel(-0.42, 0.25, 0.42, 0.85, 1.4, tone(GREEN_IRON, 1.6)),
      ],
      { turn: index * 45 },
    ),
  );
  const paints = [
    GREEN_IRON,
    wood,
    wood,
    wood,
    GREEN_IRON,
    BRASS,
    GREEN_IRON,
    BRASS,
    BRASS,
    teal,
    teal,
    teal,
    BRASS,
    BRASS,
  ];
  const body = lathe(
    [
      [1.5, 0],
      [1.5, 0.95],
      [1.75, 1],
      [1.75, 1.08],
      [1.5, 1.08],
      [1.5, 2.25],
      [1.61, 2.28],
      [1.61, 2.6],
      [1.9, 2.68],
      [1.9, 2.76],
      [1.3, 3.2],
      [0.5, 3.5],
      [0.12, 3.9],
      [0.2, 4.1],
      [0, 4.5],
    ],
    8,
    (index) => paints[index],
    false,
  );

  return [graded(body, 0, 1.2, 0.6), faces, contact(2.2, 2.2, 0.9), post(1.55, 3.2)];
}

/** Two benches, back to back. */
function waitingSeats(): Item {
  const half = [
    slab([-1.6, 0.38, 0.1], [1.6, 0.47, 0.62], wood, 0.025),
    place(box([3.2, 0.5, 0.07], tone(wood, 1.2), 0.02), { at: [0, 0.76, 0.11], pitch: -10 }),
    [-1.55, 0, 1.55].map((x) => [
      without(slab([x - 0.04, 0, 0], [x + 0.04, 0.38, 0.55], GREEN_IRON), DOWN),
      pipe(
        [
          [x, 0.72, 0.1],
          [x, 0.7, 0.56],
          [x, 0.45, 0.6],
        ],
        0.03,
        GREEN_IRON,
      ),
    ]),
  ];

  return [frontAndBack(half), contact(3.1, 1.1, 0.35), standing(3.2, 0.95, 1.2)];
}

function suitcase(width: number, height: number, depth: number, paint: Paint): Mesh {
  return join(
    smooth(
      loft(
        [0, height].map((y) => rectangle([0, y, 0], width, depth, 0.06)),
        paint,
      ),
      50,
    ),
    bothSides(
      without(
        slab([width * 0.24, 0, -depth / 2 - 0.01], [width * 0.32, height + 0.01, depth / 2 + 0.01], tone(wood, 0.4)),
        DOWN,
        LEFT,
        RIGHT,
      ),
    ),
    without(slab([-0.09, height, -0.02], [0.09, height + 0.05, 0.02], ink), DOWN, LEFT, RIGHT),
  );
}

function luggage(): Item {
  const cases = join(
    place(suitcase(0.9, 0.3, 0.6, navy), { turn: 12 }),
    place(suitcase(0.66, 0.22, 0.45, sand), { at: [0.05, 0.3, 0], turn: -20 }),
    place(suitcase(0.5, 0.62, 0.24, red), { at: [0.8, 0, 0.25], turn: 65 }),
  );

  return [bakeOcclusion(cases), contact(1.2, 0.5, 0.3, 0.45)];
}

function trolley(): Item {
  const wheel = place(smooth(cylinder(0.2, 0.08, 6, ink)), { pitch: 90 });
  const load = join(
    slab([-1.1, 0.32, -0.55], [1.1, 0.42, 0.55], GREEN_IRON),
    move(suitcase(1.1, 0.6, 0.9, brick), -0.42, 0.42, 0),
    place(suitcase(0.8, 0.75, 0.7, teal), { at: [0.6, 0.42, 0], turn: 90 }),
    place(suitcase(0.8, 0.3, 0.55, sand), { at: [-0.35, 1.02, 0], turn: 15 }),
  );

  return [
    bakeOcclusion(load),
    bothSides(
      frontAndBack(move(wheel, 0.75, 0.2, 0.45)),
      pipe(
        [
          [1.06, 0.4, -0.5],
          [1.06, 1.45, -0.45],
          [1.06, 1.45, 0.45],
          [1.06, 0.4, 0.5],
        ],
        0.035,
        BRASS,
      ),
    ),
    contact(2, 1, 0.35),
    standing(2.2, 1.2, 1.1),
  ];
}

function lockers(): Item {
  const doors = repeat(15, (index) => {
    const [x, y] = [(index % 5) * 0.58 - 1.43, Math.floor(index / 5) * 0.66 + 0.16];
    const leaf = join(
      panel(0, 0, 0.54, 0.62, 0, tone(navy, 1.1 + 0.6 * hashToUnit(index))),
      panel(0.42, 0.24, 0.48, 0.38, 0.012, BRASS),
    );

    return hashToUnit(index, 3) < 0.2
      ? place(twoSided(leaf), { at: [x, y, 0.315], turn: -50 })
      : move(leaf, x, y, 0.315);
  });

  return [slab([-1.5, 0, -0.3], [1.5, 2.2, 0.3], ink, 0.03), doors, standing(3, 2.2, 0.6)];
}

function vendingMachine(): Item {
  return [
    graded(slab([-0.55, 0, -0.4], [0.55, 2, 0.4], red, 0.05), 0, 1.5, 0.6),
    panel(-0.46, 0.6, 0.2, 1.6, 0.412, lit(0xd8f0ff, 0.9)),
    [0.66, 0.98, 1.3].map((y) => goods(-0.44, 0.18, y, 0.424)),
    panel(-0.46, 0.2, 0.2, 0.45, 0.412, ink),
    panel(0.28, 0.9, 0.46, 1.5, 0.412, ink),
    lettering('SODA', [0, 1.78, 0.412], 0.22, lit(0xffffff, 1.4)),
    contact(1.1, 0.8, 0.3),
    standing(1.1, 2, 0.8),
  ];
}

/** It stands between two turnstiles. */
function gatePost(): Item {
  return [
    graded(slab([-0.24, 0, -0.9], [0.24, 1.05, 0.9], STAINLESS, 0.08), 0, 1, 0.55),
    patch(-0.14, -0.75, 0.14, 0.75, 1.062, ink),
    frontAndBack(
      patch(-0.1, 0.45, 0.1, 0.68, 1.074, lit(0xffc040, 1)),
      panel(-0.1, 0.66, 0.1, 0.86, 0.912, lit(0x40ff80, 1.8)),
    ),
    contact(0.45, 1.7, 0.25),
    standing(0.48, 1.05, 1.8),
  ];
}

/** The city's sandbags, with a third of their triangles. */
function sackWall(): Item {
  const sack = [
    [0.56, 0.4, 0],
    [0.72, 0.58, 0.15],
    [0.56, 0.4, 0.32],
  ].map(([width, depth, y]) => rectangle([0, y, 0], width, depth));
  const rows = [4, 3, 4].map((count, row) =>
    repeat(count, (index) => {
      const chance = hashToUnit(row, index);
      const cloth = without(loft(sack, tone(sand, 0.55 + 0.3 * chance)), DOWN);

      return place(smooth(cloth, 70), { at: [(index - (count - 1) / 2) * 0.69, row * 0.3, 0], turn: chance * 14 - 7 });
    }),
  );

  return [graded(join(rows), 0, 0.9, 0.6), contact(2.7, 0.5, 0.35), standing(2.8, 0.92, 0.55)];
}

function cot(): Item {
  return [
    slab([-0.95, 0.36, -0.36], [0.95, 0.42, 0.36], tone(leaf, 0.6)),
    slab([-0.9, 0.42, -0.24], [-0.55, 0.52, 0.24], chalk),
    place(box([1.1, 0.12, 0.76], steel, 0.05), { at: [0.3, 0.45, 0.03], turn: 6 }),
    bothSides(frontAndBack(rod([0.75, 0, 0.34], [0.75, 0.38, -0.34], 0.025, DARK_STEEL))),
    contact(1.7, 0.6, 0.3, 0.5),
    standing(1.9, 0.5, 0.72),
  ];
}

/** A duct's mouth that hangs from its origin, with its grille swung open. */
function ceilingVent(): Item {
  const grille = repeat(6, (index) =>
    twoSided(panel(-0.55, -0.14 - index * 0.17, 0.55, -0.04 - index * 0.17, 0, STAINLESS)),
  );

  return [
    slab([-0.7, -0.3, -0.7], [0.7, 0.5, 0.7], steel, 0.04),
    place(patch(-0.56, -0.56, 0.56, 0.56, 0.312, tone(ink, 0.03)), { pitch: 180 }),
    place([grille, bothSides(rod([0.55, 0, 0], [0.55, -1.02, 0], 0.025, steel))], { at: [0, -0.3, 0.6], pitch: -62 }),
  ];
}

export const FURNITURE: Designs = {
  'shop-news': { build: () => shop('NEWS', navy, 0x80b8ff, 2.2) },
  'shop-coffee': { build: () => shop('COFFEE', red, 0xff7060, 2.8) },
  'shop-flowers': { build: () => shop('FLOWERS', leaf, 0xff80c0, 1.4) },
  'ticket-windows': { build: ticketWindows },
  'street-doors': { build: streetDoors },
  kiosk: { build: kiosk, surface: 'wood' },
  'waiting-seats': { build: waitingSeats, surface: 'wood' },
  luggage: { build: luggage },
  trolley: { build: trolley, surface: 'wood' },
  suitcase: {
    build: () => [suitcase(0.7, 0.5, 0.26, teal), solid([-0.35, 0, -0.13], [0.35, 0.5, 0.13])],
    mass: 6,
    surface: 'wood',
  },
  lockers: { build: lockers, surface: 'metal' },
  'vending-machine': { build: vendingMachine, surface: 'metal' },
  'gate-post': { build: gatePost, surface: 'metal' },
  cot: { build: cot },
  'sack-wall': { build: sackWall },
  // The city's, but fixed: each kind of loose prop costs a draw in every pass, and scenery none.
  'fixed-bin': { build: PROPS.bin.build, surface: 'metal' },
  'fixed-cone': { build: PROPS.cone.build },
  'fixed-crate': { build: PROPS.crate.build, surface: 'wood' },
  'ceiling-vent': { build: ceilingVent },
};
