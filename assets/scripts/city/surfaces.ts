// The city's shared finishes, and the flat shapes that dress walls and floors.

import { darken, face, join, type Mesh, mapCorners, twoSided, without } from '../kit/mesh.ts';
import { blend, glossy, glowing, PALETTE, type Paint, paint, patterned, tone } from '../kit/palette.ts';
import { lathe, loft, rectangle, slab, tube } from '../kit/shapes.ts';
import { type Point, repeat } from '../kit/vector.ts';

export const DOWN: Point = [0, -1, 0];
export const UP: Point = [0, 1, 0];
export const BACK: Point = [0, 0, -1];

/** The height of every pavement above the road. */
export const KERB = 0.12;

/** A light seen through glass. Its own colour is dark, so that sunlight does not bleach it. */
export const interior = (hex: number, strength: number): Paint => glowing(tone(paint(hex), 0.125), strength * 8);

export const ROAD = patterned(blend(PALETTE.asphalt, PALETTE.concrete, 0.2), 'grit');
export const IRON = blend(PALETTE.ink, PALETTE.teal, 0.12);
export const GLASS = glossy(blend(PALETTE.ink, PALETTE.navy, 0.55), 0.28);
export const LAMP = glowing(paint(0xffb45e), 3.2);
export const LIT_WINDOW = interior(0xffae55, 0.9);
export const DIM_WINDOW = interior(0xf0a865, 0.36);
export const NEON = glowing(paint(0xff4a5a), 3.5);
export const OLIVE = tone(blend(PALETTE.leaf, PALETTE.wood, 0.4), 0.6);
export const VEIL = paint(0x06070d, { veil: true });

export const WARM_LIGHT = '#ffc98a';

/** Stains float above road paint, which floats above the road, by enough for the depth buffer to tell them apart. */
export const PAINT_LIFT = 0.012;
export const STAIN_LIFT = 0.028;

/** An upright rectangle that faces +Z. */
export function panel(left: number, bottom: number, right: number, top: number, z: number, paint: Paint): Mesh {
  return [
    face(
      [
        [left, bottom, z],
        [right, bottom, z],
        [right, top, z],
        [left, top, z],
      ],
      paint,
    ),
  ];
}

/** A level rectangle that faces up. */
export function patch(left: number, far: number, right: number, near: number, y: number, paint: Paint): Mesh {
  return [
    face(
      [
        [left, y, near],
        [right, y, near],
        [right, y, far],
        [left, y, far],
      ],
      paint,
    ),
  ];
}

/** A box that stands `depth` proud of a wall at z = 0. */
export function ledge(left: number, bottom: number, right: number, top: number, depth: number, paint: Paint): Mesh {
  const open = without(slab([left, bottom, 0], [right, top, depth], paint), BACK);

  return darken(open, ([, , z]) => (z < depth / 2 ? 0.75 : 1));
}

/** A ledge too thin for its ends to be missed. */
export function sill(left: number, bottom: number, right: number, top: number, depth: number, paint: Paint): Mesh {
  return without(ledge(left, bottom, right, top, depth, paint), [1, 0, 0], [-1, 0, 0]);
}

/** A level disc of veil that fades from its centre to nothing. */
export function smudge(radius: number, opacity: number, paint: Paint = VEIL): Mesh {
  const disc = lathe(
    [
      [radius, 0],
      [0, 0],
    ],
    8,
    paint,
    false,
  );

  return mapCorners(disc, ({ position: [x, , z] }) => ({ shade: x === 0 && z === 0 ? opacity : 0 }));
}

/** A thin open bar. */
export function rod(from: Point, to: Point, radius: number, paint: Paint = IRON): Mesh {
  return tube([from, to], radius, radius < 0.04 ? 3 : 4, paint, false);
}

/** Shades a mesh from `low` at the height `bottom` to `high` at `top`. */
export function graded(mesh: Mesh, bottom: number, top: number, low: number, high = 1): Mesh {
  return darken(mesh, ([, y]) => low + (high - low) * Math.min(1, Math.max(0, (y - bottom) / (top - bottom))));
}

/** The soft darkening of the ground under and around a footprint. */
export function contact(width: number, depth: number, spread: number, opacity = 0.6): Mesh {
  const inner = rectangle([0, STAIN_LIFT, 0], width, depth);
  const outer = rectangle([0, STAIN_LIFT, 0], width + 2 * spread, depth + 2 * spread, spread * 0.6);
  const doubled = repeat(8, (index) => inner[Math.floor(index / 2)]);
  const mesh = join(loft([outer, doubled], VEIL, false), [face(inner, VEIL)]);

  return mapCorners(mesh, ({ position }) => ({ shade: inner.includes(position) ? opacity : 0 }));
}

/** A railing along x, from `left` to `right`, standing on y = 0. */
export function railing(left: number, right: number, height: number, spacing: number, paint: Paint = IRON): Mesh {
  const gaps = Math.max(1, Math.round((right - left) / spacing));

  return join(
    rod([left, height, 0], [right, height, 0], 0.035, paint),
    repeat(gaps + 1, (index) => {
      const x = left + ((right - left) * index) / gaps;

      return twoSided(panel(x - 0.025, 0, x + 0.025, height, 0, paint));
    }),
  );
}
