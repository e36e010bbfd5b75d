// Spares the checksum a long field that has stopped changing: comparing it with a copy takes a third as long as hashing
// it, in the `entities` benchmark. A field that changes in every tick is never copied.

import type { StoredField } from './store.ts';

const STEP_BYTES = 8;

export class SteadyField {
  readonly field: StoredField;
  /** The field's last checksum. */
  checksum = 0;

  private readonly steps: BigInt64Array;
  private copy: BigInt64Array | undefined;
  /** The rows over which the copy has that checksum, if it does. */
  private copiedRanges: readonly number[] | undefined;
  private hashedRanges: readonly number[] | undefined;

  constructor(field: StoredField) {
    this.field = field;
    this.steps = new BigInt64Array(field.words.buffer, 0, Math.floor(field.bytes.length / STEP_BYTES));
  }

  /** Whether `checksum` still holds for these rows, which are pairs of first row and end row. */
  isUnchanged(ranges: readonly number[]): boolean {
    const { steps, copy } = this;
    if (!copy || ranges !== this.copiedRanges) return false;

    for (let range = 0; range < ranges.length; range += 2) {
      const end = this.endStep(ranges[range + 1]);
      for (let step = this.firstStep(ranges[range]); step < end; step++) if (steps[step] !== copy[step]) return false;
    }
    return true;
  }

  /** Call with each checksum that had to be worked out. The same one twice running starts a copy. */
  remember(checksum: number, ranges: readonly number[]): void {
    const first = this.firstStep(ranges[0]);
    const end = this.endStep(ranges[ranges.length - 1]);
    const isSteady = checksum === this.checksum && ranges === this.hashedRanges && end <= this.steps.length;

    this.checksum = checksum;
    this.hashedRanges = ranges;
    this.copiedRanges = isSteady ? ranges : undefined;
    if (!isSteady) return;

    if (!this.copy || this.copy.length < end) this.copy = new BigInt64Array(end);
    this.copy.set(this.steps.subarray(first, end), first);
  }

  private firstStep(row: number): number {
    return Math.floor((row * this.field.rowBytes) / STEP_BYTES);
  }

  private endStep(endRow: number): number {
    return Math.ceil((endRow * this.field.rowBytes) / STEP_BYTES);
  }
}
