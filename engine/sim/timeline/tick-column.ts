// A whole number for each tick of a recording. It grows as needed, and takes no room while it holds only zeros.

type Values = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array;
export type TickColumnStorage = new (length: number) => Values;

const INITIAL_TICKS = 1024;
const GROWTH = 1.5;

export class TickColumn {
  private readonly storage: TickColumnStorage;
  private values: Values;

  constructor(storage: TickColumnStorage) {
    this.storage = storage;
    this.values = new storage(0);
  }

  get bytes(): number {
    return this.values.byteLength;
  }

  get(index: number): number {
    return index < this.values.length ? this.values[index] : 0;
  }

  /** Keeps as many of the value's low bits as the storage has. */
  set(index: number, value: number): void {
    if (index >= this.values.length) {
      if (value === 0) return;

      const larger = new this.storage(Math.max(INITIAL_TICKS, Math.ceil((index + 1) * GROWTH)));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[index] = value;
  }
}
