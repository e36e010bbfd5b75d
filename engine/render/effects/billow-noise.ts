// The tiling noise that gives smoke, flames and scorch marks their ragged shapes.

import { Random } from '../../math/random.ts';

export const NOISE_SIZE = 64;
/** Cells across the tile, and weight. */
const OCTAVES = [
  [4, 0.58],
  [8, 0.28],
  [16, 0.14],
] as const;

/** One byte a texel: rounded lumps, high at the middle of each. */
export function billowNoise(): Uint8Array {
  const random = new Random(1);
  const heights = new Float32Array(NOISE_SIZE * NOISE_SIZE);

  for (const [cells, weight] of OCTAVES) {
    const centers = Float32Array.from({ length: cells * cells * 2 }, () => random.next());
    for (let texel = 0; texel < heights.length; texel++) {
      const x = ((texel % NOISE_SIZE) / NOISE_SIZE) * cells;
      const y = (Math.floor(texel / NOISE_SIZE) / NOISE_SIZE) * cells;
      heights[texel] += weight * Math.max(0, 1 - 1.9 * squaredDistanceToNearest(centers, cells, x, y));
    }
  }
  return Uint8Array.from(heights, (height) => height * 255);
}

function squaredDistanceToNearest(centers: Float32Array, cells: number, x: number, y: number): number {
  let nearest = 1;

  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const center = (((row + cells) % cells) * cells + ((column + cells) % cells)) * 2;
      nearest = Math.min(nearest, (column + centers[center] - x) ** 2 + (row + centers[center + 1] - y) ** 2);
    }
  }
  return nearest;
}
