// Quaternions as plain values, in the style of the kit's vectors.

import { quat, vec3 } from 'gl-matrix';
import { cross, DEGREE, type Point } from '../../kit/vector.ts';

export type Rotation = readonly [x: number, y: number, z: number, w: number];

export const NO_ROTATION: Rotation = [0, 0, 0, 1];

const blank = (): [number, number, number, number] => [0, 0, 0, 1];

/** Degrees. For a figure that faces -Z, positive pitch looks up, positive yaw turns left and positive roll leans left. */
export function fromAngles([pitch, yaw, roll]: Point): Rotation {
  const result = blank();
  quat.rotateY(result, result, yaw * DEGREE);
  quat.rotateX(result, result, pitch * DEGREE);
  quat.rotateZ(result, result, roll * DEGREE);

  return result;
}

/** The rotation whose X and Y axes are these perpendicular unit vectors. */
export function fromAxes(x: Point, y: Point): Rotation {
  const result = blank();
  quat.fromMat3(result, [...x, ...y, ...cross(x, y)]);

  return result;
}

/** `inner` first, then `outer`. */
export function compose(outer: Rotation, inner: Rotation): Rotation {
  const result = blank();
  quat.multiply(result, outer, inner);

  return result;
}

export function between(from: Rotation, to: Rotation, share: number): Rotation {
  const result = blank();
  quat.slerp(result, from, to, share);

  return result;
}

export function rotate(rotation: Rotation, point: Point): Point {
  const result: [number, number, number] = [0, 0, 0];
  vec3.transformQuat(result, point, rotation);

  return result;
}

export const invert = ([x, y, z, w]: Rotation): Rotation => [-x, -y, -z, w];
