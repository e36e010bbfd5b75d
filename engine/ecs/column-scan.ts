// Scans of a column that are cheap enough to run after every tick, and the trap that catches a NaN being written.

import type { Column } from './fields.ts';

/** A weighted sum of words, which zeros add nothing to. NaN if `areFloats` and one of them is NaN. */
export function sumWords(words: Int32Array, start: number, end: number, seed: number, areFloats: boolean): number {
  // Here, because a bundler makes variables of a module's constants, which the loop would load for every word.
  const MAGNITUDE_BITS = 0x7fff_ffff;
  const FLOAT_INFINITY_BITS = 0x7f80_0000;
  // Even, so that an odd weight stays odd and no change of a single word can cancel out.
  const WEIGHT_STEP = 0x3c6e_f372;

  let weight = ((seed | 1) + Math.imul(start, WEIGHT_STEP)) | 0;
  let sum = 0;
  let beyondInfinity = 0;

  for (let index = start; index < end; index++) {
    const word = words[index];
    sum = (sum + Math.imul(word ^ (word >>> 16), weight)) | 0;
    weight = (weight + WEIGHT_STEP) | 0;
    beyondInfinity |= FLOAT_INFINITY_BITS - (word & MAGNITUDE_BITS);
  }
  return areFloats && beyondInfinity < 0 ? Number.NaN : sum >> 2;
}

/** A stand-in for a column that calls `onNaN` with the index, from within the statement that writes one. */
export function watchForNaN(column: Column, onNaN: (index: number) => void): Column {
  return new Proxy(column, {
    get(target: Column, key: string | symbol): unknown {
      const value = Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
    set(target: Column, key: string | symbol, value: unknown): boolean {
      if (Number.isNaN(Number(value))) onNaN(Number(key));
      return Reflect.set(target, key, value);
    },
  });
}
