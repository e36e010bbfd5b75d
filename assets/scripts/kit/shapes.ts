// Solid shapes with flat faces. Pass one through `smooth` to round its shading.

import earcut from 'earcut';
import { type Face, face, join, type Mesh, move } from './mesh.ts';
import type { Paint } from './palette.ts';
import {
  add,
  centerOf,
  cross,
  dot,
  length,
  normalize,
  type Point,
  type Point2,
  perpendiculars,
  repeat,
  subtract,
  times,
} from './vector.ts';

/** One paint, or one for each band (the gap between two rings) and side. Caps are bands -1 and `rings - 1`. */
export type Paints = Paint | ((band: number, side: number) => Paint);

const SIGNS = [-1, 1];

/** A face of a convex solid that surrounds the origin, wound to look outwards. */
function outward(points: Point[], paint: Paint): Face {
  const made = face(points, paint);

  return dot(made.corners[0].normal, centerOf(points)) >= 0 ? made : face(points.toReversed(), paint);
}

/** A box centred on the origin: 12 triangles, or 44 with a bevel. */
export function box(size: Point, paint: Paint, bevel = 0): Mesh {
  // The corner with these signs, on the face that is square to `axis`.
  const corner = (signs: number[], axis: number): Point => {
    const along = (each: number): number => signs[each] * (size[each] / 2 - (each === axis ? 0 : bevel));

    return [along(0), along(1), along(2)];
  };
  const polygons: Point[][] = [];

  for (let axis = 0; axis < 3; axis++) {
    const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
    const at = (a: number, b: number, c: number, onAxis: number): Point =>
      corner(
        repeat(3, (each) => [a, b, c][(each - axis + 3) % 3]),
        onAxis,
      );

    for (const a of SIGNS) {
      polygons.push([at(a, -1, -1, axis), at(a, 1, -1, axis), at(a, 1, 1, axis), at(a, -1, 1, axis)]);
      if (bevel === 0) continue;

      for (const b of SIGNS) {
        polygons.push([at(a, b, -1, axis), at(a, b, 1, axis), at(a, b, 1, next), at(a, b, -1, next)]);
        if (axis === 0) polygons.push(...SIGNS.map((c) => [at(a, b, c, axis), at(a, b, c, next), at(a, b, c, last)]));
      }
    }
  }

  return polygons.map((points) => outward(points, paint));
}

/** A box between two opposite corners. */
export function slab(from: Point, to: Point, paint: Paint, bevel = 0): Mesh {
  const [x, y, z] = subtract(to, from);

  return move(box([Math.abs(x), Math.abs(y), Math.abs(z)], paint, bevel), ...centerOf([from, to]));
}

function withoutRepeats(points: readonly Point[]): Point[] {
  return points.filter((point, index) => length(subtract(point, points[(index + 1) % points.length])) > 1e-6);
}

/** Skins rings of equally many points. Each runs counter-clockwise as seen from the next; caps must be convex. */
export function loft(rings: readonly (readonly Point[])[], paints: Paints, capped = true): Mesh {
  const faces: Face[] = [];
  const addFace = (points: readonly Point[], band: number, side: number): void => {
    const distinct = withoutRepeats(points);
    if (distinct.length >= 3) faces.push(face(distinct, typeof paints === 'function' ? paints(band, side) : paints));
  };

  for (let band = 0; band < rings.length - 1; band++) {
    const [near, far] = [rings[band], rings[band + 1]];
    for (let side = 0; side < near.length; side++) {
      const next = (side + 1) % near.length;
      addFace([near[side], near[next], far[next], far[side]], band, side);
    }
  }

  if (capped) {
    addFace(rings[0].toReversed(), -1, 0);
    addFace(rings[rings.length - 1], rings.length - 1, 0);
  }

  return faces;
}

/** A level ellipse for lofting upwards. With a multiple of four sides, flats face along the axes. */
export function ring(center: Point, radiusX: number, radiusZ: number, sides: number): Point[] {
  return repeat(sides, (side) => {
    const angle = ((side + 0.5) / sides) * 2 * Math.PI;

    return add(center, [Math.sin(angle) * radiusX, 0, Math.cos(angle) * radiusZ]);
  });
}

/** A level rectangle for lofting upwards: four points, or eight with its corners cut. */
export function rectangle(center: Point, width: number, depth: number, cut = 0): Point[] {
  const [x, z] = [width / 2, depth / 2];
  const half: Point[] = [
    [x - cut, 0, z],
    [x, 0, z - cut],
    [x, 0, cut - z],
    [x - cut, 0, -z],
  ];

  return withoutRepeats([...half, ...half.map((point) => times(point, -1))]).map((point) => add(center, point));
}

/** Spins a profile of `[radius, y]` points, listed from the bottom up, about the Y axis. */
export function lathe(profile: readonly Point2[], sides: number, paints: Paints, capped = true): Mesh {
  return loft(
    profile.map(([radius, y]) => ring([0, y, 0], radius, radius, sides)),
    paints,
    capped,
  );
}

/** Stands on the origin. */
export function cylinder(radius: number, height: number, sides: number, paint: Paint): Mesh {
  return loft([ring([0, 0, 0], radius, radius, sides), ring([0, height, 0], radius, radius, sides)], paint);
}

/** Centred on the origin. */
export function ball(radius: number, sides: number, paints: Paints): Mesh {
  const bands = Math.ceil(sides / 2);
  const profile = repeat(bands + 1, (band): Point2 => {
    const angle = (band / bands) * Math.PI;

    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });

  return lathe(profile, sides, paints, false);
}

/** A pipe, limb or cable along a path, with one radius or one for each point. */
export function tube(
  path: readonly Point[],
  radii: number | number[],
  sides: number,
  paints: Paints,
  capped = true,
): Mesh {
  let across: Point | undefined;
  const rings = path.map((center, index) => {
    const axis = normalize(subtract(path[Math.min(index + 1, path.length - 1)], path[Math.max(index - 1, 0)]));
    const radius = typeof radii === 'number' ? radii : radii[index];

    // Carrying the previous ring's direction along keeps the tube from twisting.
    const first = across ? normalize(subtract(across, times(axis, dot(across, axis)))) : perpendiculars(axis)[0];
    const second = cross(axis, first);
    across = first;

    return ring([0, 0, 0], radius, radius, sides).map(([x, , z]) =>
      add(center, add(times(first, z), times(second, x))),
    );
  });

  return loft(rings, paints, capped);
}

/** Extrudes an outline in the XY plane, concave or not, to `depth` centred on z = 0. */
export function extrude(outline: readonly Point2[], depth: number, paint: Paint): Mesh {
  const flat = outline.map(([x, y]): Point => [x, y, 0]);
  const points = face(flat, paint).corners[0].normal[2] > 0 ? flat : flat.toReversed();
  const [back, front] = SIGNS.map((sign) => points.map((point) => add(point, [0, 0, (sign * depth) / 2])));

  const indices = earcut(points.flat(), undefined, 3);
  const caps = repeat(indices.length / 3, (triangle) => {
    const corners = indices.slice(triangle * 3, triangle * 3 + 3);

    return [corners.map((index) => front[index]), corners.map((index) => back[index]).reverse()];
  });

  return join(
    loft([back, front], paint, false),
    caps.flat().map((corners) => face(corners, paint)),
  );
}
