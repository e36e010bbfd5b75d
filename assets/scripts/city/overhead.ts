// Things strung across a street, along x: cables, bunting, washing and lights.

import { face, join, move, place, twoSided } from '../kit/mesh.ts';
import { PALETTE } from '../kit/palette.ts';
import { extrude, lathe, tube } from '../kit/shapes.ts';
import { type Point, type Point2, repeat } from '../kit/vector.ts';
import type { Designs, Item } from './piece.ts';
import { LAMP } from './surfaces.ts';

const { chalk, ink, navy, red, steel, teal, wood, yellow } = PALETTE;

/** A line that hangs across a span, with its ends at the origin's height. */
function sag(span: number, drop: number, count: number): Point[] {
  return repeat(count + 1, (index): Point => {
    const share = (2 * index) / count - 1;

    return [(share * span) / 2, drop * (share * share - 1), 0];
  });
}

function bunting(): Item {
  const points = sag(22, 1.3, 28);
  const flags = points.slice(1, -2).map(([x, y], index) => {
    const next = points[index + 2][1];

    return face(
      [
        [x + 0.39, y - 0.62, 0.1],
        [x + 0.66, next, 0],
        [x + 0.12, y, 0],
      ],
      [red, chalk, teal, yellow][index % 4],
    );
  });

  return [tube(sag(22, 1.3, 10), 0.02, 3, ink, false), twoSided(flags)];
}

const SHIRT: Point2[] = [
  [-0.22, -0.7],
  [0.22, -0.7],
  [0.22, -0.25],
  [0.42, -0.3],
  [0.3, 0],
  [-0.3, 0],
  [-0.42, -0.3],
  [-0.22, -0.25],
];
const TROUSERS: Point2[] = [
  [-0.25, -1],
  [-0.07, -1],
  [0, -0.3],
  [0.07, -1],
  [0.25, -1],
  [0.2, 0],
  [-0.2, 0],
];

function washing(): Item {
  const clothes = sag(6, 0.4, 7)
    .slice(1, -2)
    .map(([x, y], index) =>
      move(
        extrude(index % 2 ? SHIRT : TROUSERS, 0.01, [navy, red, steel, chalk, wood][index]).filter(
          (each) => each.corners[0].normal[2] > 0.9,
        ),
        x + 0.4,
        y,
        0,
      ),
    );

  return [tube(sag(6, 0.4, 6), 0.015, 3, ink, false), twoSided(join(clothes))];
}

function festoon(): Item {
  const bulb = lathe(
    [
      [0, -0.14],
      [0.055, -0.09],
      [0, 0],
    ],
    4,
    LAMP,
    false,
  );

  return [
    tube(sag(16, 1, 8), 0.012, 3, ink, false),
    sag(16, 1, 12)
      .slice(1, -1)
      .map((at) => place(bulb, { at })),
  ];
}

export const OVERHEAD: Designs = {
  cables: {
    build: () =>
      repeat(3, (index) => move(tube(sag(16, 0.7 + index * 0.35, 8), 0.014, 3, ink, false), 0, 0, index * 0.3)),
  },
  bunting: { build: bunting },
  washing: { build: washing },
  festoon: { build: festoon },
};
