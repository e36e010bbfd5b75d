// Seeded random numbers.

/** 2³² divided by the golden ratio: stepping by it visits every 32-bit value. */
const STEP = 0x9e3779b9;
const UINT32_COUNT = 0x1_0000_0000;

/** The word being scrambled. As an argument, one that needs all 32 bits would be boxed. */
const word = new Int32Array(1);
/** The last number drawn. It is kept here so that `next` is small enough to be inlined, and returns it unboxed. */
const drawn = new Float64Array(1);

function scrambleWord(): void {
  let bits = Math.imul(word[0] ^ (word[0] >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  word[0] = bits ^ (bits >>> 16);
}

/** A repeatable stream of random numbers. */
export class Random {
  private readonly state = new Int32Array(1);

  constructor(seed = 0) {
    this.reseed(seed);
  }

  /** Starts the stream that these three integers name. */
  reseed(seed: number, stream = 0, position = 0): void {
    word[0] = seed + STEP;
    scrambleWord();
    word[0] += stream;
    scrambleWord();
    word[0] += position;
    scrambleWord();
    this.state[0] = word[0];
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.draw();
    return drawn[0];
  }

  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  private draw(): void {
    this.state[0] += STEP;
    word[0] = this.state[0];
    scrambleWord();
    drawn[0] = (word[0] >>> 0) / UINT32_COUNT;
  }
}
