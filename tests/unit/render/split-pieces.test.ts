import { expect, test } from 'vitest';
import { VERTEX } from '../../../engine/render/models/layouts.ts';
import { splitPieces } from '../../../engine/render/models/split-pieces.ts';

/** The order in which squares that face +Z from these depths are drawn. */
function drawingOrder(depths: number[], solid: boolean) {
  const stride = VERTEX.bytes / 4;
  const vertices = new Float32Array(depths.length * 4 * stride);
  const indices = Uint16Array.from(depths.flatMap((_, square) => [0, 1, 2, 2, 1, 3].map((at) => square * 4 + at)));

  for (let vertex = 0; vertex < depths.length * 4; vertex++) {
    vertices.set([vertex & 1, (vertex >> 1) & 1, depths[vertex >> 2]], vertex * stride);
  }
  splitPieces(indices, 0, indices.length, vertices, solid);
  return Array.from(indices, (index) => index >> 2).filter((_, corner) => corner % 6 === 0);
}

test('solid layers are drawn from the front, and those in one plane keep their order', () => {
  expect(drawingOrder([-5, -4.9, -4.98, -4.9], true)).toEqual([1, 3, 2, 0]);
});

test('blended layers keep their order', () => {
  expect(drawingOrder([-5, -4.9, -4.98, -4.9], false)).toEqual([0, 1, 2, 3]);
});
