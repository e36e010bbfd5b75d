// The height of the ground. Recast's detail mesh tells which storey a polygon is on, but is about 10 cm out, so the
// exact height comes from the level's own triangles, and feet meet kerbs and ramps.

import type { NavPoint } from './nav-point.ts';
import type { Polygon } from './polygon.ts';
import { columnAt, gridOf, rowAt, type ShapeGrid } from './shape-grid.ts';

/** The level's triangles that face upwards. */
export interface Floors {
  readonly planes: Float64Array;
  /** The first this many are level enough to stand on. */
  readonly standable: number;
  readonly index: ShapeGrid;
}

export interface Ground {
  readonly floors: Floors;
  /** A polygon's planes are those from `detailStarts[polygon]` up to `detailStarts[polygon + 1]`. */
  readonly detail: Float64Array;
  readonly detailStarts: Int32Array;
}

/** How far the true ground can lie from the detail mesh, in metres: as a rule, and at worst on rolling ground. */
const DETAIL_ERROR = 0.6;
const UNEVEN_DETAIL_ERROR = 1.5;
const LEVEL_SLOPE = 0.02;
/** Lets a point on the edge between two triangles belong to both. */
const LEAST_WEIGHT = -1e-6;
const STRIDE = 9;
/** More triangles than this get the finer index. */
const MANY_TRIANGLES = 50_000;

/**
 * Gives each triangle three functions `a x + b z + c`: the weights of its second and third corners, and the height.
 * A triangle with no area gets weights that no point satisfies.
 */
function toPlanes(triangles: Float32Array): Float64Array {
  const planes = new Float64Array(triangles.length);

  for (let at = 0; at < triangles.length; at += STRIDE) {
    const [ax, ay, az] = [triangles[at], triangles[at + 1], triangles[at + 2]];
    const [bx, by, bz] = [triangles[at + 3], triangles[at + 4], triangles[at + 5]];
    const [cx, cy, cz] = [triangles[at + 6], triangles[at + 7], triangles[at + 8]];
    const area = (bx - ax) * (cz - az) - (cx - ax) * (bz - az);
    if (Math.abs(area) < 1e-6) {
      planes.set([0, 0, -1e6, 0, 0, 0, 0, 0, ay], at);
      continue;
    }

    const [secondX, secondZ, thirdX, thirdZ] = [(cz - az) / area, (ax - cx) / area, (az - bz) / area, (bx - ax) / area];
    const slopeX = secondX * (by - ay) + thirdX * (cy - ay);
    const slopeZ = secondZ * (by - ay) + thirdZ * (cy - ay);
    planes.set([secondX, secondZ, -secondX * ax - secondZ * az], at);
    planes.set([thirdX, thirdZ, -thirdX * ax - thirdZ * az], at + 3);
    planes.set([slopeX, slopeZ, ay - slopeX * ax - slopeZ * az], at + 6);
  }
  return planes;
}

/** `triangles` has nine numbers each, with the `standable` ones first. */
export function floorsOf(triangles: Float32Array, standable: number): Floors {
  const count = triangles.length / STRIDE;
  const boxes = new Float64Array(count * 4);

  for (let triangle = 0; triangle < count; triangle++) {
    for (let side = 0; side < 2; side++) {
      const at = triangle * STRIDE + side * 2;
      boxes[triangle * 4 + side] = Math.min(triangles[at], triangles[at + 3], triangles[at + 6]);
      boxes[triangle * 4 + side + 2] = Math.max(triangles[at], triangles[at + 3], triangles[at + 6]);
    }
  }
  return { planes: toPlanes(triangles), standable, index: gridOf(boxes, count > MANY_TRIANGLES ? 0.5 : 2) };
}

export function groundOf(polygons: readonly Polygon[], floors: Floors): Ground {
  const detailStarts = new Int32Array(polygons.length + 1);
  for (const [index, { detail }] of polygons.entries()) detailStarts[index + 1] = detailStarts[index] + detail.length;

  const triangles = new Float32Array(detailStarts[polygons.length]);
  for (const [index, { detail }] of polygons.entries()) triangles.set(detail, detailStarts[index]);
  return { floors, detail: toPlanes(triangles), detailStarts };
}

/** The highest floor at a point that is within `error` of the point's own height, or -Infinity. */
function floorNear({ planes, standable, index }: Floors, { x, y, z }: NavPoint, error: number): number {
  const cell = rowAt(index, z) * index.columns + columnAt(index, x);
  let highest = -Infinity;

  for (let slot = index.starts[cell]; slot < index.starts[cell + 1]; slot++) {
    // A polygon's edge can overhang a steep face, which counts only where there is nothing to stand on.
    if (index.shapes[slot] >= standable && highest > -Infinity) break;

    const at = index.shapes[slot] * STRIDE;
    const height = planes[at + 6] * x + planes[at + 7] * z + planes[at + 8];
    if (height <= highest || Math.abs(height - y) > error) continue;

    const second = planes[at] * x + planes[at + 1] * z + planes[at + 2];
    const third = planes[at + 3] * x + planes[at + 4] * z + planes[at + 5];
    if (second >= LEAST_WEIGHT && third >= LEAST_WEIGHT && 1 - second - third >= LEAST_WEIGHT) highest = height;
  }
  return highest;
}

/** Sets the height of a point that is inside its polygon. Returns false if it is only the detail mesh's estimate. */
export function setHeight({ detail, detailStarts, floors }: Ground, point: NavPoint): boolean {
  const { x, z, polygon } = point;
  let plane = 0;
  let deepest = -Infinity;

  for (let at = detailStarts[polygon]; at < detailStarts[polygon + 1] && deepest < 0; at += STRIDE) {
    const second = detail[at] * x + detail[at + 1] * z + detail[at + 2];
    const third = detail[at + 3] * x + detail[at + 4] * z + detail[at + 5];
    const depth = Math.min(second, third, 1 - second - third);
    if (depth <= deepest) continue;

    deepest = depth;
    plane = at + 6;
  }
  point.y = deepest === -Infinity ? 0 : detail[plane] * x + detail[plane + 1] * z + detail[plane + 2];

  // On the level a miss is a gap between planks, and feet must not drop through it.
  const isUneven = Math.abs(detail[plane]) + Math.abs(detail[plane + 1]) > LEVEL_SLOPE;
  let height = floorNear(floors, point, DETAIL_ERROR);
  if (height === -Infinity && isUneven) height = floorNear(floors, point, UNEVEN_DETAIL_ERROR);
  if (height === -Infinity) return false;

  point.y = height;
  return true;
}
