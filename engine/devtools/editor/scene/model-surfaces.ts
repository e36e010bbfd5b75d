// A model's finest triangles in its stance, as the pointer, the palette's pictures and the budget read them.

import type { MaterialData, ModelData, PrimitiveData } from '../../../model/model-data.ts';
import { posedPositions } from '../../../model/posed-vertices.ts';
import { BOX_WIDTH, BoxTree } from '../../../physics/box-tree.ts';
import { stanceOf } from './stance.ts';

export interface ModelSurface {
  readonly primitive: PrimitiveData;
  readonly material: MaterialData;
  /** In model space. */
  readonly positions: Float32Array;
  /** Its front faces wind clockwise. */
  readonly mirrored: boolean;
}

export function surfacesOf(model: ModelData): ModelSurface[] {
  const { palette } = stanceOf(model);

  return model.levels[0].parts.flatMap((part) =>
    model.meshes[part.mesh].primitives.map((primitive) => ({
      primitive,
      material: model.materials[primitive.material],
      positions: posedPositions(model, part, primitive, palette, model.restWeights),
      mirrored: part.mirrored,
    })),
  );
}

/** Sorts a surface's triangles, by number, into leaves of near neighbours. */
export function triangleTree({ positions, primitive: { indices } }: ModelSurface, mostPerLeaf: number): BoxTree {
  const boxes = new Float32Array((indices.length / 3) * BOX_WIDTH);

  for (let first = 0, box = 0; first < indices.length; first += 3, box += BOX_WIDTH) {
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[indices[first] * 3 + axis];
      const b = positions[indices[first + 1] * 3 + axis];
      const c = positions[indices[first + 2] * 3 + axis];

      boxes[box + axis] = Math.min(a, b, c);
      boxes[box + 3 + axis] = Math.max(a, b, c);
    }
  }
  return new BoxTree(boxes, mostPerLeaf);
}
