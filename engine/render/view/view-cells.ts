// Cuts the view into 32 columns, rows and slices, and marks those that a sphere touches. `shaders/scene/light-grid.wgsl`
// finds a point's cell.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { CameraView } from './camera-view.ts';

export const CELLS = 32;
export const CELL_WORDS = 4;
const SLICES_PER_DOUBLING = 4;

/** For the columns, the rows and the slices: the word that holds the first one's set. */
export type CellSets = readonly [columns: number, rows: number, slices: number];

/** Sets bit number `member` in the sets of all that the sphere touches. A set may run on into the next word. */
export function markCells(
  words: Uint32Array,
  [columns, rows, slices]: CellSets,
  member: number,
  center: ReadonlyVec3,
  radius: number,
  view: CameraView,
): void {
  const offset = Vec3.difference(center, view.position);
  const forward = Vec3.dot(offset, view.forward);

  function mark(sets: number, cell: number): void {
    words[sets + cell * CELL_WORDS + (member >> 5)] |= 1 << (member & 31);
  }

  /** A column or row lies between two planes, which meet at the camera unless it is orthographic. */
  function markStrips(sets: number, across: number, tanHalf: number, orthoHalf: number): void {
    let pastLastEdge = 0;

    for (let edge = 0; edge <= CELLS; edge++) {
      const share = (2 * edge) / CELLS - 1;
      const slope = share * tanHalf;
      const pastEdge = (across - share * orthoHalf - slope * forward) / Math.sqrt(1 + slope * slope);

      if (edge > 0 && pastLastEdge > -radius && pastEdge < radius) mark(sets, edge - 1);
      pastLastEdge = pastEdge;
    }
  }

  markStrips(columns, Vec3.dot(offset, view.right), view.tanHalfWidth, view.orthoHalfWidth);
  markStrips(rows, Vec3.dot(offset, view.up), view.tanHalfHeight, view.orthoHalfHeight);

  const last = sliceAt(forward + radius);
  for (let slice = sliceAt(forward - radius); slice <= last; slice++) mark(slices, slice);
}

function sliceAt(depth: number): number {
  return Math.min(Math.floor(Math.log2(Math.max(depth, 0) + 1) * SLICES_PER_DOUBLING), CELLS - 1);
}
