// The soft forms that flesh and cloth are sculpted from, as signed distances.

import type { Paint } from '../../kit/palette.ts';
import { add, type Point, subtract } from '../../kit/vector.ts';
import { otherSide, pointOn } from './rig.ts';

export interface FormOptions {
  /** Metres over which the form blends into those before it. */
  smoothing?: number;
  /** Cuts the form out of those before it. */
  carve?: boolean;
  /** Replaces the piece's paint on the faces that lie on this form. */
  paint?: Paint;
}

export interface Form extends FormOptions {
  joint: string;
  min: Point;
  max: Point;
  /** Negative inside. */
  distance: (x: number, y: number, z: number) => number;
}

const norm = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

/** A capsule whose two ends may differ in radius. */
export function capsule(
  joint: string,
  from: Point,
  fromRadius: number,
  to: Point,
  toRadius: number,
  options: FormOptions = {},
): Form {
  const [axisX, axisY, axisZ] = subtract(to, from);
  const lengthSquared = axisX * axisX + axisY * axisY + axisZ * axisZ;
  const extreme = (pick: typeof Math.min, sign: number): Point => {
    const along = (axis: number): number => pick(from[axis] + sign * fromRadius, to[axis] + sign * toRadius);

    return [along(0), along(1), along(2)];
  };

  const distance = (x: number, y: number, z: number): number => {
    const offsetX = x - from[0];
    const offsetY = y - from[1];
    const offsetZ = z - from[2];
    const share = Math.min(Math.max((offsetX * axisX + offsetY * axisY + offsetZ * axisZ) / lengthSquared, 0), 1);
    const radius = fromRadius + (toRadius - fromRadius) * share;

    return norm(offsetX - axisX * share, offsetY - axisY * share, offsetZ - axisZ * share) - radius;
  };

  return { ...options, joint, min: extreme(Math.min, -1), max: extreme(Math.max, 1), distance };
}

export function ellipsoid(joint: string, center: Point, radii: Point, options: FormOptions = {}): Form {
  const distance = (x: number, y: number, z: number): number => {
    const unitX = (x - center[0]) / radii[0];
    const unitY = (y - center[1]) / radii[1];
    const unitZ = (z - center[2]) / radii[2];
    const level = norm(unitX, unitY, unitZ);
    const slope = norm(unitX / radii[0], unitY / radii[1], unitZ / radii[2]);

    return slope > 0 ? (level * (level - 1)) / slope : -Math.min(...radii);
  };

  return { ...options, joint, min: subtract(center, radii), max: add(center, radii), distance };
}

/** The same form on the other side of the body. */
export function mirrored(form: Form): Form {
  return {
    ...form,
    joint: otherSide(form.joint),
    min: pointOn('Left', [form.max[0], form.min[1], form.min[2]]),
    max: pointOn('Left', [form.min[0], form.max[1], form.max[2]]),
    distance: (x, y, z) => form.distance(-x, y, z),
  };
}

export const pair = (...forms: Form[]): Form[] => forms.flatMap((form) => [form, mirrored(form)]);

export const DEFAULT_SMOOTHING = 0.03;

/** The distance to a surface once `form`, which is `distance` away, has joined it. */
export function combine(before: number, distance: number, form: Form): number {
  const smoothing = form.smoothing ?? DEFAULT_SMOOTHING;
  const sign = form.carve ? -1 : 1;
  const overlap = Math.max(smoothing - Math.abs(before * sign - distance), 0);

  return sign * (Math.min(before * sign, distance) - (overlap * overlap) / (4 * smoothing));
}

export function distanceToAll(forms: readonly Form[], [x, y, z]: Point): number {
  return forms.reduce((before, form) => combine(before, form.distance(x, y, z), form), 1);
}
