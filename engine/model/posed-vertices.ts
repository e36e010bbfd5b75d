// Morphs and skins vertices on the CPU, for bounds and colliders.

import { MATRIX_FLOATS, type ModelData, type ModelPart, type PrimitiveData } from './model-data.ts';

/** `weights` starts at the primitive's first morph target. */
export function morphedPositions({ positions, morphTargets }: PrimitiveData, weights: Float32Array): Float32Array {
  return morphTargets.reduce(
    (morphed, target, index) =>
      weights[index] === 0 ? morphed : morphed.map((value, at) => value + target.positions[at] * weights[index]),
    positions,
  );
}

/** The primitive's vertices in model space. Only sums and products, so every machine gets the same numbers. */
export function posedPositions(
  model: ModelData,
  part: ModelPart,
  primitive: PrimitiveData,
  palette: Float32Array,
  morphWeights: Float32Array,
): Float32Array {
  const positions = morphedPositions(primitive, morphWeights.subarray(model.nodes[part.node].firstWeight));
  const posed = new Float32Array(positions.length);
  const { joints, weights } = primitive;
  const isSkinned = part.skin >= 0 && joints && weights;

  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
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
      posed[vertex * 3 + axis] = value;
    }
  }
  return posed;
}
