// A socket: the place of one bone, for holding a weapon or starting an effect.

import { quat, type ReadonlyQuat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { isMirrored } from '../affine.ts';
import { MATRIX_FLOATS } from '../model-data.ts';

/** Made by `Animator.socket`. */
export class Socket {
  /** Set by `locate`. */
  readonly position = new Float32Array(3);
  /** Set by `locate`. The bone's scale is left out, so an armature scaled by 100 does not enlarge what it holds. */
  readonly rotation = new Float32Array([0, 0, 0, 1]);

  readonly #nodeMatrices: Float32Array;
  readonly #at: number;

  /** @internal */
  constructor(nodeMatrices: Float32Array, node: number) {
    this.#nodeMatrices = nodeMatrices;
    this.#at = node * MATRIX_FLOATS;
  }

  /** Finds the bone as last posed, for a model that stands at `origin`; in model space if that is not given. */
  locate(origin?: ArrayLike<number>, orientation?: ArrayLike<number>, scale = 1): this {
    const matrices = this.#nodeMatrices;
    const at = this.#at;
    const { position, rotation } = this;
    const axes: number[] = [];

    for (let column = 0; column < 3; column++) {
      const x = matrices[at + column];
      const y = matrices[at + 4 + column];
      const z = matrices[at + 8 + column];
      const sign = column === 0 && isMirrored(matrices, at) ? -1 : 1;
      const length = sign * Math.sqrt(x * x + y * y + z * z) || 1;

      axes[column * 3] = x / length;
      axes[column * 3 + 1] = y / length;
      axes[column * 3 + 2] = z / length;
      position[column] = matrices[at + column * 4 + 3] * scale;
    }
    quat.normalize(rotation, quat.fromMat3(rotation, axes));

    if (orientation) {
      vec3.transformQuat(position, position, orientation as ReadonlyQuat);
      quat.multiply(rotation, orientation as ReadonlyQuat, rotation);
    }
    if (origin) vec3.add(position, position, origin as ReadonlyVec3);
    return this;
  }
}
