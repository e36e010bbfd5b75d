// What lies beyond the level: plain blocks nearby, towers and hills far off, and ground to the horizon.

import { join, type Mesh, move, place, without } from '../kit/mesh.ts';
import { blend, PALETTE, type Paint, paint, patterned, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { lathe, loft, ring, slab } from '../kit/shapes.ts';
import { DEGREE, type Point, repeat } from '../kit/vector.ts';
import { moulding, waterTank } from './buildings/roof.ts';
import type { Designs, Item } from './piece.ts';
import { DOWN, graded, LIT_WINDOW, NEON, panel, rod, smudge } from './surfaces.ts';

const { asphalt, brick, chalk, concrete, ink, navy, sand, steel, teal } = PALETTE;

const HORIZON = 700;
const TOWER_COUNT = 66;

const shell = (half: number, bottom: number, top: number, paint: Paint): Mesh =>
  without(slab([-half, bottom, -half], [half, top, half], paint), DOWN);

/** A cheap building, 18 m square and blind at the back, to stand behind the wall. */
function backdrop(storeys: number, wall: Paint): Item {
  const height = storeys * 3.2 + 1;
  const trim = tone(concrete, 0.7);
  const sides = [0, 1, 3].map((side) =>
    place(
      repeat(storeys, (row) =>
        repeat(row === 0 ? 0 : 5, (bay) =>
          panel(
            bay * 3.4 - 7.5,
            row * 3.2 + 1.5,
            bay * 3.4 - 6.1,
            row * 3.2 + 3.2,
            9.06,
            hashToUnit(side, row, bay, storeys) < 0.2 ? LIT_WINDOW : tone(navy, 0.35),
          ),
        ),
      ),
      { turn: side * 90 },
    ),
  );

  return [
    graded(shell(9, -0.2, height, wall), 0, height, 0.65),
    sides,
    slab([-9.4, height, -9.4], [9.4, height + 0.7, 9.4], trim),
    [4, height - 3.3].map((y) =>
      moulding(
        18,
        18,
        [
          [0, y],
          [0.25, y + 0.1],
          [0.25, y + 0.4],
        ],
        trim,
      ),
    ),
    move(storeys % 2 ? waterTank(2) : shell(2.5, 0, 3, wall), 4, height + 0.7, 3),
  ];
}

/** Windows are on the two sides that can be seen from the middle of the ring. */
function tower(seed: number, height: number): Mesh {
  const half = 9 + hashToUnit(seed, 1) * 7;
  const paint = tone(blend([navy, steel, teal, concrete, brick][seed % 5], navy, 0.55), 0.6);
  const shoulder = height * (0.68 + hashToUnit(seed, 2) * 0.25);

  const bands = repeat(Math.floor(shoulder / 7) - 1, (row) => {
    const [y, x] = [row * 7 + 9, Math.floor(hashToUnit(seed, row) * 5) * half * 0.32 - half * 0.8];

    return [
      panel(1.5 - half, y, half - 1.5, y + 2.6, half + 0.4, tone(paint, 0.5)),
      hashToUnit(row, seed) < 0.5 ? panel(x, y + 0.3, x + half * 0.3, y + 2.3, half + 0.9, LIT_WINDOW) : [],
    ];
  });
  const crowns = [
    shell(half * 0.7, shoulder, height, paint),
    join(
      shell(half * 0.75, shoulder, height, paint),
      rod([0, height, 0], [0, height + 16, 0], 0.45, ink),
      move(shell(0.7, 0, 1.4, NEON), 0, height + 16, 0),
    ),
    join(
      shell(half * 0.8, shoulder, height - 4, paint),
      lathe(
        [
          [half * 0.9, height - 4],
          [0, height + 10],
        ],
        4,
        tone(teal, 0.7),
        false,
      ),
    ),
    move(shell(half * 0.4, shoulder, shoulder + 5, paint), half * 0.4, 0, 0),
  ];

  return join(shell(half, -1, shoulder, paint), bands, place(bands, { turn: -90 }), crowns[seed % 4]);
}

function radioTower(): Mesh {
  return lathe(
    [
      [9, 0],
      [4, 40],
      [2.8, 112],
      [11, 120],
      [12, 125],
      [12, 127],
      [7, 132],
      [2, 135],
      [1.4, 155],
      [0.5, 156],
      [0.3, 185],
    ],
    10,
    (band) => (band === 4 ? LIT_WINDOW : band === 9 ? NEON : tone(chalk, 0.5)),
    false,
  );
}

/** A column of smoke that leans with the wind, made of soft discs that face +Z. */
function smoke(): Item {
  const soot = paint(0x241c26, { veil: true });

  return repeat(22, (index) => {
    const at: Point = [
      index ** 2 * 0.075 + (hashToUnit(index) - 0.5) * index * 0.5,
      index * 2 + index ** 2 * 0.07,
      index * 0.1,
    ];

    return place(place(smudge(3.5 + index * 0.75, 0.9 - index * 0.035, soot), { turn: index * 17 }), {
      at,
      pitch: 90,
    });
  });
}

function skyline(): Item {
  const towers = repeat(TOWER_COUNT, (index) => {
    const bearing = (index * 360) / TOWER_COUNT + hashToUnit(index, 7) * 3;
    const distance = 175 + (index % 3) * 60 + hashToUnit(index, 8) * 30;
    // Nothing rises much above 14 degrees from the level's edge, so no tower hides the low sun.
    const height = (distance - 85) * (0.2 + hashToUnit(index, 9) ** 2 * 0.22) + 12;
    const at: Point = [Math.sin(bearing * DEGREE) * distance, 0, Math.cos(bearing * DEGREE) * distance];

    return place(tower(index, height), { at, turn: Math.floor(bearing / 90) * 90 + 270 });
  });
  const ridge = ring([0, 0, 0], HORIZON, HORIZON, 48).map(
    ([x, , z], index): Point => [x, 25 + hashToUnit(index) * 55, z],
  );

  return [
    towers,
    move(radioTower(), -42, 0, 330),
    lathe(
      [
        [HORIZON, -0.25],
        [0, -0.25],
      ],
      12,
      asphalt,
      false,
    ),
    loft([ridge, ring([0, -1, 0], HORIZON * 0.75, HORIZON * 0.75, 48)], tone(navy, 0.6), false),
  ];
}

export const SKYLINE: Designs = {
  skyline: { build: skyline },
  smoke: { build: smoke },
  'backdrop-low': { build: () => backdrop(4, patterned(tone(brick, 0.6), 'brick')) },
  'backdrop-mid': { build: () => backdrop(5, patterned(tone(sand, 0.45), 'stone')) },
  'backdrop-tall': { build: () => backdrop(8, patterned(tone(steel, 0.7), 'stone')) },
};
