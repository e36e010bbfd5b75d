// Splits a node's matrix into what a level's object can have, a place, angles and a scale, and the rest.

import { mat4 } from 'gl-matrix';
import { atan2 } from '../../math/trig.ts';
import { Vec3 } from '../../math/vector.ts';
import { RADIANS_PER_DEGREE } from '../reading/make-object.ts';

/** Column by column, in 64 bits. */
export type Matrix = number[];

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** A shorter axis has been scaled to nothing. */
const LEAST_LENGTH = 1e-9;

export interface Placement {
  readonly at: Vec3;
  readonly turn: number;
  readonly pitch: number;
  readonly roll: number;
  /** Always above 0. */
  readonly scale: Vec3;
  /** From the world to the object's own space. */
  readonly inverse: Matrix;
  /** Whether two or more of its axes are scaled to nothing, so that no surface is left. */
  readonly isCollapsed: boolean;
}

export function product(left: Matrix, right: Matrix): Matrix {
  return mat4.multiply([], left, right) as Matrix;
}

/** Drops the noise of 32-bit numbers, as in 0.10000000149. */
export function tidy(value: number): number {
  return Number(value.toPrecision(7)) + 0;
}

/** Adding zero turns -0 into 0. */
export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0;
}

/** The first of the two that has a length, at length 1. */
function unitOf(wanted: Vec3, fallback: Vec3): Vec3 | undefined {
  const vector = [wanted, fallback].find((each) => Vec3.length(each) > LEAST_LENGTH * LEAST_LENGTH);
  return vector && Vec3.normalized(vector);
}

/** Square axes that keep the facing and then the up of these, so a mirror falls on X. */
function squareAxes([x, y, z]: Vec3[]): Vec3[] | undefined {
  const back = unitOf(z, Vec3.crossProduct(x, y));
  const up = back && unitOf(Vec3.moved(y, back, -Vec3.dot(y, back)), Vec3.crossProduct(back, x));

  return back && up && [Vec3.crossProduct(up, back), up, back];
}

/** As `Quat.euler` takes them. Looking straight up or down, all of the spin counts as turn. */
function anglesOf([right, up, back]: Vec3[]): number[] {
  const level = Vec3.lengthXZ(back);
  const pitch = atan2(-back[1], level);
  const radians =
    level > 1e-6 ? [atan2(back[0], back[2]), pitch, atan2(right[1], up[1])] : [atan2(-right[2], right[0]), pitch, 0];

  return radians.map((angle) => rounded(angle / RADIANS_PER_DEGREE));
}

function columnsOf(matrix: Matrix): Vec3[] {
  return [0, 4, 8, 12].map((start) => matrix.slice(start, start + 3) as Vec3);
}

export function placementOf(matrix: Matrix): Placement {
  const columns = columnsOf(matrix);
  const square = squareAxes(columns);
  const axes = square ?? columnsOf(IDENTITY).slice(0, 3);

  const lengths = axes.map((axis, index) => Math.abs(Vec3.dot(axis, columns[index])));
  const scale = lengths.map((length) => (length > LEAST_LENGTH ? length : 1));
  const placed = [...axes.flatMap((axis, index) => [...Vec3.scaled(axis, scale[index]), 0]), ...columns[3], 1];
  const [turn, pitch, roll] = anglesOf(axes);

  return {
    at: columns[3].map(rounded) as Vec3,
    turn,
    pitch,
    roll,
    scale: scale.map(tidy) as Vec3,
    inverse: (mat4.invert([], placed) as Matrix | null) ?? IDENTITY,
    isCollapsed: !square || lengths.filter((length) => length > LEAST_LENGTH).length < 2,
  };
}

/** What is left of a matrix in an object's own space: a child's offset, a mirror or a shear. */
export function remainderOf(matrix: Matrix, { inverse }: Placement): Matrix {
  return product(inverse, matrix).map(tidyPart);
}

/** Rounds so that copies get equal matrices, but keeps the digits of a very small scale. */
function tidyPart(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 1e-4 ? whole + 0 : Number(value.toPrecision(6));
}

export function isIdentity(matrix: Matrix): boolean {
  return matrix.every((value, index) => value === IDENTITY[index]);
}
