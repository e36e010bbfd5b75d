// The height of the ground. Recast's detail mesh tells which storey a polygon is on, but is about 10 cm out, so the
// exact height comes from the level's own triangles, and feet meet kerbs and ramps.

import type { NavPoint } from './nav-point.ts';
import type { Polygon } from './recast-polygons.ts';
import { ShapeGrid } from './shape-grid.ts';

/** How far the true ground can lie from the detail mesh, in metres. */
const DETAIL_ERROR = 0.6;
/** Lets a point on the edge between two triangles belong to both. */
const LEAST_WEIGHT = -1e-6;
const STRIDE = 9;

/**
 * Gives each triangle three functions `a x + b z + c`: the weights of its second and third corners, and the height.
 * A triangle with no area gets weights that no point satisfies.
 */
function toPlanes(triangles: readonly number[]): Float64Array {
  const planes = new Float64Array(triangles.length);

  for (let at = 0; at < triangles.length; at += STRIDE) {
    const [ax, ay, az, bx, by, bz, cx, cy, cz] = triangles.slice(at, at + STRIDE);
    const area = (bx - ax) * (cz - az) - (cx - ax) * (bz - az);
    if (Math.abs(area) < 1e-6) {
      planes.set([0, 0, -1e6, 0, 0, 0, 0, 0, ay], at);
      continue;
    }

    const [secondX, secondZ, thirdX, thirdZ] = [cz - az, ax - cx, az - bz, bx - ax].map((part) => part / area);
    const slopeX = secondX * (by - ay) + thirdX * (cy - ay);
    const slopeZ = secondZ * (by - ay) + thirdZ * (cy - ay);
    planes.set([secondX, secondZ, -secondX * ax - secondZ * az], at);
    planes.set([thirdX, thirdZ, -thirdX * ax - thirdZ * az], at + 3);
    planes.set([slopeX, slopeZ, ay - slopeX * ax - slopeZ * az], at + 6);
  }
  return planes;
}

export class Ground {
  private readonly detail: Float64Array;
  private readonly detailStarts: Int32Array;
  private readonly exact: Float64Array;
  private readonly index: ShapeGrid;

  /** `triangles` are the level's own that can be stood on, nine numbers each. */
  constructor(polygons: readonly Polygon[], triangles: readonly number[]) {
    this.detail = toPlanes(polygons.flatMap((polygon) => polygon.detail));
    this.detailStarts = new Int32Array(polygons.length + 1);
    for (const [index, { detail }] of polygons.entries()) {
      this.detailStarts[index + 1] = this.detailStarts[index] + detail.length;
    }

    this.exact = toPlanes(triangles);
    this.index = new ShapeGrid(
      Array.from({ length: triangles.length / STRIDE }, (_, index) =>
        triangles.slice(index * STRIDE, (index + 1) * STRIDE),
      ),
    );
  }

  /** Sets the height of a point that is inside its polygon. */
  setHeight(point: NavPoint): void {
    const { detail, exact, index } = this;
    const { x, z, polygon } = point;

    let estimate = 0;
    let deepest = -Infinity;
    for (let at = this.detailStarts[polygon]; at < this.detailStarts[polygon + 1] && deepest < 0; at += STRIDE) {
      const second = detail[at] * x + detail[at + 1] * z + detail[at + 2];
      const third = detail[at + 3] * x + detail[at + 4] * z + detail[at + 5];
      const depth = Math.min(second, third, 1 - second - third);
      if (depth <= deepest) continue;

      deepest = depth;
      estimate = detail[at + 6] * x + detail[at + 7] * z + detail[at + 8];
    }

    let highest = -Infinity;
    const cell = index.row(z) * index.columns + index.column(x);
    for (let slot = index.starts[cell]; slot < index.starts[cell + 1]; slot++) {
      const at = index.shapes[slot] * STRIDE;
      const height = exact[at + 6] * x + exact[at + 7] * z + exact[at + 8];
      if (height <= highest || Math.abs(height - estimate) > DETAIL_ERROR) continue;

      const second = exact[at] * x + exact[at + 1] * z + exact[at + 2];
      const third = exact[at + 3] * x + exact[at + 4] * z + exact[at + 5];
      if (second >= LEAST_WEIGHT && third >= LEAST_WEIGHT && 1 - second - third >= LEAST_WEIGHT) highest = height;
    }
    point.y = highest === -Infinity ? estimate : highest;
  }
}
