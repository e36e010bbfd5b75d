// An aim offset: bends a chain of bones so that its end turns by a yaw and a pitch in model space.

import { quat, vec3 } from 'gl-matrix';
import { isMirrored } from '../affine.ts';
import { MATRIX_FLOATS, type ModelData, type Pose } from '../model-data.ts';
import { findNode, type NameOrIndex } from './find-by-name.ts';
import { readRotation } from './mix-poses.ts';

/** Made by `Animator.addAim`. */
export class AimOffset {
  /** Radians around +Y: positive turns to the character's left. */
  yaw = 0;
  /** Radians: positive looks up. */
  pitch = 0;

  readonly #model: ModelData;
  readonly #bones: number[];
  readonly #pitchSign: number;
  readonly #turn = new Float32Array(4);
  readonly #rotation = new Float32Array(4);
  readonly #axis = new Float32Array(3);
  readonly #localAxis = new Float32Array(3);

  /** @internal */
  constructor(model: ModelData, bones: readonly NameOrIndex[], facing: '+z' | '-z') {
    this.#model = model;
    this.#bones = bones.map((bone) => findNode(model, bone));
    this.#pitchSign = facing === '+z' ? -1 : 1;
  }

  /** @internal Changes `pose`, whose matrices are `nodeMatrices`, and says whether it did. */
  apply(pose: Pose, nodeMatrices: Float32Array): boolean {
    const turn = this.#turn;
    const axis = this.#axis;
    const localAxis = this.#localAxis;

    quat.rotateX(turn, quat.rotateY(turn, quat.identity(turn), this.yaw), this.pitch * this.#pitchSign);
    const sine = vec3.length(vec3.copy(axis, turn));
    if (!(sine > 0)) return false;

    // Every bone turns by an equal share around one axis, so the shares add up to the whole turn exactly.
    const halfAngle = Math.atan2(sine, turn[3]) / this.#bones.length;
    const halfSine = Math.sin(halfAngle);
    const halfCosine = Math.cos(halfAngle);

    for (let index = 0; index < this.#bones.length; index++) {
      const bone = this.#bones[index];
      const at = this.#model.nodes[bone].parent * MATRIX_FLOATS;

      vec3.copy(localAxis, axis);
      for (let column = 0; at >= 0 && column < 3; column++) {
        localAxis[column] =
          nodeMatrices[at + column] * axis[0] +
          nodeMatrices[at + 4 + column] * axis[1] +
          nodeMatrices[at + 8 + column] * axis[2];
      }
      if (at >= 0 && isMirrored(nodeMatrices, at)) vec3.negate(localAxis, localAxis);

      vec3.normalize(localAxis, localAxis);
      for (let part = 0; part < 3; part++) turn[part] = localAxis[part] * halfSine;
      turn[3] = halfCosine;
      pose.rotations.set(quat.multiply(turn, turn, readRotation(this.#rotation, pose.rotations, bone)), bone * 4);
    }
    return true;
  }
}
