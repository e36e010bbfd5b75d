// The model-to-world matrix of an instance record.

import { mat4 } from 'gl-matrix';
import { RECORD } from '../scene/instance-list.ts';

export class RecordMatrix {
  readonly #matrix = new Float32Array(16);
  readonly #position = new Float32Array(3);
  readonly #rotation = new Float32Array(4);
  readonly #scale = new Float32Array(3);

  /** The result is good until the next call. */
  read(records: Float32Array, record: number): Float32Array {
    const start = record * RECORD.words;

    for (let axis = 0; axis < 3; axis++) {
      this.#position[axis] = records[start + RECORD.position + axis];
      this.#scale[axis] = records[start + RECORD.scale + axis];
    }
    for (let axis = 0; axis < 4; axis++) this.#rotation[axis] = records[start + RECORD.rotation + axis];

    mat4.fromRotationTranslationScale(this.#matrix, this.#rotation, this.#position, this.#scale);
    return this.#matrix;
  }
}
