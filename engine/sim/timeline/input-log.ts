// The commands of a run of ticks, each with a checksum of the state that it led to, in 16 bytes a tick.

import type { Command } from '../input/command.ts';

/** Move axes and checksum; yaw and pitch; held; pressed. */
export const WORDS_PER_TICK = 4;
const FIRST_WORDS = 1024 * WORDS_PER_TICK;

export class InputLog {
  length: number;
  private storage: Int32Array;

  constructor(words: Int32Array = new Int32Array(0)) {
    this.storage = words;
    this.length = words.length / WORDS_PER_TICK;
  }

  get bytes(): number {
    return this.storage.byteLength;
  }

  /** A view of the ticks from `start` up to `end`. */
  words(start = 0, end: number = this.length): Int32Array {
    return this.storage.subarray(start * WORDS_PER_TICK, end * WORDS_PER_TICK);
  }

  push({ moveX, moveY, yaw, pitch, held, pressed }: Command, checksum: number): void {
    const start = this.lengthen(1);
    const { storage } = this;

    storage[start] = (moveX & 0xff) | ((moveY & 0xff) << 8) | (checksum << 16);
    storage[start + 1] = yaw | (pitch << 16);
    storage[start + 2] = held;
    storage[start + 3] = pressed;
  }

  append(other: InputLog): void {
    const start = this.lengthen(other.length);
    this.storage.set(other.words(), start);
  }

  read(index: number, command: Command): void {
    const { storage } = this;
    const start = index * WORDS_PER_TICK;

    command.moveX = (storage[start] << 24) >> 24;
    command.moveY = (storage[start] << 16) >> 24;
    command.yaw = storage[start + 1] & 0xffff;
    command.pitch = storage[start + 1] >> 16;
    command.held = storage[start + 2] >>> 0;
    command.pressed = storage[start + 3] >>> 0;
  }

  checksum(index: number): number {
    return this.storage[index * WORDS_PER_TICK] >>> 16;
  }

  setChecksum(index: number, checksum: number): void {
    const start = index * WORDS_PER_TICK;
    this.storage[start] = (this.storage[start] & 0xffff) | (checksum << 16);
  }

  /** Makes room for more ticks, and returns the first of their words. */
  private lengthen(ticks: number): number {
    const start = this.length * WORDS_PER_TICK;
    const needed = start + ticks * WORDS_PER_TICK;

    if (needed > this.storage.length) {
      const larger = new Int32Array(Math.max(FIRST_WORDS, needed, Math.floor(start * 1.5)));
      larger.set(this.words());
      this.storage = larger;
    }
    this.length += ticks;
    return start;
  }
}
