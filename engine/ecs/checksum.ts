// A checksum of every field that is cheap enough to take after each tick, and that notices a NaN on the way.
// Replay files hold its results, so it must not change.

import type { Store, StoredField } from './store.ts';

/** A stretch reads across a gap of up to this many rows between members, rather than end. */
const WIDEST_GAP = 8;
const MIXER = 0x9e37_79b1;

/** Numbers for each stretch: its field, and its first and end word. */
const STRETCH = 3;

/** The stretches of words that hold one store's members. */
export class StoreScan {
  /** Whether the last `sum` met a NaN. */
  sawNaN = false;

  private readonly store: Store;
  private fields: readonly StoredField[] = [];
  private members: Uint32Array | undefined;
  private stretches = new Int32Array(0);
  private length = 0;

  constructor(store: Store) {
    this.store = store;
  }

  /** A field that is all zeros adds nothing, so a new one need not spoil a replay. `members` is not empty. */
  sum(members: Uint32Array): number {
    if (members !== this.members || this.fields !== this.store.fields) this.plan(members);

    const { fields, stretches, length } = this;
    let sum = members.length + Math.imul(members[0], members[members.length - 1] + 1);
    // The sign bit is set by any float whose magnitude, as bits, is past that of infinity.
    let pastInfinity = 0;

    for (let stretch = 0; stretch < length; stretch += STRETCH) {
      const { words, seed, floatMask } = fields[stretches[stretch]];
      const end = stretches[stretch + 2];
      let at = stretches[stretch + 1];
      let chain = 0;

      // Literals, since a bundler makes variables of a module's constants. Four at a time spreads the loop's cost.
      for (; at < end - 3; at += 4) {
        const first = words[at];
        const second = words[at + 1];
        const third = words[at + 2];
        const fourth = words[at + 3];

        chain = (((chain << 7) | (chain >>> 25)) + first) | 0;
        chain = (((chain << 7) | (chain >>> 25)) + second) | 0;
        chain = (((chain << 7) | (chain >>> 25)) + third) | 0;
        chain = (((chain << 7) | (chain >>> 25)) + fourth) | 0;
        pastInfinity |=
          ((first & floatMask) + 0x7f_ffff) |
          ((second & floatMask) + 0x7f_ffff) |
          ((third & floatMask) + 0x7f_ffff) |
          ((fourth & floatMask) + 0x7f_ffff);
      }
      for (; at < end; at++) {
        chain = (((chain << 7) | (chain >>> 25)) + words[at]) | 0;
        pastInfinity |= (words[at] & floatMask) + 0x7f_ffff;
      }
      sum = (sum + Math.imul(chain ^ (chain >>> 16), (seed + end) * 2 + 1)) | 0;
    }

    this.sawNaN = pastInfinity < 0 || this.hasDoubleNaN(members);
    return sum >> 2;
  }

  private hasDoubleNaN(members: Uint32Array): boolean {
    const { doubles } = this.store;

    for (let field = 0; field < doubles.length; field++) {
      for (let index = 0; index < members.length; index++)
        if (Number.isNaN(doubles[field][members[index]])) return true;
    }
    return false;
  }

  private plan(members: Uint32Array): void {
    const { fields } = this.store;
    this.fields = fields;
    this.members = members;
    this.length = 0;

    for (let row = 0; row < members.length; ) {
      const firstRow = members[row];
      for (row++; row < members.length && members[row] - members[row - 1] <= WIDEST_GAP; ) row++;

      for (let field = 0; field < fields.length; field++) {
        const { rowBytes } = fields[field];
        this.add(field, (firstRow * rowBytes) >> 2, ((members[row - 1] + 1) * rowBytes + 3) >> 2);
      }
    }
  }

  private add(field: number, start: number, end: number): void {
    if (this.length === this.stretches.length) {
      const larger = new Int32Array(this.length * 2 + STRETCH * this.fields.length);
      larger.set(this.stretches);
      this.stretches = larger;
    }
    this.stretches[this.length++] = field;
    this.stretches[this.length++] = start;
    this.stretches[this.length++] = end;
  }
}

/** Sixteen bits of the total of every store's sum. */
export function finishChecksum(total: number): number {
  return Math.imul(total, MIXER) >>> 16;
}
