// Bevelled shapes for armour, kit and weapons.

import { type Mesh, place } from '../../kit/mesh.ts';
import type { Paint } from '../../kit/palette.ts';
import { lathe, loft, type Paints, rectangle, ring } from '../../kit/shapes.ts';
import { add, cross, dot, normalize, type Point, type Point2, subtract, times } from '../../kit/vector.ts';

/** A level slice: its height, its full width and depth, and how far back and to the right its middle lies. */
export type Slice = readonly [y: number, width: number, depth: number, z?: number, x?: number];

/** Slices from the bottom up, as rectangles with `cut` of their shorter side taken off each corner. */
export function hull(slices: readonly Slice[], paints: Paints, cut = 0.25): Mesh {
  return loft(
    slices.map(([y, width, depth, z = 0, x = 0]) => rectangle([x, y, z], width, depth, Math.min(width, depth) * cut)),
    paints,
  );
}

/** Slices from the bottom up, as ellipses. Side 0 is just right of the back, and they count round to the front. */
export function shell(slices: readonly Slice[], sides: number, paints: Paints): Mesh {
  return loft(
    slices.map(([y, width, depth, z = 0, x = 0]) => ring([x, y, z], width / 2, depth / 2, sides)),
    paints,
  );
}

function inset(outline: Point[], distance: number): Point[] {
  return outline.map((point, index) => {
    const inwards = (from: Point, to: Point): Point => cross([0, 0, 1], normalize(subtract(to, from)));
    const before = inwards(outline[(index + outline.length - 1) % outline.length], point);
    const after = inwards(point, outline[(index + 1) % outline.length]);

    return add(point, times(add(before, after), distance / (1 + dot(before, after))));
  });
}

/** A convex outline in the XY plane, `depth` thick about z = 0, with bevelled rims. */
export function plate(outline: readonly Point2[], depth: number, paint: Paint, bevel = depth / 4): Mesh {
  const flat = outline.map(([x, y]): Point => [x, y, 0]);
  const points = cross(subtract(flat[1], flat[0]), subtract(flat[2], flat[1]))[2] > 0 ? flat : flat.toReversed();
  const at = (z: number, shrink: number): Point[] => inset(points, shrink).map((point) => add(point, [0, 0, z]));
  const half = depth / 2;

  return loft(
    bevel > 0
      ? [at(-half, bevel), at(bevel - half, 0), at(half - bevel, 0), at(half, bevel)]
      : [at(-half, 0), at(half, 0)],
    paint,
  );
}

/** A plate drawn from the side, as `[ahead, up]` points. */
export function sidePlate(outline: readonly Point2[], width: number, paint: Paint, bevel?: number): Mesh {
  return place(plate(outline, width, paint, bevel), { turn: 90 });
}

/** A plate from the right half of a symmetrical outline, listed from the bottom up. */
export function shield(half: readonly Point2[], depth: number, paint: Paint, bevel?: number): Mesh {
  return plate([...half, ...half.map(([x, y]): Point2 => [-x, y]).reverse()], depth, paint, bevel);
}

/** A profile of `[radius, ahead]` points spun about a line that runs forwards at height `y`. */
export function barrel(profile: readonly Point2[], y: number, paints: Paints, sides = 8): Mesh {
  return place(lathe(profile, sides, paints), { pitch: -90, at: [0, y, 0] });
}
