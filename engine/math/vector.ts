// Vectors and rotations: the portable part of gl-matrix, plus access to component columns.
// Y is up. Yaw 0 looks along -Z and grows to the left; pitch grows upwards.

import { quat, vec3 } from 'gl-matrix';
import { cos, sin } from './trig.ts';

export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];
export type ReadonlyVec3 = Readonly<Vec3>;
export type ReadonlyQuat = Readonly<Quat>;

/** Functions of 3D vectors. The first argument takes the result, as in gl-matrix. */
export const Vec3 = {
  set: vec3.set,
  copy: vec3.copy,
  add: vec3.add,
  subtract: vec3.subtract,
  scale: vec3.scale,
  scaleAndAdd: vec3.scaleAndAdd,
  dot: vec3.dot,
  cross: vec3.cross,
  length: vec3.length,
  distance: vec3.distance,
  normalize: vec3.normalize,
  lerp: vec3.lerp,
  transformQuat: vec3.transformQuat,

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
  copy: quat.copy,
  multiply: quat.multiply,
  conjugate: quat.conjugate,
  normalize: quat.normalize,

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
