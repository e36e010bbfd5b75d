// Sorts distinct entity ids in linear time, by setting a bit for each and reading the bits back in order.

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

export class IdSorter {
  /** All zero between calls. */
  private bits = new Int32Array(0);

  sorted(ids: ArrayLike<number>, highestId: number): Uint32Array {
    const words = (highestId >> 5) + 1;
    if (this.bits.length < words) this.bits = new Int32Array(words * 2);

    const { bits } = this;
    for (let index = 0; index < ids.length; index++) bits[ids[index] >> 5] |= 1 << (ids[index] & 31);

    const sorted = new SortedIds(ids.length);
    for (let word = 0, count = 0; count < sorted.length; word++) {
      // `left & -left` is the lowest bit that is set, and `left & (left - 1)` all the others.
      for (let left = bits[word]; left !== 0; left &= left - 1)
        sorted[count++] = word * 32 + 31 - Math.clz32(left & -left);
      bits[word] = 0;
    }
    return sorted;
  }
}
