// Vectors and rotations: the portable part of gl-matrix, and functions that return a new value.
// Y is up. Yaw 0 looks along -Z and grows to the left; pitch grows upwards.

import { quat, vec3 } from 'gl-matrix';
import { cos, sin } from './trig.ts';

export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];
/** A vector that a function only reads. */
export type ReadonlyVec3 = Readonly<Vec3>;
/** A rotation that a function only reads. */
export type ReadonlyQuat = Readonly<Quat>;

// gl-matrix declares that it returns any kind of vector. These say that the result is the first argument.
type Out = { [part: number]: number };
type In = ArrayLike<number>;
type OfParts = <Result extends Out>(out: Result, x: number, y: number, z: number) => Result;
type OfOne = <Result extends Out>(out: Result, a: In) => Result;
type OfTwo = <Result extends Out>(out: Result, a: In, b: In) => Result;
type OfOneAndNumber = <Result extends Out>(out: Result, a: In, factor: number) => Result;
type OfTwoAndNumber = <Result extends Out>(out: Result, a: In, b: In, factor: number) => Result;

/**
 * Functions of 3D vectors. Those that are named for their result, such as `sum`, return a new vector. Those that are
 * named for an action, such as `add`, write into their first argument, as in gl-matrix.
 */
export const Vec3 = {
  sum: (a: In, b: In): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]],
  /** `a` minus `b`: the way from `b` to `a`. */
  difference: (a: In, b: In): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]],
  scaled: (a: In, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor],
  /** `a` plus `b` times `factor`. */
  moved: (a: In, b: In, factor: number): Vec3 => [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor],
  /** The point this far above `a`. */
  raised: (a: In, height: number): Vec3 => [a[0], a[1] + height, a[2]],
  /** `a` with a Y of 0. */
  horizontal: (a: In): Vec3 => [a[0], 0, a[2]],
  /** `a` at length 1. The zero vector stays zero. */
  normalized: (a: In): Vec3 => Vec3.normalize(Vec3.create(), a),
  crossProduct: (a: In, b: In): Vec3 => Vec3.cross(Vec3.create(), a, b),
  /** `a` at share 0, `b` at share 1. */
  mixed: (a: In, b: In, share: number): Vec3 => Vec3.lerp(Vec3.create(), a, b, share),
  rotated: (a: In, rotation: In): Vec3 => Vec3.transformQuat(Vec3.create(), a, rotation),
  /** The unit vector that a view with these angles looks along. */
  forward: (yaw: number, pitch = 0): Vec3 => Vec3.fromAngles(Vec3.create(), yaw, pitch),

  /** The length, seen from above. */
  lengthXZ: (a: In): number => Math.sqrt(a[0] * a[0] + a[2] * a[2]),
  /** The distance, seen from above. */
  distanceXZ: (a: In, b: In): number => Vec3.lengthXZ(Vec3.difference(a, b)),

  set: vec3.set as OfParts,
  copy: vec3.copy as OfOne,
  add: vec3.add as OfTwo,
  subtract: vec3.subtract as OfTwo,
  scale: vec3.scale as OfOneAndNumber,
  scaleAndAdd: vec3.scaleAndAdd as OfTwoAndNumber,
  dot: vec3.dot as (a: In, b: In) => number,
  cross: vec3.cross as OfTwo,
  length: vec3.length as (a: In) => number,
  distance: vec3.distance as (a: In, b: In) => number,
  normalize: vec3.normalize as OfOne,
  lerp: vec3.lerp as OfTwoAndNumber,
  transformQuat: vec3.transformQuat as OfTwo,

  create(): Vec3 {
    return [0, 0, 0];
  },

  /** Copies an entity's value out of a `vec3` column. */
  read(out: Vec3, column: ArrayLike<number>, entity: number): Vec3 {
    for (let axis = 0; axis < 3; axis++) out[axis] = column[entity * 3 + axis];
    return out;
  },

  /** Copies a value into a `vec3` column. */
  write(column: Float32Array, entity: number, value: ReadonlyVec3): void {
    for (let axis = 0; axis < 3; axis++) column[entity * 3 + axis] = value[axis];
  },

  /** Writes `forward(yaw, pitch)` into `out`. */
  fromAngles(out: Vec3, yaw: number, pitch: number): Vec3 {
    const horizontal = cos(pitch);
    return Vec3.set(out, -sin(yaw) * horizontal, sin(pitch), -cos(yaw) * horizontal);
  },
};

/** Functions of rotations, named in the same way as those of `Vec3`. */
export const Quat = {
  /** Rolls about Z, then pitches about X, then turns about Y. */
  euler: (yaw: number, pitch = 0, roll = 0): Quat => Quat.fromAngles(Quat.create(), yaw, pitch, roll),
  /** The rotation `b`, and then `a`. */
  product: (a: In, b: In): Quat => Quat.multiply(Quat.create(), a, b),
  /** The opposite of a rotation of length 1. */
  inverse: (a: In): Quat => Quat.conjugate(Quat.create(), a),

  copy: quat.copy as OfOne,
  multiply: quat.multiply as OfTwo,
  conjugate: quat.conjugate as OfOne,
  normalize: quat.normalize as OfOne,

  create(): Quat {
    return [0, 0, 0, 1];
  },

  /** Copies an entity's value out of a `quat` column. */
  read(out: Quat, column: ArrayLike<number>, entity: number): Quat {
    for (let part = 0; part < 4; part++) out[part] = column[entity * 4 + part];
    return out;
  },

  /** Copies a value into a `quat` column. */
  write(column: Float32Array, entity: number, value: ReadonlyQuat): void {
    for (let part = 0; part < 4; part++) column[entity * 4 + part] = value[part];
  },

  /** Writes `euler(yaw, pitch, roll)` into `out`. */
  fromAngles(out: Quat, yaw: number, pitch = 0, roll = 0): Quat {
    const sinYaw = sin(yaw / 2);
    const cosYaw = cos(yaw / 2);
    const sinPitch = sin(pitch / 2);
    const cosPitch = cos(pitch / 2);
    const sinRoll = sin(roll / 2);
    const cosRoll = cos(roll / 2);

    out[0] = cosYaw * sinPitch * cosRoll + sinYaw * cosPitch * sinRoll;
    out[1] = sinYaw * cosPitch * cosRoll - cosYaw * sinPitch * sinRoll;
    out[2] = cosYaw * cosPitch * sinRoll - sinYaw * sinPitch * cosRoll;
    out[3] = cosYaw * cosPitch * cosRoll + sinYaw * sinPitch * sinRoll;
    return out;
  },
};
