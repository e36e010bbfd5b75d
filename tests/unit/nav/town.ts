// Triangles for navigation tests, in Node and in the browser.

import { Random } from '../../../engine/math/random.ts';

const FACES = [2, 6, 7, 3, 0, 1, 5, 4, 0, 2, 3, 1, 4, 5, 7, 6, 0, 4, 6, 2, 1, 3, 7, 5];

/** From its low corner to its high one. With `lowEnd`, its top slopes down to that height at its greater z. */
export type Block = [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, lowEnd?: number];

export function soupOf(blocks: Block[]) {
  const positions = blocks.flatMap(([x0, y0, z0, x1, y1, z1, lowEnd = y1]) =>
    [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) => [
      corner & 1 ? x1 : x0,
      corner & 2 ? (corner & 4 ? lowEnd : y1) : y0,
      corner & 4 ? z1 : z0,
    ]),
  );
  const indices = blocks.flatMap((_, block) =>
    [0, 4, 8, 12, 16, 20].flatMap((face) => [0, 1, 2, 0, 2, 3].map((corner) => block * 8 + FACES[face + corner])),
  );
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

/** A house, a kerb, a crate, and a ramp up to a deck that can also be walked under. */
export const YARD: Block[] = [
  [-20, -1, -20, 20, 0, 20],
  [-5, 0, -5, 5, 6, 5],
  [-18, 0, 10, -8, 0.15, 18],
  [-14, 0, -14, -11, 1.2, -11],
  [10, 0, -4, 14, 4, 6, 0],
  [8, 3.7, -14, 18, 4, -4],
];

/** 160 m of buildings and clutter, with a crossroads at the origin. */
export function town(): Block[] {
  const random = new Random(3);
  const blocks: Block[] = [[-80, -1, -80, 80, 0, 80]];

  for (let x = -78; x < 70; x += 26) {
    for (let z = -78; z < 70; z += 26) {
      blocks.push([x + 4, 0, z + 4, x + random.between(16, 23), 12, z + random.between(16, 23)]);
    }
  }
  while (blocks.length < 400) {
    const [x, z] = [random.between(-78, 76), random.between(-78, 76)];
    blocks.push([x, 0, z, x + random.between(0.3, 2), 1.4, z + random.between(0.3, 3)]);
  }
  return blocks;
}
