// What a game says about the start of a fall, checked and turned into matrices.

import { mat4 } from 'gl-matrix';
import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { findClip } from '../../model/animation/find-by-name.ts';
import { sampleClip } from '../../model/animation/sample-clip.ts';
import { MATRIX_FLOATS, type ModelData } from '../../model/model-data.ts';
import { computeNodeMatrices, computePalette, createPose, restPalette } from '../../model/pose.ts';

/** How a character stood and what hit it. `ragdollOf` reads these once, when the fall begins. */
export interface RagdollOptions {
  /** An `Animator`, or a moment of a clip as in `setClip`; the model's rest pose unless given. */
  readonly pose?:
    | { readonly palette: Float32Array; readonly weights: Float32Array }
    | { readonly clip: string | number; readonly seconds: number };
  /** As the model was drawn. Each is that of the entity's `Transform` unless given. */
  readonly position?: ReadonlyVec3;
  readonly rotation?: ReadonlyQuat;
  readonly scale?: ReadonlyVec3;
  /** How it was moving already, in m/s. */
  readonly velocity?: ReadonlyVec3;
  /** The velocity that the blow adds to the body as a whole, in m/s. */
  readonly push?: ReadonlyVec3;
  /** Where in the world the blow lands. Parts near it take more of the push; it is the chest unless given. */
  readonly point?: ReadonlyVec3;
  /** How long ago the fall began. With this, a body that is first drawn after a seek is where it would be by now. */
  readonly secondsAgo?: number;
  /** The physics layers that it lands on; all unless given. */
  readonly layers?: number;
}

export type Start = RagdollOptions & Required<Pick<RagdollOptions, 'position' | 'rotation' | 'scale'>>;

/** A model as it was drawn when the fall began. */
export interface StartPose {
  /** For each palette matrix, from its vertices to the world. */
  readonly matrices: readonly mat4[];
  /** For each palette matrix, from the model at rest to the world. */
  readonly fromRest: readonly mat4[];
  readonly weights: Float32Array;
}

const LENGTHS = { position: 3, rotation: 4, scale: 3, velocity: 3, push: 3, point: 3 } as const;

/** One NaN would spread to every part, and Rapier would not say so. */
export function checkStart(model: ModelData, start: Start): void {
  const refuse = (option: string, value: unknown, fix: string): Error =>
    new Error(`The ragdoll of "${model.name}" has a ${option} of ${value}. Give ${fix}.`);

  for (const [option, length] of Object.entries(LENGTHS)) {
    const value = start[option as keyof typeof LENGTHS];
    if (value === undefined || (value.length === length && value.every(Number.isFinite))) continue;

    throw refuse(option, `[${value}]`, `${length} finite numbers`);
  }

  const { scale, rotation, secondsAgo = 0 } = start;
  if (scale.some((factor) => factor <= 0)) throw refuse('scale', `[${scale}]`, 'numbers above 0');
  if (rotation.every((part) => part === 0)) throw refuse('rotation', `[${rotation}]`, 'a quaternion of length 1');
  if (!(secondsAgo >= 0 && secondsAgo < Infinity)) throw refuse('secondsAgo', secondsAgo, 'a time of 0 or more');
}

function paletteOf(model: ModelData, given: Start['pose']): { palette: Float32Array; weights: Float32Array } {
  if (given && 'palette' in given) return given;

  const pose = createPose(model);
  const nodeMatrices = new Float32Array(model.nodes.length * MATRIX_FLOATS);
  const palette = new Float32Array(model.matrixCount * MATRIX_FLOATS);

  if (given) sampleClip(model, model.clips[findClip(model, given.clip)], given.seconds, pose);
  computeNodeMatrices(model, pose, nodeMatrices);
  computePalette(model, nodeMatrices, palette);
  return { palette, weights: pose.weights };
}

/** Plain arrays keep their precision far from the world's origin. */
function matricesOf(palette: Float32Array): mat4[] {
  return Array.from({ length: palette.length / MATRIX_FLOATS }, (_, index) => {
    const rows = [...palette.subarray(index * MATRIX_FLOATS, (index + 1) * MATRIX_FLOATS), 0, 0, 0, 1];
    return mat4.transpose(rows, rows);
  });
}

const inverseRests = new WeakMap<ModelData, mat4[]>();

function inverseRestOf(model: ModelData): mat4[] {
  // A mesh that is hidden by a scale of zero has no inverse, and no size either.
  const inverses = inverseRests.get(model) ?? matricesOf(restPalette(model)).map((at) => mat4.invert(at, at) ?? at);

  inverseRests.set(model, inverses);
  return inverses;
}

export function readStartPose(model: ModelData, { pose, position, rotation, scale }: Start): StartPose {
  const { palette, weights } = paletteOf(model, pose);

  if (palette.length !== model.matrixCount * MATRIX_FLOATS) {
    throw new Error(`The ragdoll of "${model.name}" has the pose of another model. Give it one of its own.`);
  }
  if (!palette.every(Number.isFinite)) {
    throw new Error(`The ragdoll of "${model.name}" has a pose that is not finite. Check the times and angles in it.`);
  }

  const turn = Quat.normalize(Quat.create(), rotation);
  const toWorld = mat4.fromRotationTranslationScale([], turn, Vec3.copy(Vec3.create(), position), scale);
  const matrices = matricesOf(palette).map((matrix) => mat4.multiply(matrix, toWorld, matrix));
  const fromRest = inverseRestOf(model).map((inverse, index) => mat4.multiply([], matrices[index], inverse));

  return { matrices, fromRest, weights: weights.slice() };
}
