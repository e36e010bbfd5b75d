// A model as bare triangles, to make a collider or a navigation surface from.

import { countTriangles } from './detail-levels.ts';
import { type LoadModelOptions, loadModel } from './load-model.ts';
import type { ModelData } from './model-data.ts';
import { restPalette } from './pose.ts';
import { posedPositions } from './posed-vertices.ts';

/** What a `mesh` collider takes. */
export interface ModelTriangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/**
 * The triangles of a glTF model in its rest pose, in model space and wound counter-clockwise. They are the same in
 * Node and in every browser. `base` is as for `loadModel`.
 */
export async function loadModelTriangles(path: string, base?: LoadModelOptions['base']): Promise<ModelTriangles> {
  return modelTriangles(await loadModel(path, { base }));
}

/** Holds only vertices that a triangle uses, since a stray one would swell a convex hull. */
export function modelTriangles(model: ModelData): ModelTriangles {
  const palette = restPalette(model);
  const indices = new Uint32Array(countTriangles(model) * 3);
  const positions: number[] = [];
  let next = 0;

  for (const part of model.levels[0].parts) {
    for (const primitive of model.meshes[part.mesh].primitives) {
      const posed = posedPositions(model, part, primitive, palette, model.restWeights);
      const renumbered = new Int32Array(posed.length / 3).fill(-1);

      for (const vertex of part.mirrored ? primitive.indices.toReversed() : primitive.indices) {
        if (renumbered[vertex] < 0) {
          renumbered[vertex] = positions.length / 3;
          positions.push(posed[vertex * 3], posed[vertex * 3 + 1], posed[vertex * 3 + 2]);
        }
        indices[next++] = renumbered[vertex];
      }
    }
  }
  return { positions: new Float32Array(positions), indices };
}
