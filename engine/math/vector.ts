// Vectors and rotations: the portable part of gl-matrix, plus access to component columns.
// Y is up. Yaw 0 looks along -Z and grows to the left; pitch grows upwards.

import { quat, vec3 } from 'gl-matrix';
import { sin } from './trig.ts';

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

/** Angles going in, and then their sines and cosines in pairs. A fraction that passes through a call is boxed. */
const waves = new Float64Array(6);

/** Replaces the angle at each even place of `waves` by its sine, and puts its cosine after it. */
function takeWaves(angles: number): void {
  for (let place = 0; place < angles * 2; place += 2) waves[place + 1] = waves[place] + Math.PI / 2;
  for (let place = 0; place < angles * 2; place++) waves[place] = sin(waves[place]);
}

function directionFromWaves(out: Vec3): Vec3 {
  takeWaves(2);

  out[0] = -waves[0] * waves[3];
  out[1] = waves[2];
  out[2] = -waves[1] * waves[3];
  return out;
}

function rotationFromWaves(out: Quat): Quat {
  for (let place = 0; place < waves.length; place += 2) waves[place] /= 2;
  takeWaves(3);
  const { 0: sinYaw, 1: cosYaw, 2: sinPitch, 3: cosPitch, 4: sinRoll, 5: cosRoll } = waves;

  out[0] = cosYaw * sinPitch * cosRoll + sinYaw * cosPitch * sinRoll;
  out[1] = sinYaw * cosPitch * cosRoll - cosYaw * sinPitch * sinRoll;
  out[2] = cosYaw * cosPitch * sinRoll - sinYaw * sinPitch * cosRoll;
  out[3] = cosYaw * cosPitch * cosRoll + sinYaw * sinPitch * sinRoll;
  return out;
}

/** An array of whole numbers changes its layout at its first fraction, and code that was optimised for it is lost. */
function forFractions<Parts extends number[]>(parts: Parts): Parts {
  parts[0] += 0.5;
  parts[0] -= 0.5;
  return parts;
}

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
    return forFractions<Vec3>([0, 0, 0]);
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
    waves[0] = yaw;
    waves[2] = pitch;
    return directionFromWaves(out);
  },
};

/** Functions of rotations. The first argument takes the result, as in gl-matrix. */
export const Quat = {
  copy: quat.copy as OfOne,
  multiply: quat.multiply as OfTwo,
  conjugate: quat.conjugate as OfOne,
  normalize: quat.normalize as OfOne,

  create(): Quat {
    return forFractions<Quat>([0, 0, 0, 1]);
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
    waves[0] = yaw;
    waves[2] = pitch;
    waves[4] = roll;
    return rotationFromWaves(out);
  },
};
