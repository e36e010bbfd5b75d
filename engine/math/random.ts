// Seeded random numbers.

/** 2³² divided by the golden ratio: stepping by it visits every 32-bit value. */
const STEP = 0x9e3779b9;
const UINT32_COUNT = 0x1_0000_0000;

/** MurmurHash3's finaliser. */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A repeatable stream of random numbers. */
export class Random {
  private state = 0;

  constructor(seed = 0) {
    this.reseed(seed);
  }

  /** Starts the stream that these three integers name. */
  reseed(seed: number, stream = 0, position = 0): void {
    this.state = scramble(scramble(scramble(seed + STEP) + stream) + position);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + STEP) | 0;
    return (scramble(this.state) >>> 0) / UINT32_COUNT;
  }

  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }
}
