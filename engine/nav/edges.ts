// A mesh's polygons as flat arrays of edges.

import type { Polygon } from './recast-polygons.ts';

/** Seen from inside its polygon, an edge runs from right to left. */
export class Edges {
  /** A polygon's edges are `first[polygon]` up to, but not including, `first[polygon + 1]`. */
  readonly first: Int32Array;
  /** The polygon beyond each edge, or `NO_POLYGON` for a wall. */
  readonly beyond: Int32Array;
  /** Right x, right z, left x, left z. */
  readonly ends: Float64Array;
  /** Outward normal x and z, and the normal's product with any point of the edge. */
  readonly lines: Float64Array;

  constructor(polygons: readonly Polygon[]) {
    this.beyond = Int32Array.from(polygons.flatMap((polygon) => polygon.neighbours));
    this.first = new Int32Array(polygons.length + 1);
    this.ends = new Float64Array(this.beyond.length * 4);
    this.lines = new Float64Array(this.beyond.length * 3);

    let edge = 0;
    for (const [polygon, { corners }] of polygons.entries()) {
      for (let corner = 0; corner < corners.length; corner += 3, edge++) {
        const next = (corner + 3) % corners.length;
        const [rightX, rightZ, leftX, leftZ] = [corners[corner], corners[corner + 2], corners[next], corners[next + 2]];
        const length = Math.sqrt((leftX - rightX) * (leftX - rightX) + (leftZ - rightZ) * (leftZ - rightZ)) || 1;
        const normalX = (rightZ - leftZ) / length;
        const normalZ = (leftX - rightX) / length;

        this.ends.set([rightX, rightZ, leftX, leftZ], edge * 4);
        this.lines.set([normalX, normalZ, normalX * rightX + normalZ * rightZ], edge * 3);
      }
      this.first[polygon + 1] = edge;
    }
  }
}
