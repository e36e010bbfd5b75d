// Vectors and rotations: the portable part of gl-matrix, plus access to component columns.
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

/** Functions of 3D vectors. The first argument takes the result, as in gl-matrix. */
export const Vec3 = {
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

  /** The unit vector that a view with these angles looks along. */
  fromAngles(out: Vec3, yaw: number, pitch: number): Vec3 {
    const level = cos(pitch);
    vec3.set(out, -sin(yaw) * level, sin(pitch), -cos(yaw) * level);
    return out;
  },
};

/** Functions of rotations. The first argument takes the result, as in gl-matrix. */
export const Quat = {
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

  /** Rolls about Z, then pitches about X, then turns about Y. */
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
