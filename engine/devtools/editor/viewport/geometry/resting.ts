// Puts a box against a surface.

import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { type Box, byAxis, mainAxisOf } from './box.ts';

export interface Surface {
  readonly point: ReadonlyVec3;
  readonly normal: ReadonlyVec3;
}

/** Of a unit normal. Anything steeper than 60 degrees is a wall. */
const LEAST_FLOOR_NORMAL = 0.5;

export function isFloor({ normal }: Surface): boolean {
  return normal[1] > LEAST_FLOOR_NORMAL;
}

/**
 * Moves `at` along one axis until `box`, which is measured from it, stands on a floor or touches a wall or ceiling.
 * On a slope it stands on the point of its base that is over or under `foot`.
 */
export function restedOn(surface: Surface, at: ReadonlyVec3, box: Box, foot: ReadonlyVec3 = [0, 0, 0]): Vec3 {
  const { point, normal } = surface;
  const free = isFloor(surface) ? 1 : mainAxisOf(normal);
  const touching: Vec3 = isFloor(surface)
    ? [foot[0], box.min[1], foot[2]]
    : byAxis((axis) => (normal[axis] > 0 ? box.min : box.max)[axis]);

  const gap = Vec3.dot(Vec3.difference(Vec3.sum(at, touching), point), normal);
  return byAxis((axis) => (axis === free ? at[axis] - gap / normal[axis] : at[axis]));
}
