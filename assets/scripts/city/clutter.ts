// Things left lying about: skips, containers, rubbish and rubble.

import { bothSides, join, move, place, without } from '../kit/mesh.ts';
import { bakeOcclusion } from '../kit/occlusion.ts';
import { blend, glossy, glowing, PALETTE, type Paint, paint, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { box, lathe, loft, slab } from '../kit/shapes.ts';
import { type Point, type Point2, repeat } from '../kit/vector.ts';
import { sideView } from './blockout.ts';
import { airHandler } from './buildings/roof.ts';
import { lump } from './greenery.ts';
import { lettering } from './lettering.ts';
import { type Designs, type Item, light, post, standing } from './piece.ts';
import { contact, DOWN, GLASS, graded, IRON, panel, patch, rod } from './surfaces.ts';

const { brick, chalk, concrete, ink, leaf, navy, sand, steel, wood, yellow } = PALETTE;

function skip(): Item {
  const body = tone(blend(leaf, PALETTE.teal, 0.6), 0.8);
  const mesh = join(
    sideView(
      [
        [-0.55, 0.15],
        [0.45, 0.15],
        [0.6, 0.8],
        [0.6, 1.1],
        [-0.55, 1.3],
      ],
      2,
      body,
    ),
    slab([-1.06, 1, 0.55], [1.06, 1.1, 0.66], tone(body, 1.3)),
    bothSides(
      place(box([0.95, 0.07, 1.25], ink, 0.02), { at: [0.5, 1.25, 0.02], pitch: 10 }),
      slab([1, 0.7, -0.4], [1.1, 0.85, 0.4], body),
      slab([0.7, 0, -0.45], [0.85, 0.15, 0.4], ink),
    ),
  );

  return [bakeOcclusion(mesh), contact(1.9, 1, 0.6), standing(2.1, 1.25, 1.2)];
}

function container(color: Paint): Item {
  const ribs = repeat(33, (index): Point2 => [index * 0.18 - 2.88, index % 4 < 2 ? 1.18 : 1.12]);
  const side = loft(
    [0.1, 2.5].map((y) => ribs.map(([x, z]): Point => [x, y, z])),
    color,
    false,
  ).slice(0, -1);
  const frame = tone(color, 0.7);
  const half = join(
    side,
    [0, 2.45].map((y) => slab([-2.85, y, 1.05], [2.85, y + 0.15, 1.2], frame)),
    [-3, 2.85].map((x) => slab([x, 0, 1.05], [x + 0.15, 2.6, 1.2], frame)),
    place(
      [
        panel(-1.05, 0, 1.05, 2.58, 0, color),
        [-0.7, -0.2, 0.2, 0.7].map((x) => rod([x, 0.1, 0.04], [x, 2.5, 0.04], 0.03, steel)),
      ],
      { at: [2.94, 0, 0], turn: 90 },
    ),
    lettering('NORDLINE', [0, 1.6, 1.2], 0.55, tone(chalk, 0.85)),
  );

  return [
    graded(join(half, place(half, { turn: 180 }), patch(-2.94, -1.05, 2.94, 1.05, 2.58, color)), 0, 2.4, 0.65),
    contact(6, 2.4, 0.9),
    standing(6, 2.6, 2.4),
  ];
}

function rubbish(): Item {
  const bags = repeat(3, (index) =>
    place(lump(0.4, 5, glossy(index === 2 ? navy : ink, 0.4), index), {
      at: [index * 0.42 - 0.6, 0.24, (index % 2) * 0.35],
      turn: index * 60,
    }),
  );

  return [
    bags,
    place(without(box([0.55, 0.4, 0.45], blend(wood, sand, 0.5)), DOWN), { at: [0.85, 0.2, 0], turn: 25 }),
    contact(1.6, 0.5, 0.5),
  ];
}

function rubble(): Item {
  const chunks = repeat(11, (index) => {
    const size = 0.14 + hashToUnit(index) * 0.3;
    const at: Point = [(hashToUnit(index, 1) - 0.5) * 2.6, size * 0.15, (hashToUnit(index, 2) - 0.5) * 1.8];

    return place(without(box([size * 1.5, size * 0.6, size], index % 3 ? tone(concrete, 0.8) : brick), DOWN), {
      at,
      turn: index * 67,
      roll: hashToUnit(index, 3) * 30,
    });
  });

  return [chunks, contact(1.2, 0.8, 1, 0.3)];
}

/** Papers and leaves. Each is tilted, so that none shares a plane with the ground or another. */
function litter(): Item {
  return repeat(12, (index) => {
    const [size, color] = index < 4 ? [0.12, tone(chalk, 0.6)] : [0.06, blend(yellow, brick, hashToUnit(index))];
    const at: Point = [(hashToUnit(index, 5) - 0.5) * 5, 0.03, (hashToUnit(index, 6) - 0.5) * 4];

    return place(patch(-size, -size * 1.3, size, size * 1.3, 0, color), { at, turn: index * 53, roll: 4 });
  });
}

function pallets(): Item {
  const pallet = join(
    [-0.5, 0, 0.5].map((x) => without(slab([x - 0.05, 0, -0.5], [x + 0.05, 0.12, 0.5], tone(wood, 0.7)), DOWN)),
    repeat(4, (plank) =>
      without(slab([-0.6, 0.12, plank * 0.27 - 0.5], [0.6, 0.16, plank * 0.27 - 0.31], blend(wood, sand, 0.4)), DOWN),
    ),
  );

  return [
    repeat(3, (level) => place(pallet, { at: [0, level * 0.16, 0], turn: level * 9 - 9 })),
    contact(1.1, 0.9, 0.4),
    standing(1.2, 0.48, 1),
  ];
}

function brazier(): Item {
  const drum = lathe(
    [
      [0.3, 0],
      [0.3, 0.3],
      [0.32, 0.33],
      [0.3, 0.36],
      [0.31, 0.9],
      [0.26, 0.9],
      [0, 0.75],
    ],
    8,
    (band) => (band === 5 ? glowing(paint(0xff9a3c), 5) : blend(IRON, brick, 0.3)),
    false,
  );
  const embers = repeat(3, (index) =>
    place(box([0.07, 0.5, 0.07], glowing(paint(0xff7030), 2)), { at: [0, 0.92, 0], turn: index * 120, pitch: 30 }),
  );

  return [drum, embers, contact(0.5, 0.5, 0.6), post(0.32, 0.9), light([0, 1.4, 0], '#ff9040', 7, 7)];
}

function skylight(): Item {
  const panes = move(
    sideView(
      [
        [-0.9, 0],
        [0.9, 0],
        [0, 0.5],
      ],
      3.4,
      tone(GLASS, 2),
    ),
    0,
    0.4,
    0,
  );
  const bars = repeat(5, (bar) =>
    move(
      sideView(
        [
          [-0.97, 0],
          [0.97, 0],
          [0, 0.56],
        ],
        0.09,
        IRON,
      ),
      bar * 0.85 - 1.7,
      0.4,
      0,
    ),
  );

  return [
    graded(without(slab([-1.85, 0, -1.05], [1.85, 0.4, 1.05], concrete), DOWN), 0, 0.4, 0.55),
    panes,
    bars,
    contact(3.7, 2.1, 0.6),
    standing(3.7, 0.7, 2.1),
  ];
}

export const CLUTTER: Designs = {
  skip: { build: skip, surface: 'metal' },
  'container-red': { build: () => container(brick), surface: 'metal' },
  'container-blue': { build: () => container(tone(navy, 1.3)), surface: 'metal' },
  'air-handler': {
    build: () => [airHandler(), contact(2, 1.2, 0.6), standing(2, 1.15, 1.2)],
    surface: 'metal',
  },
  skylight: { build: skylight, surface: 'metal' },
  rubbish: { build: rubbish },
  rubble: { build: rubble },
  litter: { build: litter },
  pallets: { build: pallets, surface: 'wood' },
  brazier: { build: brazier, surface: 'metal' },
};
