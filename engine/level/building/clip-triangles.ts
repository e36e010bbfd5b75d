// Cuts off the ground that lies far from the origin, so that a wide backdrop does not coarsen the navigation mesh.

import { Vec3 } from '../../math/vector.ts';
import type { ModelTriangles } from '../../model/triangles.ts';

/** The part of a convex outline for which `depthOf` is not negative. */
function clipOutline(outline: readonly Vec3[], depthOf: (point: Vec3) => number): Vec3[] {
  return outline.flatMap((point, index) => {
    const next = outline[(index + 1) % outline.length];
    const [here, there] = [depthOf(point), depthOf(next)];

    return [
      ...(here >= 0 ? [point] : []),
      ...(here * there < 0 ? [Vec3.mixed(point, next, here / (here - there))] : []),
    ];
  });
}

/** What lies within `reach` metres of the origin along each axis. */
export function clipTriangles(soup: ModelTriangles, reach: number): ModelTriangles {
  if (soup.positions.every((value) => Math.abs(value) <= reach)) return soup;

  const positions: number[] = [];
  const indices: number[] = [];

  for (let first = 0; first < soup.indices.length; first += 3) {
    let outline = [0, 1, 2].map((corner) => Vec3.read(Vec3.create(), soup.positions, soup.indices[first + corner]));

    for (const axis of [0, 1, 2]) {
      if (outline.every((point) => Math.abs(point[axis]) <= reach)) continue;
      for (const side of [-1, 1]) outline = clipOutline(outline, (point) => reach - side * point[axis]);
    }

    const start = positions.length / 3;
    for (const point of outline) positions.push(...point);
    for (let corner = 2; corner < outline.length; corner++) indices.push(start, start + corner - 1, start + corner);
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}
