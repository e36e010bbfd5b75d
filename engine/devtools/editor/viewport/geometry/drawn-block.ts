// The box of a block that is drawn as a rectangle and a height.

import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { type Box, boxAround, byAxis, mainAxisOf, sizeOf } from './box.ts';
import { isFloor, type Surface } from './resting.ts';
import { snapped, tidy } from './snap.ts';

/** In metres. */
const THINNEST = 0.1;

/** A corner on the grid, and the plane through it that is square to an axis. */
export interface Base {
  readonly corner: ReadonlyVec3;
  readonly axis: number;
  readonly outwards: ReadonlyVec3;
}

/** A slope counts as the floor or wall that it is nearest to. */
export function baseOn(surface: Surface, grid: number): Base {
  const { point, normal } = surface;
  const axis = isFloor(surface) ? 1 : mainAxisOf(normal);

  return {
    corner: byAxis((other) => (other === axis ? tidy(point[other]) : snapped(point[other], grid))),
    axis,
    outwards: byAxis((other) => (other === axis ? Math.sign(normal[other]) : 0)),
  };
}

/** At least one step either way, so that a straight drag draws a wall. */
export function wholeSteps(length: number, grid: number): number {
  return Math.max(snapped(Math.abs(length), grid), grid, THINNEST) * (length < 0 ? -1 : 1);
}

export function oppositeCorner({ corner, axis }: Base, point: ReadonlyVec3, grid: number): Vec3 {
  return byAxis((other) => corner[other] + (other === axis ? 0 : wholeSteps(point[other] - corner[other], grid)));
}

/** A height below 0 goes into the surface. */
export function boxOn({ corner, outwards }: Base, opposite: ReadonlyVec3, height: number): Box {
  return boxAround([corner, Vec3.moved(opposite, outwards, height)]);
}

/** The place and scale at which a prefab whose box is `own` fills `wanted`. */
export function filling(own: Box, wanted: Box): { at: Vec3; scale: Vec3 } {
  const scale = byAxis((axis) => sizeOf(wanted)[axis] / (sizeOf(own)[axis] || 1));
  return { at: byAxis((axis) => wanted.min[axis] - own.min[axis] * scale[axis]), scale };
}
