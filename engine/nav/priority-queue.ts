// A binary heap of small integers, cheapest first.

const ABSENT = -1;

export class PriorityQueue {
  size = 0;

  private readonly costs: Float64Array;
  private readonly heap: Int32Array;
  private readonly slots: Int32Array;

  /** Items are indices into `costs`. */
  constructor(costs: Float64Array) {
    this.costs = costs;
    this.heap = new Int32Array(costs.length);
    this.slots = new Int32Array(costs.length).fill(ABSENT);
  }

  /** The cheapest item. */
  get front(): number {
    return this.heap[0];
  }

  clear(): void {
    while (this.size > 0) this.slots[this.heap[--this.size]] = ABSENT;
  }

  /** Adds an item, or moves it forward now that its cost has fallen. */
  push(item: number): void {
    const { costs, heap, slots } = this;
    let slot = slots[item] === ABSENT ? this.size++ : slots[item];

    for (; slot > 0 && costs[heap[(slot - 1) >> 1]] > costs[item]; slot = (slot - 1) >> 1) {
      heap[slot] = heap[(slot - 1) >> 1];
      slots[heap[slot]] = slot;
    }
    heap[slot] = item;
    slots[item] = slot;
  }

  pop(): number {
    const { costs, heap, slots } = this;
    const cheapest = heap[0];
    const size = --this.size;
    const last = heap[size];

    let slot = 0;
    for (let child = 1; child < size; child = slot * 2 + 1) {
      if (child + 1 < size && costs[heap[child + 1]] < costs[heap[child]]) child++;
      if (costs[heap[child]] >= costs[last]) break;

      heap[slot] = heap[child];
      slots[heap[slot]] = slot;
      slot = child;
    }
    heap[slot] = last;
    slots[last] = slot;
    slots[cheapest] = ABSENT;
    return cheapest;
  }
}
