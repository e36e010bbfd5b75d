// Packs morph targets sparsely: each vertex lists only the targets that move it.

import type { MorphTarget } from '../../model/model-data.ts';
import { POSE_VERTEX } from './layouts.ts';
import type { VertexRun } from './pack-vertices.ts';

export const MORPH_TEXTURE_WIDTH = 2048;

const MOST_TARGETS_ON_A_VERTEX = 255;
const OFFSET_FLOATS = 8;
const ROW_FLOATS = MORPH_TEXTURE_WIDTH * 4;

/** Points each vertex in `poseVertices` at its offsets, and returns whole rows of them (none, when nothing morphs). */
export function packMorphs(poseVertices: ArrayBuffer, runs: readonly VertexRun[], modelName: string): Float32Array {
  const words = new Uint32Array(poseVertices);
  let offsets = new Float32Array(0);
  let count = 0;

  for (const { primitive, firstVertex, firstWeight } of runs) {
    const { morphTargets } = primitive;

    for (let vertex = 0; morphTargets.length > 0 && vertex < primitive.positions.length / 3; vertex++) {
      const first = count;

      for (let target = 0; target < morphTargets.length; target++) {
        if (!moves(morphTargets[target], vertex)) continue;

        if (count * OFFSET_FLOATS === offsets.length) {
          const larger = new Float32Array(offsets.length * 2 || ROW_FLOATS);
          larger.set(offsets);
          offsets = larger;
        }

        const { positions, normals } = morphTargets[target];
        const start = count++ * OFFSET_FLOATS;
        for (let axis = 0; axis < 3; axis++) {
          offsets[start + axis] = positions[vertex * 3 + axis];
          offsets[start + 4 + axis] = normals ? normals[vertex * 3 + axis] : 0;
        }
        offsets[start + 3] = firstWeight + target;
      }

      if (count - first > MOST_TARGETS_ON_A_VERTEX) {
        throw new Error(
          `"${modelName}" has a vertex that ${count - first} morph targets move, and the limit is ` +
            `${MOST_TARGETS_ON_A_VERTEX}. Export it without the targets that it does not use.`,
        );
      }
      words[((firstVertex + vertex) * POSE_VERTEX.bytes + POSE_VERTEX.morphs) / 4] = first * 256 + count - first;
    }
  }

  return offsets.subarray(0, Math.ceil((count * OFFSET_FLOATS) / ROW_FLOATS) * ROW_FLOATS);
}

function moves({ positions, normals }: MorphTarget, vertex: number): boolean {
  for (let element = vertex * 3; element < vertex * 3 + 3; element++) {
    if (positions[element] !== 0 || (normals && normals[element] !== 0)) return true;
  }
  return false;
}
