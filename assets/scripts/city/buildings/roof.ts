// Cornices, roofs and the things that stand on them.

import { face, join, type Mesh, move, place, smooth, without } from '../../kit/mesh.ts';
import { PALETTE, type Paint, patterned, tone } from '../../kit/palette.ts';
import { hashToUnit } from '../../kit/patterns.ts';
import { extrude, lathe, loft, rectangle, slab } from '../../kit/shapes.ts';
import { type Point2, repeat } from '../../kit/vector.ts';
import { DOWN, GLASS, graded, IRON, LIT_WINDOW, panel, rod } from '../surfaces.ts';
import type { Dressing } from './windows.ts';

const { asphalt, brick, concrete, ink, steel, wood } = PALETTE;

export type RoofKind = 'flat' | 'tank' | 'mansard' | 'gable';

/** Runs a profile of `[how far out, y]` points round a rectangle. */
export function moulding(width: number, depth: number, profile: Point2[], paint: Paint): Mesh {
  return loft(
    profile.map(([out, y]) => rectangle([0, y, 0], width + 2 * out, depth + 2 * out)),
    paint,
    false,
  );
}

export function waterTank(legHeight: number): Mesh {
  const tank = lathe(
    [
      [1.4, 0],
      [1.38, 1.2],
      [1.38, 1.32],
      [1.35, 2.5],
      [1.55, 2.5],
      [0, 3.5],
    ],
    10,
    (band, side) => (band === 0 || band === 2 ? tone(wood, side % 2 ? 0.7 : 0.9) : IRON),
  );
  const legs = [0, 90, 180, 270].map((turn) =>
    place([rod([1, 0, 1], [0.9, legHeight, 0.9], 0.09), rod([1, 0, 1], [-0.9, legHeight, 0.9], 0.035)], { turn }),
  );

  return join(move(tank, 0, legHeight, 0), legs);
}

export function airHandler(): Mesh {
  return join(
    graded(without(slab([-1, 0, -0.6], [1, 1.1, 0.6], tone(steel, 1.3), 0.06), DOWN), 0, 1, 0.55),
    [-0.48, 0.48].map((x) =>
      move(
        smooth(
          lathe(
            [
              [0.4, 0],
              [0.4, 0.12],
              [0.33, 0.12],
              [0, 0.04],
            ],
            8,
            (band) => (band === 2 ? ink : steel),
            false,
          ),
        ),
        x,
        1.1,
        0,
      ),
    ),
    repeat(4, (slat) => panel(-0.8, 0.25 + slat * 0.18, 0.8, 0.34 + slat * 0.18, 0.615, ink)),
  );
}

function vent(): Mesh {
  return lathe(
    [
      [0.5, 0],
      [0.5, 1.8],
      [0.9, 1.8],
      [0, 2.4],
    ],
    6,
    steel,
    false,
  );
}

function aerial(): Mesh {
  return join(
    rod([0, 0, 0], [0, 4.5, 0], 0.039),
    repeat(3, (bar) => rod([bar * 0.15 - 0.8, 3.2 + bar * 0.5, 0], [0.8 - bar * 0.15, 3.2 + bar * 0.5, 0], 0.03)),
  );
}

function chimney(height: number): Mesh {
  return join(
    without(slab([-0.4, 0, -0.8], [0.4, height, 0.8], patterned(brick, 'brick')), DOWN),
    slab([-0.48, height, -0.88], [0.48, height + 0.15, 0.88], concrete),
    [-0.4, 0.4].map((z) => rod([0, height, z], [0, height + 0.7, z], 0.15, tone(brick, 1.2))),
  );
}

function mansard(width: number, depth: number, { trim, accent, seed }: Dressing): Mesh {
  const slate = patterned(tone(accent, 0.6), 'brick');
  const dormer = (random: number): Mesh =>
    join(
      extrude(
        [
          [-0.7, 0],
          [0.7, 0],
          [0.7, 1.5],
          [0, 2],
          [-0.7, 1.5],
        ],
        1.4,
        trim,
      ),
      panel(-0.45, 0.3, 0.45, 1.4, 0.73, random < 0.3 ? LIT_WINDOW : GLASS),
    );

  return join(
    graded(
      moulding(
        width,
        depth,
        [
          [-0.3, 0.1],
          [-1.4, 3],
          [-4, 3.8],
        ],
        slate,
      ),
      0,
      3,
      0.7,
    ),
    [face(rectangle([0, 3.8, 0], width - 8, depth - 8), slate)],
    repeat(width / 3, (bay) => move(dormer(hashToUnit(seed, bay)), (bay + 0.5) * 3 - width / 2, 0.7, depth / 2 - 1.1)),
    [-1, 1].map((side) => move(chimney(4.6), side * (width / 2 - 1), 0, side * 2)),
  );
}

/** A stepped false front with a round window. */
function gable(width: number, depth: number, { wall, trim }: Dressing): Mesh {
  const steps = repeat(3, (step) => {
    const half = width * (0.4 - step * 0.13);

    return [
      slab([-half, step * 0.9, -0.45], [half, step * 0.9 + 0.76, 0], wall),
      slab([-half - 0.12, step * 0.9 + 0.76, -0.55], [half + 0.12, step * 0.9 + 0.9, 0.12], trim),
    ];
  });
  const eye = place(
    lathe(
      [
        [0.55, 0],
        [0.5, 0.16],
        [0.38, 0.16],
        [0, 0.14],
      ],
      10,
      (band) => (band === 2 ? GLASS : trim),
      false,
    ),
    { at: [0, 1, 0], pitch: 90 },
  );

  return move([steps, eye], 0, 0.9, depth / 2 - 0.05);
}

/** Stands on y = 0, which is the top of the walls. */
export function roof(width: number, depth: number, kind: RoofKind, dressing: Dressing): Mesh {
  const { trim, wall, seed } = dressing;
  // Neighbours' cornices overlap at the corners, so each has its own size and no two share a plane.
  const [top, out] = [0.9 + seed * 0.0013, 0.4 + seed * 0.0013];
  const cornice = moulding(
    width,
    depth,
    [
      [0, 0],
      [out - 0.3, 0.3],
      [out, 0.62],
      [out, top],
      [-0.36, top],
      [-0.36, 0.2],
    ],
    trim,
  );
  const base = join(graded(cornice, 0, 0.7, 0.55), [face(rectangle([0, 0.2, 0], width - 0.72, depth - 0.72), asphalt)]);
  if (kind === 'mansard') return join(base, mansard(width, depth, dressing));

  const side = seed % 2 ? 1 : -1;
  const stairHead = join(
    without(slab([-1.3, 0, -1.6], [1.3, 2.7, 1.6], wall), DOWN),
    slab([-1.45, 2.7, -1.75], [1.45, 2.85, 1.75], trim),
  );

  return join(
    base,
    move(stairHead, side * (width / 2 - 2.4), 0.2, -2),
    move(aerial(), side * (width / 2 - 1.5), 0.2, depth / 2 - 2),
    move(
      kind === 'tank' ? waterTank(2.2) : kind === 'gable' ? chimney(2.4) : vent(),
      -side * (width / 2 - 2.6),
      0.2,
      depth / 2 - 3.4,
    ),
    kind === 'gable' ? gable(width, depth, dressing) : [],
  );
}
