// Sorts the instances that survive culling into one buffer of records, in which each draw is an unbroken run.

import { HAS_POSE, type InstanceList, RECORD } from '../scene/instance-list.ts';
import { BANDS, CULLED, type CullingContext, cullInstances, FIRST_SEEN_BAND } from './cull-instances.ts';
import { linkOwnPose } from './instance-poses.ts';

/** In place of a cascade's number: the camera's own pass. */
export const CAMERA = -1;

export class Batcher {
  /** Records, `RECORD.words` apiece. */
  words = new Int32Array(0);
  floats = new Float32Array(0);
  recordCount = 0;

  private keys = new Int32Array(0);
  /** Where the records of each key start, and after them where they all end. */
  private starts = new Uint32Array(2);
  private readonly sphere = new Float32Array(4);

  /** A counting sort: the work grows with instances plus batches. */
  build(instances: InstanceList, context: CullingContext): void {
    if (this.keys.length < instances.count) this.keys = new Int32Array(instances.models.length);

    context.models.poses.beginFrame();
    context.scenery.beginFrame();
    cullInstances(this.keys, instances, context, this.sphere);

    const { keys } = this;
    const { count, flags, words: source } = instances;
    const keyCount = context.models.batches.length * BANDS;
    if (this.starts.length < keyCount + 2) this.starts = new Uint32Array(2 * keyCount + 2);

    // Counts go two places up. Summing and then placing each move them down by one, which leaves the starts.
    const starts = this.starts.fill(0);
    for (let index = 0; index < count; index++) {
      if (keys[index] !== CULLED) starts[keys[index] + 2]++;
    }
    for (let key = 2; key < keyCount + 2; key++) starts[key] += starts[key - 1];

    this.recordCount = 0;
    this.append(starts[keyCount + 1]);

    const { words } = this;
    for (let index = 0; index < count; index++) {
      if (keys[index] === CULLED) continue;
      if (flags[index] & HAS_POSE) linkOwnPose(instances, index, context.models.poses);

      copyRecord(words, starts[keys[index] + 1]++ * RECORD.words, source, index * RECORD.words);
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
    const copy = this.append(1);
    copyRecord(this.words, copy * RECORD.words, source, record * RECORD.words);
  }

  private append(count: number): number {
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

function copyRecord(out: Int32Array, to: number, source: Int32Array, from: number): void {
  // Four at a time, which spreads the cost of the loop.
  for (let word = 0; word < RECORD.words; word += 4) {
    out[to + word] = source[from + word];
    out[to + word + 1] = source[from + word + 1];
    out[to + word + 2] = source[from + word + 2];
    out[to + word + 3] = source[from + word + 3];
  }
}
