// The middle of a cloud of points, and the few of them that give its outline.

import { Vec3 } from '../../math/vector.ts';

const OUTLINE_POINTS = 48;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A flat cloud is taken to be this thick, as a share of its variance. */
const LEAST_VARIANCE = 1e-6;

export function centerOf(points: readonly Vec3[]): Vec3 {
  const sum = Vec3.create();

  for (const point of points) Vec3.add(sum, sum, point);
  return Vec3.scale(sum, sum, 1 / points.length);
}

/** Three axes along which the cloud is equally wide and not skewed, by Gram-Schmidt under its covariance. */
function evenAxes(points: readonly Vec3[]): Vec3[] {
  const center = centerOf(points);
  const rows = [Vec3.create(), Vec3.create(), Vec3.create()];
  const offset = Vec3.create();

  for (const point of points) {
    Vec3.subtract(offset, point, center);
    for (let row = 0; row < 3; row++) Vec3.scaleAndAdd(rows[row], rows[row], offset, offset[row]);
  }

  const least = LEAST_VARIANCE * (rows[0][0] + rows[1][1] + rows[2][2]) || 1;
  const covariance = (a: Vec3, b: Vec3): number =>
    rows.reduce((sum, row, index) => sum + a[index] * Vec3.dot(row, b), least * Vec3.dot(a, b));
  const axes: Vec3[] = [];

  for (let index = 0; index < 3; index++) {
    let axis = Vec3.create().with(index, 1) as Vec3;
    for (const earlier of axes) axis = Vec3.moved(axis, earlier, -covariance(axis, earlier));
    axes.push(Vec3.scaled(axis, 1 / Math.sqrt(covariance(axis, axis))));
  }
  return axes;
}

function farthestAlong(points: readonly Vec3[], [x, y, z]: Vec3): Vec3 {
  let farthest = points[0];
  let most = -Infinity;

  for (const point of points) {
    const along = point[0] * x + point[1] * y + point[2] * z;
    if (along <= most) continue;

    farthest = point;
    most = along;
  }
  return farthest;
}

/**
 * A few of the points, whose hull is nearly that of them all. They are the farthest in directions that are spread
 * evenly over the cloud's own shape: spread over a sphere, they would find only the two ends of a limb.
 */
export function outermost(points: readonly Vec3[]): Vec3[] {
  if (points.length === 0) return [];

  const [first, second, third] = evenAxes(points);
  const found = new Set<Vec3>();

  for (let index = 0; index < OUTLINE_POINTS; index++) {
    const height = 1 - (2 * index + 1) / OUTLINE_POINTS;
    const radius = Math.sqrt(1 - height * height);
    const direction = Vec3.scaled(second, height);

    Vec3.scaleAndAdd(direction, direction, first, radius * Math.cos(index * GOLDEN_ANGLE));
    Vec3.scaleAndAdd(direction, direction, third, radius * Math.sin(index * GOLDEN_ANGLE));
    found.add(farthestAlong(points, direction));
  }
  return [...found];
}
