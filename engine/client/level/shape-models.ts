// The models of the shapes that every level can place: white, a metre each way, and standing on their origin.

import { mergeModels } from '../../model/merge-models.ts';
import type { ModelData } from '../../model/model-data.ts';
import { boxModel, cylinderModel, meshModel, sphereModel } from '../../model/shapes.ts';

/** The four of the base, counter-clockwise from above, and then the two of the ridge. */
const RAMP_CORNERS = [
  [-0.5, 0, 0.5],
  [0.5, 0, 0.5],
  [0.5, 0, -0.5],
  [-0.5, 0, -0.5],
  [0.5, 1, -0.5],
  [-0.5, 1, -0.5],
];
/** The slope, the back, the base and the two sides. */
const RAMP_TRIANGLES = [0, 1, 4, 0, 4, 5, 2, 3, 5, 2, 5, 4, 0, 2, 1, 0, 3, 2, 1, 2, 4, 0, 5, 3];

/** No two triangles share a vertex, so the faces are flat. */
function rampModel(): ModelData {
  const positions = new Float32Array(RAMP_TRIANGLES.flatMap((corner) => RAMP_CORNERS[corner]));
  return meshModel({ positions, indices: Uint32Array.from(RAMP_TRIANGLES.keys()) });
}

const standing = (create: () => ModelData) => (): ModelData =>
  mergeModels([{ model: create(), position: [0, 0.5, 0] }]);

const SHAPES = new Map<string, () => ModelData>([
  ['level.block', standing(boxModel)],
  ['level.ramp', rampModel],
  ['level.cylinder', standing(cylinderModel)],
  ['level.sphere', standing(sphereModel)],
]);

const made = new Map<string, ModelData | undefined>();

/** Undefined for any other name. */
export function shapeModel(name: string): ModelData | undefined {
  if (!made.has(name)) made.set(name, SHAPES.get(name)?.());
  return made.get(name);
}
