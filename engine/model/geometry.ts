// Supplies what a primitive lacks: normals, tangents and unit length.

import { vec3 } from 'gl-matrix';
import { indexArray } from './index-array.ts';
import type { GeometryBudget } from './limits.ts';
import type { PrimitiveData } from './model-data.ts';

const SAME_TANGENT_COSINE = 0.999;

/** Scales the xyz of each `stride` floats to length one, in place. A zero vector, which would shade as NaN, becomes +Y. */
export function unitVectors(vectors: Float32Array, stride: number): Float32Array {
  for (let start = 0; start < vectors.length; start += stride) {
    const x = vectors[start];
    const y = vectors[start + 1];
    const z = vectors[start + 2];
    const length = Math.sqrt(x * x + y * y + z * z);

    for (let axis = 0; axis < 3; axis++) {
      vectors[start + axis] = length > 0 ? vectors[start + axis] / length : Number(axis === 1);
    }
  }
  return vectors;
}

/** Gives each triangle its own vertices and its face normal, as glTF asks for a primitive without normals. */
export function flatShaded(source: PrimitiveData, spend: GeometryBudget): PrimitiveData {
  const cornerCount = source.indices.length;
  const primitive = withVertices(source, source.indices, spend);

  spend(primitive.positions.byteLength * (1 + primitive.morphTargets.length));
  primitive.indices = indexArray(cornerCount, cornerCount).map((_, corner) => corner);
  primitive.normals = faceNormals(primitive.positions);

  for (const target of primitive.morphTargets) {
    const morphed = faceNormals(target.positions.map((offset, index) => primitive.positions[index] + offset));
    target.normals = morphed.map((value, index) => value - primitive.normals[index]);
  }
  return primitive;
}

/** Adds MikkTSpace tangents, splitting the vertices where mirrored or broken UVs give their corners different ones. */
export async function withTangents(
  source: PrimitiveData,
  uvs: Float32Array,
  spend: GeometryBudget,
): Promise<PrimitiveData> {
  const { MeshoptTangents } = await import('meshoptimizer/tangents');
  await MeshoptTangents.ready;

  const corners = new Uint32Array(source.indices);
  spend(corners.length * 4 * Float32Array.BYTES_PER_ELEMENT);
  const tangents = MeshoptTangents.generateTangents(corners, source.positions, 3, source.normals, 3, uvs, 2, [
    'Compatible',
  ]);

  // Each new vertex is represented by the first corner that had its source vertex and its tangent.
  const firstCorners: number[] = [];
  const latestCopy = new Int32Array(source.positions.length / 3).fill(-1);
  const earlierCopy: number[] = [];

  const vertices = corners.map((vertex, corner) => {
    for (let copy = latestCopy[vertex]; copy >= 0; copy = earlierCopy[copy]) {
      if (isSameTangent(tangents, firstCorners[copy] * 4, corner * 4)) return copy;
    }
    earlierCopy.push(latestCopy[vertex]);
    latestCopy[vertex] = firstCorners.push(corner) - 1;
    return latestCopy[vertex];
  });

  const primitive = withVertices(
    source,
    firstCorners.map((corner) => corners[corner]),
    spend,
  );
  primitive.indices = indexArray(vertices.length, firstCorners.length);
  primitive.indices.set(vertices);

  // MikkTSpace takes V to run upwards and glTF downwards, which reverses the handedness.
  primitive.tangents = gather(tangents, 4, firstCorners).map((value, index) => (index % 4 === 3 ? -value : value));
  return primitive;
}

function isSameTangent(tangents: Float32Array, a: number, b: number): boolean {
  const cosine = tangents[a] * tangents[b] + tangents[a + 1] * tangents[b + 1] + tangents[a + 2] * tangents[b + 2];
  return cosine > SAME_TANGENT_COSINE && tangents[a + 3] === tangents[b + 3];
}

function faceNormals(corners: Float32Array): Float32Array {
  const normals = new Float32Array(corners.length);
  const first: vec3 = [0, 0, 0];
  const second: vec3 = [0, 0, 0];
  const normal: vec3 = [0, 0, 0];

  for (let start = 0; start < corners.length; start += 9) {
    for (let axis = 0; axis < 3; axis++) {
      first[axis] = corners[start + 3 + axis] - corners[start + axis];
      second[axis] = corners[start + 6 + axis] - corners[start + axis];
    }
    vec3.normalize(normal, vec3.cross(normal, first, second));
    for (let corner = 0; corner < 9; corner += 3) normals.set(normal, start + corner);
  }
  return unitVectors(normals, 3);
}

/** A copy whose vertex `n` is the source's vertex `vertices[n]`. The caller replaces the indices. */
function withVertices(source: PrimitiveData, vertices: ArrayLike<number>, spend: GeometryBudget): PrimitiveData {
  const pick = (values: ArrayLike<number>, size: number): Float32Array => {
    spend(vertices.length * size * Float32Array.BYTES_PER_ELEMENT);
    return gather(values, size, vertices);
  };

  return {
    ...source,
    positions: pick(source.positions, 3),
    normals: source.normals.length > 0 ? pick(source.normals, 3) : source.normals,
    uv0: source.uv0 && pick(source.uv0, 2),
    uv1: source.uv1 && pick(source.uv1, 2),
    colors: source.colors && pick(source.colors, 4),
    joints: source.joints && new Uint16Array(pick(source.joints, 4)),
    weights: source.weights && pick(source.weights, 4),
    morphTargets: source.morphTargets.map(({ positions, normals }) => ({
      positions: pick(positions, 3),
      normals: normals && pick(normals, 3),
    })),
  };
}

function gather(values: ArrayLike<number>, size: number, elements: ArrayLike<number>): Float32Array {
  const gathered = new Float32Array(elements.length * size);

  for (let element = 0; element < elements.length; element++) {
    for (let component = 0; component < size; component++) {
      gathered[element * size + component] = values[elements[element] * size + component];
    }
  }
  return gathered;
}
