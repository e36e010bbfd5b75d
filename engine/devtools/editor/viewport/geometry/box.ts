// Boxes whose sides follow the axes.

import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { BOX_CORNERS } from '../../../../physics/scale-collider.ts';

export interface Box {
  readonly min: ReadonlyVec3;
  readonly max: ReadonlyVec3;
}

export const UP: ReadonlyVec3 = [0, 1, 0];

export function byAxis(part: (axis: number) => number): Vec3 {
  return [part(0), part(1), part(2)];
}

/** The axis that a direction is nearest to. */
export function mainAxisOf(direction: ReadonlyVec3): number {
  const lengths = direction.map(Math.abs);
  return lengths.indexOf(Math.max(...lengths));
}

export function boxAround(points: readonly ReadonlyVec3[]): Box {
  return {
    min: byAxis((axis) => Math.min(...points.map((point) => point[axis]))),
    max: byAxis((axis) => Math.max(...points.map((point) => point[axis]))),
  };
}

export function sizeOf({ min, max }: Box): Vec3 {
  return Vec3.difference(max, min);
}

export function centerOf({ min, max }: Box): Vec3 {
  return Vec3.mixed(min, max, 0.5);
}

export function cornersOf({ min, max }: Box): Vec3[] {
  return BOX_CORNERS.map((corner) => byAxis((axis) => (corner[axis] > 0 ? max : min)[axis]));
}
