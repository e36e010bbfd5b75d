// Sorts the instances that survive culling into one buffer of records, in which each draw is an unbroken run.

import { HAS_POSE, type InstanceList, RECORD } from '../scene/instance-list.ts';
import { BANDS, CULLED, type CullingContext, cullInstances, FIRST_SEEN_BAND } from './cull-instances.ts';
import { linkOwnPose } from './instance-poses.ts';

/** In place of a cascade's number: the camera's own pass. */
export const CAMERA = -1;
/** A block copy is several times faster than a loop, but costs more to start. From this many records it pays. */
const FEWEST_IN_BLOCK_COPY = 256;

export class Batcher {
  /** Records, `RECORD.words` apiece. */
  words = new Int32Array(0);
  floats = new Float32Array(0);
  recordCount = 0;

  private keys = new Int32Array(0);
  private runEnds = new Int32Array(0);
  /** Where the records of each key start, and after them where they all end. */
  private starts = new Uint32Array(2);

  /** A counting sort of runs of like neighbours: the work grows with instances plus batches. */
  build(instances: InstanceList, context: CullingContext): void {
    if (this.keys.length < instances.count) {
      this.keys = new Int32Array(instances.models.length);
      this.runEnds = new Int32Array(instances.models.length);
    }

    context.models.poses.beginFrame();
    context.scenery.beginFrame();
    cullInstances(this.keys, instances, context);

    for (let index = 0; index < Math.min(instances.count, instances.poses.length); index++) {
      const posed = instances.flags[index] & HAS_POSE && this.keys[index] !== CULLED;
      if (posed) linkOwnPose(instances, index, context.models.poses);
    }

    const keyCount = context.models.batches.length * BANDS;
    if (this.starts.length < keyCount + 2) this.starts = new Uint32Array(2 * keyCount + 2);

    // Counts go two places up. Summing and then orientation each move them down by one, which leaves the starts.
    const { keys, runEnds, starts } = this;
    const runCount = findRuns(runEnds, keys, instances.count);

    starts.fill(0);
    for (let run = 0, start = 0; run < runCount; start = runEnds[run++]) {
      if (keys[start] !== CULLED) starts[keys[start] + 2] += runEnds[run] - start;
    }
    for (let key = 2; key < keyCount + 2; key++) starts[key] += starts[key - 1];

    this.recordCount = 0;
    this.#append(starts[keyCount + 1]);

    for (let run = 0, start = 0; run < runCount; start = runEnds[run++]) {
      if (keys[start] === CULLED) continue;

      copyRecords(this.words, starts[keys[start] + 1], instances.words, start, runEnds[run] - start);
      starts[keys[start] + 1] += runEnds[run] - start;
    }
  }

  /** The first record of `batch` that a cascade, or `CAMERA`, draws. */
  first(batch: number, cascade: number): number {
    return this.starts[batch * BANDS + FIRST_SEEN_BAND - 1 - cascade];
  }

  count(batch: number, cascade: number): number {
    const endBand = cascade === CAMERA ? BANDS : FIRST_SEEN_BAND + 1 + cascade;
    return this.starts[batch * BANDS + endBand] - this.first(batch, cascade);
  }

  /** Adds a copy of a record after all the others. */
  repeat(source: Int32Array, record: number): void {
    const copy = this.#append(1);
    copyRecords(this.words, copy, source, record, 1);
  }

  #append(count: number): number {
    const first = this.recordCount;
    this.recordCount += count;

    if (this.recordCount * RECORD.words > this.words.length) {
      const larger = new Int32Array(this.recordCount * 2 * RECORD.words);
      larger.set(this.words);
      this.words = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return first;
  }
}

/** Writes where each run of equal keys ends, and returns how many there are. */
function findRuns(ends: Int32Array, keys: Int32Array, count: number): number {
  let runs = 0;

  for (let index = 1; index < count; index++) if (keys[index] !== keys[index - 1]) ends[runs++] = index;
  if (count > 0) ends[runs++] = count;
  return runs;
}

function copyRecords(out: Int32Array, toRecord: number, source: Int32Array, fromRecord: number, count: number): void {
  const { words } = RECORD;
  const end = (fromRecord + count) * words;

  if (count >= FEWEST_IN_BLOCK_COPY) {
    out.set(source.subarray(fromRecord * words, end), toRecord * words);
    return;
  }

  // Four at a time, which spreads the cost of the loop. The `crowd` benchmark has many short runs.
  for (let from = fromRecord * words, to = toRecord * words; from < end; from += 4, to += 4) {
    out[to] = source[from];
    out[to + 1] = source[from + 1];
    out[to + 2] = source[from + 2];
    out[to + 3] = source[from + 3];
  }
}
