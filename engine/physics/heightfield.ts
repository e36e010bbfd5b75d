// Makes the shape of rolling ground from a grid of heights.

import { checkFinite, checkPositive } from './checks.ts';
import type { MeshShape } from './shapes.ts';

/** About two million triangles. */
const MOST_SAMPLES = 1025 * 1025;

/** A grid of heights, centred on the origin. */
export interface HeightfieldOptions {
  /** In metres, row after row from -Z to +Z. Each row runs from -X to +X. */
  readonly heights: ArrayLike<number>;
  /** How many heights make a row. */
  readonly columns: number;
  /** The metres between neighbouring heights. */
  readonly spacing: number;
}

/** The ground as a mesh shape, which a body can take as a collider and `meshModel` can draw. */
export function heightfield({ heights, columns, spacing }: HeightfieldOptions): MeshShape {
  const rows = heights.length / columns;
  if (!Number.isInteger(columns) || !Number.isInteger(rows) || columns < 2 || rows < 2) {
    throw new Error(
      `A heightfield cannot have ${heights.length} heights in rows of ${columns}. Give at least 2 whole rows of 2 or more.`,
    );
  }
  if (heights.length > MOST_SAMPLES) {
    throw new Error(
      `A heightfield has ${heights.length} heights, and the limit is ${MOST_SAMPLES}. Use a wider spacing.`,
    );
  }
  checkPositive("A heightfield's spacing", spacing);
  checkFinite('A heightfield', heights);

  const positions = new Float32Array(heights.length * 3);
  const indices = new Uint32Array((rows - 1) * (columns - 1) * 6);
  let written = 0;

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const here = row * columns + column;
      const below = here + columns;
      positions.set(
        [(column - (columns - 1) / 2) * spacing, heights[here], (row - (rows - 1) / 2) * spacing],
        here * 3,
      );
      if (row === rows - 1 || column === columns - 1) continue;

      indices.set([here, below, here + 1, here + 1, below, below + 1], written);
      written += 6;
    }
  }
  return { kind: 'mesh', positions, indices };
}
