// Poses, and the matrices that they give: one for each node, and the palette that places a model's parts.

import { composeAffine, multiplyAffineByMatrix, premultiplyAffine } from './affine.ts';
import { MATRIX_FLOATS, type ModelData, type Pose } from './model-data.ts';

/** A new pose that holds the model's rest transforms. */
export function createPose(model: Pick<ModelData, 'nodes' | 'restWeights'>): Pose {
  return {
    translations: new Float32Array(model.nodes.flatMap((node) => node.translation)),
    rotations: new Float32Array(model.nodes.flatMap((node) => node.rotation)),
    scales: new Float32Array(model.nodes.flatMap((node) => node.scale)),
    weights: model.restWeights.slice(),
  };
}

export function copyPose(out: Pose, source: Pose): void {
  out.translations.set(source.translations);
  out.rotations.set(source.rotations);
  out.scales.set(source.scales);
  out.weights.set(source.weights);
}

/** Writes each node's node-to-model matrix, `MATRIX_FLOATS` apiece. */
export function computeNodeMatrices(model: Pick<ModelData, 'nodes'>, pose: Pose, out: Float32Array): void {
  const { nodes } = model;

  for (let node = 0; node < nodes.length; node++) {
    const { parent } = nodes[node];

    composeAffine(out, node * MATRIX_FLOATS, pose.translations, pose.rotations, pose.scales, node);
    if (parent >= 0) premultiplyAffine(out, node * MATRIX_FLOATS, out, parent * MATRIX_FLOATS);
  }
}

/** Writes the model's `matrixCount` palette matrices into `out`, starting at float `offset`. */
export function computePalette(model: ModelData, nodeMatrices: Float32Array, out: Float32Array, offset = 0): void {
  for (const { joints, inverseBindMatrices, firstMatrix } of model.skins) {
    for (let joint = 0; joint < joints.length; joint++) {
      const at = offset + (firstMatrix + joint) * MATRIX_FLOATS;
      multiplyAffineByMatrix(out, at, nodeMatrices, joints[joint] * MATRIX_FLOATS, inverseBindMatrices, joint * 16);
    }
  }

  for (const { parts } of model.levels) {
    for (const { skin, node, firstMatrix } of parts) {
      if (skin >= 0) continue;

      const at = offset + firstMatrix * MATRIX_FLOATS;
      for (let element = 0; element < MATRIX_FLOATS; element++) {
        out[at + element] = nodeMatrices[node * MATRIX_FLOATS + element];
      }
    }
  }
}

/** The palette of the rest pose. */
export function restPalette(model: ModelData): Float32Array {
  const nodeMatrices = new Float32Array(model.nodes.length * MATRIX_FLOATS);
  const palette = new Float32Array(model.matrixCount * MATRIX_FLOATS);

  computeNodeMatrices(model, createPose(model), nodeMatrices);
  computePalette(model, nodeMatrices, palette);
  return palette;
}
