// Writes a primitive's vertices in the layouts that the shaders read.

import { mat3, vec3 } from 'gl-matrix';
import { MATRIX_FLOATS, type MaterialData, type PrimitiveData } from '../../model/model-data.ts';
import { MAP_VERTEX, POSE_VERTEX, VERTEX } from './layouts.ts';

const DIMMEST_EMISSIVE = -6;
const EMISSIVE_DOUBLINGS = 16;

/** A primitive's place in its model's vertex buffers. */
export interface VertexRun {
  primitive: PrimitiveData;
  material: MaterialData;
  firstVertex: number;
  /** Its part's first matrix in the palette, and first morph weight. */
  firstMatrix: number;
  firstWeight: number;
  skinned: boolean;
}

/** Takes points and directions from a mesh's space to the space that they are stored in. */
interface Placement {
  linear: mat3;
  translation: vec3;
  normals: mat3;
  handedness: number;
}

/** With a `palette` the vertices are stored in model space, and without one in their mesh's. */
export function placementOf(run: VertexRun, palette: Float32Array | null): Placement {
  const linear = mat3.create();
  const translation = vec3.create();

  for (let row = 0; palette && row < 3; row++) {
    const start = run.firstMatrix * MATRIX_FLOATS + row * 4;
    for (let column = 0; column < 3; column++) linear[column * 3 + row] = palette[start + column];
    translation[row] = palette[start + 3];
  }

  const handedness = mat3.determinant(linear) < 0 ? -1 : 1;
  const normals = mat3.transpose(mat3.create(), mat3.adjoint(mat3.create(), linear));
  return { linear, translation, normals: mat3.multiplyScalar(normals, normals, handedness), handedness };
}

export function packVertices(out: ArrayBuffer, run: VertexRun, placement: Placement): void {
  const { positions, normals, colors } = run.primitive;
  const { baseColor, metallic, roughness, unlit } = run.material;
  const floats = new Float32Array(out);
  const shorts = new Int16Array(out);
  const bytes = new Uint8ClampedArray(out);
  const emissive = packEmissive(run.material);
  const finish = new Uint8ClampedArray([metallic * 255, roughness * 255, unlit ? 255 : 0]);
  const vector = vec3.create();

  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const start = (run.firstVertex + vertex) * VERTEX.bytes;

    vec3.add(vector, transformed(vector, positions, vertex * 3, placement.linear), placement.translation);
    for (let axis = 0; axis < 3; axis++) floats[(start + VERTEX.position) / 4 + axis] = vector[axis];

    vec3.normalize(vector, transformed(vector, normals, vertex * 3, placement.normals));
    for (let axis = 0; axis < 3; axis++) shorts[(start + VERTEX.normal) / 2 + axis] = Math.round(vector[axis] * 32767);

    for (let channel = 0; channel < 4; channel++) {
      const value = baseColor[channel] * (colors ? colors[vertex * 4 + channel] : 1);

      bytes[start + VERTEX.color + channel] = (channel < 3 ? Math.sqrt(value) : value) * 255;
      bytes[start + VERTEX.emissive + channel] = emissive[channel];
      if (channel < 3) bytes[start + VERTEX.finish + channel] = finish[channel];
    }
  }
}

export function packMapVertices(out: ArrayBuffer, run: VertexRun, placement: Placement): void {
  const { positions, uv0, uv1, tangents } = run.primitive;
  const floats = new Float32Array(out);
  const bytes = new Int8Array(out);
  const vector = vec3.create();

  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const start = (run.firstVertex + vertex) * MAP_VERTEX.bytes;

    for (let axis = 0; axis < 2; axis++) {
      if (uv0) floats[(start + MAP_VERTEX.uvs) / 4 + axis] = uv0[vertex * 2 + axis];
      if (uv1) floats[(start + MAP_VERTEX.uvs) / 4 + 2 + axis] = uv1[vertex * 2 + axis];
    }
    if (!tangents) continue;

    vec3.normalize(vector, transformed(vector, tangents, vertex * 4, placement.linear));
    for (let axis = 0; axis < 3; axis++) bytes[start + MAP_VERTEX.tangent + axis] = Math.round(vector[axis] * 127);
    bytes[start + MAP_VERTEX.tangent + 3] = Math.sign(tangents[vertex * 4 + 3]) * placement.handedness * 127;
  }
}

/** A rigid part is skinned to its one matrix. */
export function packPoseVertices(out: ArrayBuffer, run: VertexRun): void {
  const { positions, joints, weights } = run.primitive;
  const shorts = new Uint16Array(out);
  const skinned = run.skinned && joints && weights;

  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const start = ((run.firstVertex + vertex) * POSE_VERTEX.bytes) / 2;
    const firstWeight = start + POSE_VERTEX.weights / 2;
    let rest = 0xffff;
    let heaviest = firstWeight;

    for (let influence = 0; influence < 4; influence++) {
      const weight = skinned ? Math.floor(weights[vertex * 4 + influence] * 0xffff) : 0;

      shorts[start + influence] = run.firstMatrix + (skinned && weight > 0 ? joints[vertex * 4 + influence] : 0);
      shorts[firstWeight + influence] = weight;
      if (weight > shorts[heaviest]) heaviest = firstWeight + influence;
      rest -= weight;
    }

    // The heaviest joint takes what rounding left over, so that the weights sum to exactly one.
    shorts[heaviest] += rest;
  }
}

function transformed(out: vec3, source: Float32Array, start: number, matrix: mat3): vec3 {
  return vec3.transformMat3(out, vec3.set(out, source[start], source[start + 1], source[start + 2]), matrix);
}

function packEmissive({ emissive }: MaterialData): Uint8ClampedArray {
  const doublings = Math.log2(Math.max(...emissive)) - DIMMEST_EMISSIVE;
  const exponent = Math.min(Math.max(Math.ceil((doublings / EMISSIVE_DOUBLINGS) * 255), 0), 255);
  const strength = 2 ** (DIMMEST_EMISSIVE + (exponent / 255) * EMISSIVE_DOUBLINGS);

  return new Uint8ClampedArray([...emissive.map((channel) => Math.sqrt(channel / strength) * 255), exponent]);
}
