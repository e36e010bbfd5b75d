// Reads glTF accessors as plain floats, undoing quantisation.

import { type Accessor, MathUtils } from '@gltf-transform/core';
import { type GeometryBudget, ModelProblem } from '../limits.ts';

export class AccessorReader {
  readonly spend: GeometryBudget;
  readonly #floats = new Map<Accessor, Float32Array>();

  constructor(spend: GeometryBudget) {
    this.spend = spend;
  }

  /** The same array for every user of one accessor. `what` names the data in a message. */
  floats(accessor: Accessor, what: string): Float32Array {
    const known = this.#floats.get(accessor);
    if (known) return known;

    const stored = accessor.getArray() ?? [];
    this.spend(stored.length * Float32Array.BYTES_PER_ELEMENT);

    const floats = stored instanceof Float32Array ? stored : new Float32Array(stored);
    if (accessor.getNormalized()) {
      const type = accessor.getComponentType();
      for (let index = 0; index < floats.length; index++) {
        floats[index] = MathUtils.decodeNormalizedInt(floats[index], type);
      }
    }
    if (floats.length === 0) throw new ModelProblem(`${what} has no data. Export the model again.`);

    this.#floats.set(accessor, floats);
    return floats;
  }

  /** As `floats`, for data that cannot be repaired if it is short or holds NaN. */
  finiteFloats(accessor: Accessor, what: string, length?: number): Float32Array {
    const floats = this.floats(accessor, what);

    if (length !== undefined && floats.length < length) {
      throw new ModelProblem(`${what} has ${floats.length} numbers and needs ${length}. Export the model again.`);
    }
    if (!floats.every(Number.isFinite))
      throw new ModelProblem(`${what} holds NaN or infinity. Export the model again.`);
    return floats;
  }
}
