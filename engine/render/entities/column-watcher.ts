// Finds the rows of a column that have changed, by comparing it with a copy.

const STEP_BYTES = 8;

export class ColumnWatcher {
  readonly #rowBytes: number;
  readonly #bytes: Uint8Array;
  readonly #copyBytes: Uint8Array;
  /** The same, eight bytes at a time, which the `entities` benchmark finds three times as fast as four. */
  readonly #steps: BigInt64Array;
  readonly #copySteps: BigInt64Array;

  /** The column has `width` numbers in a row, and its whole buffer to itself. */
  constructor(column: Float32Array | Int32Array | Uint32Array | Uint8Array, width = 1) {
    const steps = Math.floor(column.byteLength / STEP_BYTES);

    this.#rowBytes = column.BYTES_PER_ELEMENT * width;
    this.#bytes = new Uint8Array(column.buffer);
    this.#copyBytes = new Uint8Array(column.byteLength);
    this.#steps = new BigInt64Array(column.buffer, 0, steps);
    this.#copySteps = new BigInt64Array(this.#copyBytes.buffer, 0, steps);
  }

  /** Takes the first `rows` rows as they are now. */
  remember(rows: number): void {
    this.#copyBytes.set(this.#bytes.subarray(0, rows * this.#rowBytes));
  }

  /** Whether the first `rows` rows are as they were remembered. */
  isUnchanged(rows: number): boolean {
    const steps = this.#steps;
    const copy = this.#copySteps;
    const stepCount = Math.floor((rows * this.#rowBytes) / STEP_BYTES);

    for (let step = 0; step < stepCount; step++) if (steps[step] !== copy[step]) return false;
    for (let byte = stepCount * STEP_BYTES; byte < rows * this.#rowBytes; byte++) {
      if (this.#bytes[byte] !== this.#copyBytes[byte]) return false;
    }
    return true;
  }

  /** Reports each of the first `rows` rows that has changed since the last call, perhaps twice or with a neighbour. */
  findChanges(rows: number, report: (row: number) => void): void {
    const steps = this.#steps;
    const copy = this.#copySteps;
    const byteCount = rows * this.#rowBytes;
    const stepCount = Math.floor(byteCount / STEP_BYTES);

    for (let step = 0; step < stepCount; step++) {
      if (steps[step] === copy[step]) continue;

      copy[step] = steps[step];
      this.#reportBytes(step * STEP_BYTES, (step + 1) * STEP_BYTES, report);
    }

    for (let byte = stepCount * STEP_BYTES; byte < byteCount; byte++) {
      if (this.#bytes[byte] !== this.#copyBytes[byte]) this.#reportBytes(byte, byte + 1, report);
      this.#copyBytes[byte] = this.#bytes[byte];
    }
  }

  #reportBytes(start: number, end: number, report: (row: number) => void): void {
    for (let row = Math.floor(start / this.#rowBytes); row * this.#rowBytes < end; row++) report(row);
  }
}
