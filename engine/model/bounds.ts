// The tight box around a posed model.

import { type Bounds, MATRIX_FLOATS, type ModelData } from './model-data.ts';
import { morphedPositions, posedPositions } from './posed-vertices.ts';

export function emptyBounds(): Bounds {
  return { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
}

function growAlong({ min, max }: Bounds, axis: number, positions: Float32Array, indices: ArrayLike<number>): void {
  let low = min[axis];
  let high = max[axis];

  for (let corner = 0; corner < indices.length; corner++) {
    const value = positions[indices[corner] * 3 + axis];
    if (value < low) low = value;
    if (value > high) high = value;
  }
  min[axis] = low;
  max[axis] = high;
}

/** The box of the vertices that the finest level draws, with this palette and these morph weights. */
export function posedBounds(model: ModelData, palette: Float32Array, morphWeights: Float32Array): Bounds {
  const bounds = emptyBounds();

  for (const part of model.levels[0].parts) {
    for (const primitive of model.meshes[part.mesh].primitives) {
      const positions = posedPositions(model, part, primitive, palette, morphWeights);
      const { indices } = primitive;

      // Primitives may share one vertex array and draw only some of it.
      for (let axis = 0; axis < 3; axis++) growAlong(bounds, axis, positions, indices);
    }
  }
  return bounds.min[0] <= bounds.max[0] ? bounds : { min: [0, 0, 0], max: [0, 0, 0] };
}

/** For each palette matrix, the box of the vertices that it moves, before it moves them. */
export function matrixBoxes(model: ModelData): Map<number, Bounds> {
  const boxes = new Map<number, Bounds>();

  for (const part of model.levels[0].parts) {
    for (const primitive of model.meshes[part.mesh].primitives) {
      const positions = morphedPositions(primitive, model.restWeights.subarray(model.nodes[part.node].firstWeight));
      const { joints, weights } = primitive;
      const isSkinned = part.skin >= 0 && joints && weights;

      for (let slot = 0; slot < (positions.length / 3) * 4; slot += isSkinned ? 1 : 4) {
        if (isSkinned && weights[slot] === 0) continue;

        const matrix = part.firstMatrix + (isSkinned ? joints[slot] : 0);
        const box = boxes.get(matrix) ?? emptyBounds();
        boxes.set(matrix, box);

        for (let axis = 0; axis < 3; axis++) {
          const value = positions[(slot >> 2) * 3 + axis];
          box.min[axis] = Math.min(box.min[axis], value);
          box.max[axis] = Math.max(box.max[axis], value);
        }
      }
    }
  }
  return boxes;
}

/** Grows `bounds` to hold the model as posed by the palette at float `offset`: looser than `posedBounds`, and quick. */
export function growByBoxes(bounds: Bounds, boxes: Map<number, Bounds>, palettes: Float32Array, offset: number): void {
  for (const [matrix, box] of boxes) {
    for (let axis = 0; axis < 3; axis++) {
      const row = offset + matrix * MATRIX_FLOATS + axis * 4;
      let low = palettes[row + 3];
      let high = low;

      for (let column = 0; column < 3; column++) {
        const atMin = palettes[row + column] * box.min[column];
        const atMax = palettes[row + column] * box.max[column];
        low += Math.min(atMin, atMax);
        high += Math.max(atMin, atMax);
      }
      bounds.min[axis] = Math.min(bounds.min[axis], low);
      bounds.max[axis] = Math.max(bounds.max[axis], high);
    }
  }
}
