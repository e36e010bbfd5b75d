// Trees, planters and weeds.

import { darken, face, join, type Mesh, move, place, repaint, twoSided, warp, without } from '../kit/mesh.ts';
import { blend, PALETTE, type Paint, patterned, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { ball, slab, tube } from '../kit/shapes.ts';
import { add, type Point, repeat, times } from '../kit/vector.ts';
import { type Designs, type Item, standing } from './piece.ts';
import { contact, DOWN, graded, PAINT_LIFT, patch } from './surfaces.ts';

const { brick, concrete, leaf, wood, yellow } = PALETTE;

/** A faceted, uneven ball. */
export function lump(radius: number, sides: number, paint: Paint, seed: number): Mesh {
  const triangles = ball(1, sides, paint).flatMap(({ corners }) =>
    repeat(corners.length - 2, (index) =>
      face([corners[0].position, corners[index + 1].position, corners[index + 2].position], paint),
    ),
  );
  const rough = warp(triangles, (point) => times(point, radius * (0.82 + hashToUnit(seed, ...point) * 0.36)));

  return repaint(rough, (_, index) => tone(paint, 0.88 + Math.round(hashToUnit(seed, index) * 3) * 0.08));
}

function tree(foliage: Paint, seed: number): Item {
  const bark = tone(wood, 0.55);
  const fork: Point = [0.08, 2.5, 0];
  const boughs = repeat(5, (index): Point => {
    const angle = index * 1.26 + seed;

    return [Math.sin(angle) * 1.35, 3.9 + hashToUnit(seed, index) * 1.1, Math.cos(angle) * 1.35];
  });
  const crown = join(
    boughs.map((at, index) =>
      place(lump(1 + hashToUnit(index, seed) * 0.35, 6, foliage, seed + index), {
        at,
        scale: [1, 0.8, 1],
        pitch: index * 9,
        turn: index * 50,
      }),
    ),
    move(lump(1.45, 7, blend(foliage, yellow, 0.12), seed), 0, 5.5, 0),
  );

  return [
    tube([[0, 0, 0], [0, 0.35, 0], fork, [0, 4.6, 0]], [0.3, 0.19, 0.15, 0.06], 5, bark, false),
    boughs.map((at) => tube([fork, add(at, [0, -0.3, 0])], [0.1, 0.05], 3, bark, false)),
    darken(graded(crown, 3, 6.5, 0.55, 1.25), (_, normal) => 0.9 + normal[1] * 0.1),
    patch(-0.6, -0.6, 0.6, 0.6, PAINT_LIFT + 0.006, tone(wood, 0.3)),
    contact(0.5, 0.5, 1.6, 0.4),
    standing(0.36, 3, 0.36),
  ];
}

function planter(): Item {
  const bushes = repeat(4, (index) =>
    place(lump(0.58, 6, tone(leaf, 0.9), index), {
      at: [index * 0.8 - 1.2, 0.85, 0],
      scale: [1, 0.7, 0.8],
      turn: (index % 2) * 180,
    }),
  );

  return [
    graded(without(slab([-1.8, 0, -0.6], [1.8, 0.65, 0.6], patterned(brick, 'brick')), DOWN), 0, 0.6, 0.6),
    slab([-1.88, 0.65, -0.68], [1.88, 0.78, 0.68], concrete, 0.03),
    graded(join(bushes), 0.7, 1.3, 0.5, 1.1),
    contact(3.6, 1.2, 0.6),
    standing(3.7, 0.8, 1.3),
  ];
}

function weeds(): Item {
  const blades = repeat(14, (index) => {
    const height = 0.25 + hashToUnit(index) * 0.35;
    const blade = [
      face(
        [
          [-0.04, 0, 0],
          [0.04, 0, 0],
          [0, height, 0.15],
        ],
        blend(leaf, yellow, hashToUnit(index, 1) * 0.4),
      ),
    ];

    return place(twoSided(blade), {
      at: [(index % 3) * 0.45 - 0.5 + hashToUnit(index, 2) * 0.15, 0, hashToUnit(index, 3) * 0.15],
      turn: index * 77,
    });
  });

  return graded(join(blades), 0, 0.4, 0.5);
}

export const GREENERY: Designs = {
  tree: { build: () => tree(leaf, 1), surface: 'wood' },
  'tree-autumn': { build: () => tree(blend(yellow, leaf, 0.3), 8), surface: 'wood' },
  planter: { build: planter },
  weeds: { build: weeds },
};
