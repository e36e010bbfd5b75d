// Sorts what survives culling into one list of references, in which each draw is an unbroken run.

import { grown } from '../grown.ts';
import type { Geometry } from '../models/upload-geometry.ts';
import { BANDS } from './sphere-culler.ts';

/** A reference is an entity's row, or a record's number with this bit. `shaders/scene/instance.wgsl` reads it. */
export const IS_RECORD = 1 << 29;

/** References that go to the same place, from `start` up to `end` of `source`. */
interface Run {
  readonly key: number;
  readonly source: Int32Array;
  readonly start: number;
  end: number;
}

/** A block copy is several times faster than a loop, but costs more to start. From this many it pays. */
const FEWEST_IN_BLOCK_COPY = 128;

/** What the list is sorted by: the batch, and then the band. */
export function sortKey({ firstBatch }: Geometry, level: number, cutout: boolean, band: number): number {
  return (firstBatch + level * 2 + (cutout ? 1 : 0)) * BANDS + band;
}

export class DrawList {
  references = new Int32Array(0);
  count = 0;
  /** After `sort`: where the references of each key start, and after them where they all end. */
  starts = new Uint32Array(2);

  #keys = new Int32Array(0);
  #singles = new Int32Array(0);
  #singleCount = 0;
  readonly #runs: Run[] = [];

  clear(): void {
    this.#singleCount = 0;
    this.#runs.length = 0;
  }

  /** Makes room for this many more calls of `add`. */
  reserve(count: number): void {
    this.#keys = grown(this.#keys, this.#singleCount + count);
    this.#singles = grown(this.#singles, this.#singleCount + count);
  }

  add(key: number, reference: number): void {
    this.#keys[this.#singleCount] = key;
    this.#singles[this.#singleCount++] = reference;
  }

  addRun(key: number, source: Int32Array, start: number, end: number): void {
    const last = this.#runs.at(-1);

    if (last?.key === key && last.source === source && last.end === start) last.end = end;
    else this.#runs.push({ key, source, start, end });
  }

  /** A counting sort: the work grows with references plus batches. */
  sort(batchCount: number): void {
    const keyCount = batchCount * BANDS;
    this.starts = grown(this.starts, keyCount + 2);

    const { starts } = this;
    const keys = this.#keys;
    const singles = this.#singles;
    const singleCount = this.#singleCount;

    // Counts go two places up. Summing and then placing each move them down by one, which leaves the starts.
    starts.fill(0);
    for (let index = 0; index < singleCount; index++) starts[keys[index] + 2]++;
    for (const { key, start, end } of this.#runs) starts[key + 2] += end - start;
    for (let key = 2; key < keyCount + 2; key++) starts[key] += starts[key - 1];

    this.count = starts[keyCount + 1];
    this.references = grown(this.references, this.count);

    const { references } = this;
    for (const run of this.#runs) {
      copyRun(references, starts[run.key + 1], run);
      starts[run.key + 1] += run.end - run.start;
    }
    for (let index = 0; index < singleCount; index++) references[starts[keys[index] + 1]++] = singles[index];
  }

  /** Adds a reference after all that are sorted. */
  append(reference: number): void {
    this.references = grown(this.references, this.count + 1);
    this.references[this.count++] = reference;
  }
}

function copyRun(out: Int32Array, outStart: number, { source, start, end }: Run): void {
  if (end - start >= FEWEST_IN_BLOCK_COPY) out.set(source.subarray(start, end), outStart);
  else for (let from = start, to = outStart; from < end; from++, to++) out[to] = source[from];
}
