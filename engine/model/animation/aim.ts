// An aim offset: bends a chain of bones so that its end turns by a yaw and a pitch in model space.

import { quat } from 'gl-matrix';
import { Quat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { isMirrored } from '../affine.ts';
import { MATRIX_FLOATS, type ModelData, type Pose } from '../model-data.ts';
import { findNode, type NameOrIndex } from './find-by-name.ts';
import { rotationOf } from './mix-poses.ts';

/** Made by `Animator.addAim`. */
export class AimOffset {
  /** Radians around +Y: positive turns to the character's left. */
  yaw = 0;
  /** Radians: positive looks up. */
  pitch = 0;

  readonly #model: ModelData;
  readonly #bones: number[];
  readonly #pitchSign: number;

  /** @internal */
  constructor(model: ModelData, bones: readonly NameOrIndex[], facing: '+z' | '-z') {
    this.#model = model;
    this.#bones = bones.map((bone) => findNode(model, bone));
    this.#pitchSign = facing === '+z' ? -1 : 1;
  }

  /** @internal Changes `pose`, whose matrices are `nodeMatrices`, and says whether it did. */
  apply(pose: Pose, nodeMatrices: Float32Array): boolean {
    const turn = Quat.create();
    quat.rotateX(turn, quat.rotateY(turn, turn, this.yaw), this.pitch * this.#pitchSign);

    const axis: Vec3 = [turn[0], turn[1], turn[2]];
    const sine = Vec3.length(axis);
    if (!(sine > 0)) return false;

    // Every bone turns by an equal share around one axis, so the shares add up to the whole turn exactly.
    const angle = (2 * Math.atan2(sine, turn[3])) / this.#bones.length;

    for (const bone of this.#bones) {
      const { parent } = this.#model.nodes[bone];
      const localAxis = parent >= 0 ? toNodeSpace(axis, nodeMatrices, parent) : axis;
      const share = quat.setAxisAngle(Quat.create(), Vec3.normalized(localAxis), angle);

      pose.rotations.set(quat.multiply(share, share, rotationOf(pose, bone)), bone * 4);
    }
    return true;
  }
}

/** An axis of rotation, from model space to a node's own. A mirrored node turns the other way. */
function toNodeSpace([x, y, z]: ReadonlyVec3, matrices: Float32Array, node: number): Vec3 {
  const at = node * MATRIX_FLOATS;
  const sign = isMirrored(matrices, at) ? -1 : 1;
  const along = (column: number): number =>
    sign * (matrices[at + column] * x + matrices[at + 4 + column] * y + matrices[at + 8 + column] * z);

  return [along(0), along(1), along(2)];
}
