// Takes meshes out of a model and makes rigid models of them. Only sums and products place their vertices.

import { Vec3 } from '../math/vector.ts';
import { posedBounds } from './bounds.ts';
import { unitVectors } from './geometry.ts';
import { MAPS } from './merge-models.ts';
import type { MaterialData, ModelData, ModelPart, PrimitiveData } from './model-data.ts';
import { restPalette } from './pose.ts';
import { morphedPositions } from './posed-vertices.ts';

/** Each vector becomes the sum of the `axes` by its parts, and of a fourth if there is one. */
function transformed(vectors: Float32Array, stride: number, [x, y, z, offset]: Vec3[]): Float32Array {
  const out = vectors.slice();

  for (let at = 0; at < vectors.length; at += stride) {
    for (let axis = 0; axis < 3; axis++) {
      out[at + axis] =
        x[axis] * vectors[at] + y[axis] * vectors[at + 1] + z[axis] * vectors[at + 2] + (offset?.[axis] ?? 0);
    }
  }
  return out;
}

function placed(primitive: PrimitiveData, matrix: readonly number[]): PrimitiveData {
  const { positions, normals, tangents, indices } = primitive;
  const [x, y, z, offset] = [0, 4, 8, 12].map((start) => matrix.slice(start, start + 3) as Vec3);

  // The cofactors turn normals even where the matrix has no inverse.
  const cofactors = [Vec3.crossProduct(y, z), Vec3.crossProduct(z, x), Vec3.crossProduct(x, y)];
  const side = Vec3.dot(x, cofactors[0]) < 0 ? -1 : 1;
  const normalAxes = cofactors.map((axis) => Vec3.scaled(axis, side));
  const turned = tangents && unitVectors(transformed(tangents, 4, [x, y, z]), 4);

  return {
    ...primitive,
    indices: side < 0 ? indices.toReversed() : indices,
    positions: transformed(positions, 3, [x, y, z, offset]),
    normals: unitVectors(transformed(normals, 3, normalAxes), 3),
    tangents: turned?.map((value, at) => (at % 4 === 3 ? value * side : value)),
  };
}

/** A part's primitives with its morph weights applied and without joints. Unless moved by `matrix`, they share vertices. */
export function flattenPart(model: ModelData, part: ModelPart, matrix?: readonly number[]): PrimitiveData[] {
  const weights = model.restWeights.subarray(model.nodes[part.node].firstWeight);

  return model.meshes[part.mesh].primitives.map((source) => {
    const positions = morphedPositions(source, weights);
    const primitive = { ...source, positions, joints: undefined, weights: undefined, morphTargets: [] };

    return matrix ? placed(primitive, matrix) : primitive;
  });
}

/** A model of one mesh, with only those of `source`'s materials and images that the primitives use. */
export function modelOfPrimitives(source: ModelData, primitives: readonly PrimitiveData[], name: string): ModelData {
  const used = [...new Set(primitives.map(({ material }) => material))];
  const images = [
    ...new Set(used.flatMap((index) => MAPS.flatMap((map) => source.materials[index][map]?.image ?? []))),
  ];

  const materials = used.map((index): MaterialData => {
    const material = { ...source.materials[index] };

    for (const map of MAPS) {
      const use = material[map];
      if (use) material[map] = { ...use, image: images.indexOf(use.image) };
    }
    return material;
  });
  const renumbered = primitives.map((primitive) => ({ ...primitive, material: used.indexOf(primitive.material) }));

  const model: ModelData = {
    name,
    nodes: [{ name, parent: -1, translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1], firstWeight: 0 }],
    meshes: [{ name, primitives: renumbered, morphNames: [] }],
    materials,
    images: images.map((index) => source.images[index]),
    skins: [],
    clips: [],
    levels: [{ parts: [{ node: 0, mesh: 0, skin: -1, firstMatrix: 0, mirrored: false }], maxScreenShare: Infinity }],
    matrixCount: 1,
    restWeights: new Float32Array(0),
    bounds: source.bounds,
  };
  return { ...model, bounds: posedBounds(model, restPalette(model), model.restWeights) };
}
