// Plain shapes for blocking out a level, with stairs and a platform.

import { darken, join, type Mesh, move, place, without } from '../kit/mesh.ts';
import { PALETTE, type Paint, patterned, tone } from '../kit/palette.ts';
import { box, extrude, slab } from '../kit/shapes.ts';
import { type Point2, repeat } from '../kit/vector.ts';
import { type Designs, group, type Item, type Piece, put, solid, standing } from './piece.ts';
import { DOWN, graded, IRON, patch, rod } from './surfaces.ts';

const STEP_RISE = 0.2;

/** Extrudes a side view, whose points are `[z, y]`, to a width along x. */
export function sideView(outline: Point2[], width: number, paint: Paint): Mesh {
  return place(extrude(outline, width, paint), { turn: -90 });
}

/** A flight that starts at z = 0 and climbs towards -Z, with a ramp for a collider. */
export function flight(width: number, rise: number, run: number): Piece {
  const count = Math.round(rise / STEP_RISE);
  const [half, tread, riser] = [width / 2, run / count, rise / count];
  const steps = repeat(count, (step) => {
    const [front, top] = [-step * tread, (step + 1) * riser];
    const block = without(slab([-half, top - riser, -run], [half, top, front], PALETTE.concrete), DOWN);

    return join(
      darken(block, ([, y], normal) => (normal[2] > 0.9 && y < top - 0.01 ? 0.3 : 0.9)),
      patch(-half, front - 0.07, half, front, top + 0.008, tone(PALETTE.yellow, 0.8)),
    );
  });

  return group(steps, solid([-half, 0, -run], [half, rise, 0], 'ramp'));
}

function stairs(): Item {
  const rails = [-1.45, 1.45].map((x) => [
    rod([x, 1.1, -0.15], [x, 2.95, -3.85], 0.04),
    repeat(3, (index) =>
      rod([x, 0.1 + index * 0.925, -0.15 - index * 1.85], [x, 1.1 + index * 0.925, -0.15 - index * 1.85], 0.03),
    ),
  ]);

  return put([flight(3, 2, 4), rails], [0, 0, -2], 180);
}

function platform(): Item {
  const stripes = repeat(10, (index) =>
    patch(index * 0.28 - 1.4, 1.15, index * 0.28 - 1.12, 1.4, 0.31, index % 2 ? PALETTE.ink : PALETTE.yellow),
  );

  return [
    move(box([3, 0.3, 3], patterned(PALETTE.steel, 'grit'), 0.05), 0, 0.15, 0),
    [0, 180].map((turn) => place(stripes, { turn })),
    [0, 90].map((turn) => place(box([3.06, 0.1, 2.2], IRON), { at: [0, 0.14 + turn / 9000, 0], turn })),
    standing(3, 0.3, 3),
  ];
}

export const BLOCKOUT: Designs = {
  block: { build: () => [graded(move(box([1, 1, 1], PALETTE.chalk), 0, 0.5, 0), 0, 1, 0.62, 0.85), standing(1, 1, 1)] },
  ramp: {
    build: () => [
      graded(
        sideView(
          [
            [-0.5, 0],
            [0.5, 0],
            [0.5, 1],
          ],
          1,
          PALETTE.chalk,
        ),
        0,
        1,
        0.62,
        0.85,
      ),
      put(solid([-0.5, 0, -0.5], [0.5, 1, 0.5], 'ramp'), [0, 0, 0], 180),
    ],
  },
  barrier: { build: () => standing(1, 1, 1) },
  stairs: { build: stairs },
  platform: { build: platform, surface: 'metal' },
};
