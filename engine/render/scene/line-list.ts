// The debug lines of one frame.

import { toByteOrder } from './record.ts';

/** Three floats of position and one word of colour. */
export const LINE_VERTEX_WORDS = 4;

const FIRST_CAPACITY = 256;

/** One-pixel lines, unlit, hidden by what stands in front of them. */
export class LineList {
  count = 0;
  /** @internal */ floats = new Float32Array(FIRST_CAPACITY * 2 * LINE_VERTEX_WORDS);
  /** @internal */ words = new Uint32Array(this.floats.buffer);

  /** `color` is an sRGB `0xRRGGBB`. */
  add(from: ArrayLike<number>, to: ArrayLike<number>, color: number): void {
    const start = this.count++ * 2 * LINE_VERTEX_WORDS;

    if (start === this.words.length) {
      const larger = new Uint32Array(start * 2);
      larger.set(this.words);
      this.words = larger;
      this.floats = new Float32Array(larger.buffer);
    }

    for (let axis = 0; axis < 3; axis++) {
      this.floats[start + axis] = from[axis];
      this.floats[start + LINE_VERTEX_WORDS + axis] = to[axis];
    }
    this.words[start + 3] = this.words[start + LINE_VERTEX_WORDS + 3] = toByteOrder(color);
  }
}
