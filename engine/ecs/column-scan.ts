// Scans of a column that are cheap enough to run after every tick, and the trap that catches a NaN being written.

import type { Column } from './fields.ts';

const MAGNITUDE_BITS = 0x7fff_ffff;
const FLOAT_INFINITY_BITS = 0x7f80_0000;
/** Even, so that an odd weight stays odd and no change of a single word can cancel out. */
const WEIGHT_STEP = 0x3c6e_f372;

/** A weighted sum of words, which zeros add nothing to. NaN if `areFloats` and one of them is NaN. */
export function sumWords(words: Int32Array, start: number, end: number, seed: number, areFloats: boolean): number {
  // Copied, as the loop would read a module's constants again in each turn.
  const magnitudeBits = MAGNITUDE_BITS | 0;
  const infinityBits = FLOAT_INFINITY_BITS | 0;
  let total = 0;
  let totalOfTotals = 0;
  let beyondInfinity = 0;
  let index = start;

  for (; index + 3 < end; index += 4) {
    const first = words[index];
    const second = words[index + 1];
    const third = words[index + 2];
    const fourth = words[index + 3];
    const one = (total + (first ^ (first >>> 16))) | 0;
    const two = (one + (second ^ (second >>> 16))) | 0;
    const three = (two + (third ^ (third >>> 16))) | 0;

    total = (three + (fourth ^ (fourth >>> 16))) | 0;
    totalOfTotals = (totalOfTotals + one + two + three + total) | 0;
    beyondInfinity |= (infinityBits - (first & magnitudeBits)) | (infinityBits - (second & magnitudeBits));
    beyondInfinity |= (infinityBits - (third & magnitudeBits)) | (infinityBits - (fourth & magnitudeBits));
  }
  for (; index < end; index++) {
    total = (total + (words[index] ^ (words[index] >>> 16))) | 0;
    totalOfTotals = (totalOfTotals + total) | 0;
    beyondInfinity |= infinityBits - (words[index] & magnitudeBits);
  }

  // Word number n weighs `seed + n * WEIGHT_STEP`, and is in `end - n` of the totals: so the loop needs no products.
  const sum = Math.imul(total, (seed | 1) + Math.imul(end, WEIGHT_STEP)) - Math.imul(totalOfTotals, WEIGHT_STEP);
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
