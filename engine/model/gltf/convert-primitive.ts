// Turns a glTF primitive into an indexed triangle list with float attributes.

import { type Accessor, Primitive } from '@gltf-transform/core';
import { flatShaded, unitVectors, withTangents } from '../geometry.ts';
import { indexArray } from '../index-array.ts';
import { ModelProblem } from '../limits.ts';
import type { MaterialData, MorphTarget, PrimitiveData } from '../model-data.ts';
import type { AccessorReader } from './accessor-reader.ts';

const INFLUENCES = 4;

export interface PrimitiveContext {
  reader: AccessorReader;
  /** Names the mesh in messages. */
  label: string;
  materialIndex: number;
  material: MaterialData;
  morphCount: number;
}

/** Undefined for points, lines and empty primitives, which are not drawn. */
export async function convertPrimitive(
  source: Primitive,
  context: PrimitiveContext,
): Promise<PrimitiveData | undefined> {
  const { reader, label, material } = context;
  const position = source.getAttribute('POSITION');
  if (!position?.getCount() || source.getMode() < Primitive.Mode.TRIANGLES) return undefined;

  const vertexCount = position.getCount();
  const indices = triangleIndices(source, vertexCount, context);
  if (indices.length === 0) return undefined;

  const attribute = (semantic: string, size: number): Float32Array | undefined =>
    readAttribute(source.getAttribute(semantic), size, vertexCount, reader, `${semantic} of ${label}`);
  const normals = attribute('NORMAL', 3);
  const tangents = normals && attribute('TANGENT', 4);

  let primitive: PrimitiveData = {
    material: context.materialIndex,
    indices,
    positions: reader.finiteFloats(position, `POSITION of ${label}`, vertexCount * 3),
    normals: normals ? unitVectors(normals, 3) : new Float32Array(0),
    tangents: tangents && unitVectors(tangents, 4),
    uv0: attribute('TEXCOORD_0', 2),
    uv1: attribute('TEXCOORD_1', 2),
    colors: attribute('COLOR_0', 4),
    ...strongestInfluences(
      [attribute('JOINTS_0', INFLUENCES), attribute('JOINTS_1', INFLUENCES)],
      [attribute('WEIGHTS_0', INFLUENCES), attribute('WEIGHTS_1', INFLUENCES)],
      context,
    ),
    morphTargets: readMorphTargets(source, vertexCount, context),
  };

  if (!normals) primitive = flatShaded(primitive, reader.spend);

  const normalMapUvs = material.normalMap && (material.normalMap.uvSet === 0 ? primitive.uv0 : primitive.uv1);
  return normalMapUvs && !tangents ? withTangents(primitive, normalMapUvs, reader.spend) : primitive;
}

/** Gives exactly `size` floats for each vertex; a missing last component, such as alpha, is one. */
function readAttribute(
  accessor: Accessor | null,
  size: number,
  vertexCount: number,
  reader: AccessorReader,
  what: string,
): Float32Array | undefined {
  if (!accessor) return undefined;
  if (accessor.getCount() < vertexCount) {
    throw new ModelProblem(`${what} covers ${accessor.getCount()} of ${vertexCount} vertices. Export the model again.`);
  }

  const floats = reader.floats(accessor, what);
  const storedSize = accessor.getElementSize();
  if (storedSize === size && floats.length === vertexCount * size && floats.every(Number.isFinite)) return floats;

  reader.spend(vertexCount * size * Float32Array.BYTES_PER_ELEMENT);
  return new Float32Array(vertexCount * size).map((_, index) => {
    const component = index % size;
    const value = component < storedSize ? floats[Math.floor(index / size) * storedSize + component] : 1;
    return Number.isFinite(value) ? value : 0;
  });
}

function triangleIndices(source: Primitive, vertexCount: number, context: PrimitiveContext): PrimitiveData['indices'] {
  const stored = source.getIndices()?.getArray();
  const mode = source.getMode();
  const length = stored?.length ?? vertexCount;
  const triangleCount = mode === Primitive.Mode.TRIANGLES ? Math.floor(length / 3) : Math.max(0, length - 2);

  context.reader.spend(triangleCount * 3 * Uint32Array.BYTES_PER_ELEMENT);
  const indices = indexArray(triangleCount * 3, vertexCount);

  for (let index = 0; index < indices.length; index++) {
    const position = storedPosition(mode, Math.floor(index / 3), index % 3);
    const vertex = stored ? stored[position] : position;

    if (!(vertex >= 0 && vertex < vertexCount)) {
      throw new ModelProblem(`${context.label} uses vertex ${vertex} of ${vertexCount}. Export the model again.`);
    }
    indices[index] = vertex;
  }
  return indices;
}

function storedPosition(mode: number, triangle: number, corner: number): number {
  if (mode === Primitive.Mode.TRIANGLES) return triangle * 3 + corner;
  if (mode === Primitive.Mode.TRIANGLE_FAN) return corner === 2 ? 0 : triangle + 1 + corner;

  // Every other triangle of a strip swaps two corners to keep its winding.
  return triangle + (triangle % 2 === 1 && corner > 0 ? 3 - corner : corner);
}

/** Keeps the four largest of up to eight weights of each vertex, scaled to sum to one. */
function strongestInfluences(
  [firstJoints, secondJoints]: (Float32Array | undefined)[],
  [firstWeights, secondWeights]: (Float32Array | undefined)[],
  { reader }: PrimitiveContext,
): Pick<PrimitiveData, 'joints' | 'weights'> {
  if (!firstJoints || !firstWeights) return {};

  reader.spend(firstWeights.byteLength * 1.5);
  const joints = new Uint16Array(firstJoints);
  const weights = firstWeights.slice();

  for (let start = 0; start < weights.length; start += INFLUENCES) {
    const own = weights.subarray(start, start + INFLUENCES);

    for (let extra = start; secondJoints && secondWeights && extra < start + INFLUENCES; extra++) {
      const weakest = own.indexOf(Math.min(...own));
      if (secondWeights[extra] <= own[weakest]) continue;

      own[weakest] = secondWeights[extra];
      joints[start + weakest] = secondJoints[extra];
    }

    const sum = own[0] + own[1] + own[2] + own[3];
    for (let slot = 0; slot < INFLUENCES; slot++) {
      // Exporters leave any number in the joint of an unused slot.
      if (own[slot] === 0) joints[start + slot] = 0;
      own[slot] = sum > 0 ? own[slot] / sum : Number(slot === 0);
    }
  }
  return { joints, weights };
}

function readMorphTargets(source: Primitive, vertexCount: number, context: PrimitiveContext): MorphTarget[] {
  const { reader, label, morphCount } = context;
  const targets = source.listTargets();

  return Array.from({ length: morphCount }, (_, index): MorphTarget => {
    const offsets = (semantic: string): Float32Array | undefined =>
      readAttribute(targets[index]?.getAttribute(semantic), 3, vertexCount, reader, `a morph target of ${label}`);

    const positions = offsets('POSITION');
    if (!positions) reader.spend(vertexCount * 3 * Float32Array.BYTES_PER_ELEMENT);
    return { positions: positions ?? new Float32Array(vertexCount * 3), normals: offsets('NORMAL') };
  });
}
