// A set of entity ids with a bit for each, which gives them in ascending order with no sorting.

import type { Entity } from './component.ts';

/** With a typed array's own iterator, the `ecs/churn/light` benchmark takes 1.6 times as long. */
class IdIterator {
  private readonly ids: Uint32Array;
  private index = 0;

  constructor(ids: Uint32Array) {
    this.ids = ids;
  }

  next(): { value: number; done: boolean } {
    const index = this.index++;
    const done = index >= this.ids.length;
    return { value: done ? 0 : this.ids[index], done };
  }

  [Symbol.iterator](): this {
    return this;
  }
}

class SortedIds extends Uint32Array {
  /** A full collection that finds no iterator undoes V8's optimisation of every system, which `soak` shows. */
  static readonly kept = new IdIterator(new SortedIds(0));

  override [Symbol.iterator](): ArrayIterator<number> {
    return new IdIterator(this) as unknown as ArrayIterator<number>;
  }
}

export const NO_IDS: Uint32Array = new SortedIds(0);

/** A copy of ids in ascending order, as the kind of array that queries give. */
export function listOf(ids: Uint32Array): Uint32Array {
  return new SortedIds(ids);
}

/** The place of the lowest bit that is set. `bits & (bits - 1)` is all the others. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Adds neighbouring bits in pairs, fours and eights, and then the four bytes. */
function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x5555_5555);
  const fours = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

/** Sets that are combined have the same capacity. */
export class IdSet {
  size = 0;
  private readonly words: Int32Array;

  constructor(capacity: number) {
    this.words = new Int32Array((capacity >> 5) + 1);
  }

  has(id: Entity): boolean {
    return (this.words[id >> 5] & (1 << (id & 31))) !== 0;
  }

  /** Adds the id if it is absent, and else removes it. */
  toggle(id: Entity): void {
    this.size += this.has(id) ? -1 : 1;
    this.words[id >> 5] ^= 1 << (id & 31);
  }

  /** Makes it hold these distinct ids. */
  setIds(ids: Uint32Array): void {
    const { words } = this;

    words.fill(0);
    for (let index = 0; index < ids.length; index++) words[ids[index] >> 5] |= 1 << (ids[index] & 31);
    this.size = ids.length;
  }

  /** Makes it hold the ids that are in all of `within`, of which there is at least one, and in none of `without`. */
  setCommon(within: readonly IdSet[], without: readonly IdSet[]): void {
    const { words } = this;

    words.fill(-1);
    for (const set of within) for (let word = 0; word < words.length; word++) words[word] &= set.words[word];
    for (const set of without) for (let word = 0; word < words.length; word++) words[word] &= ~set.words[word];

    this.size = 0;
    for (let word = 0; word < words.length; word++) this.size += countBits(words[word]);
  }

  /** Whether it holds exactly these distinct ids. */
  equals(ids: Uint32Array): boolean {
    if (ids.length !== this.size) return false;

    for (let index = 0; index < ids.length; index++) if (!this.has(ids[index])) return false;
    return true;
  }

  /** Flips `flag` in the mask of each id that is in only one of the two sets. Returns whether there was any. */
  flipDifferences(other: IdSet, masks: Int32Array, flag: number): boolean {
    let differences = 0;

    for (let word = 0; word < this.words.length; word++) {
      const differing = this.words[word] ^ other.words[word];
      for (let left = differing; left !== 0; left &= left - 1) masks[word * 32 + lowestBit(left)] ^= flag;
      differences |= differing;
    }
    return differences !== 0;
  }

  /** A new array, in ascending order. */
  toList(): Uint32Array {
    const { words, size } = this;
    const list = new SortedIds(size);

    for (let word = 0, count = 0; count < size; word++) {
      const first = word * 32;

      if (words[word] === -1) for (let id = first; id < first + 32; id++) list[count++] = id;
      else for (let left = words[word]; left !== 0; left &= left - 1) list[count++] = first + lowestBit(left);
    }
    return list;
  }
}
