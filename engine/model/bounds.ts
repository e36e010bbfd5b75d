// The tight box around a posed model.

import { type Bounds, MATRIX_FLOATS, type ModelData, type ModelPart, type PrimitiveData } from './model-data.ts';

export function emptyBounds(): Bounds {
  return { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
}

/** The box of the vertices that the finest level draws, with this palette and these morph weights. */
export function posedBounds(model: ModelData, palette: Float32Array, morphWeights: Float32Array): Bounds {
  const bounds = emptyBounds();

  for (const part of model.levels[0].parts) {
    for (const primitive of model.meshes[part.mesh].primitives) {
      const positions = morphedPositions(primitive, morphWeights.subarray(model.nodes[part.node].firstWeight));
      growByPrimitive(bounds, primitive, positions, part, palette);
    }
  }
  return bounds.min[0] <= bounds.max[0] ? bounds : { min: [0, 0, 0], max: [0, 0, 0] };
}

function morphedPositions({ positions, morphTargets }: PrimitiveData, weights: Float32Array): Float32Array {
  return morphTargets.reduce(
    (morphed, target, index) =>
      weights[index] === 0 ? morphed : morphed.map((value, at) => value + target.positions[at] * weights[index]),
    positions,
  );
}

function growByPrimitive(
  { min, max }: Bounds,
  { indices, joints, weights }: PrimitiveData,
  positions: Float32Array,
  part: ModelPart,
  palette: Float32Array,
): void {
  const isSkinned = part.skin >= 0 && joints && weights;
  const isSeen = new Uint8Array(positions.length / 3);

  // Primitives may share one vertex array and draw only some of it.
  for (let corner = 0; corner < indices.length; corner++) {
    const vertex = indices[corner];
    if (isSeen[vertex]) continue;
    isSeen[vertex] = 1;

    const x = positions[vertex * 3];
    const y = positions[vertex * 3 + 1];
    const z = positions[vertex * 3 + 2];

    for (let axis = 0; axis < 3; axis++) {
      let value = 0;

      for (let slot = vertex * 4; slot < vertex * 4 + (isSkinned ? 4 : 1); slot++) {
        const row = (part.firstMatrix + (isSkinned ? joints[slot] : 0)) * MATRIX_FLOATS + axis * 4;
        const placed = palette[row] * x + palette[row + 1] * y + palette[row + 2] * z + palette[row + 3];
        value += placed * (isSkinned ? weights[slot] : 1);
      }
      min[axis] = Math.min(min[axis], value);
      max[axis] = Math.max(max[axis], value);
    }
  }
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
