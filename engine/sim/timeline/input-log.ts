// The commands of a run of ticks, each with a checksum of the state that it led to, in 20 bytes a tick.

import { NO_CHECKSUM } from '../../ecs/checksum.ts';
import type { Command } from '../input/command.ts';

/** Move axes; yaw and pitch; held; pressed; checksum. */
const WORDS_PER_TICK = 5;
const CHECKSUM_WORD = 4;
const INITIAL_WORDS = 1024 * WORDS_PER_TICK;

export class InputLog {
  length = 0;
  private storage = new Int32Array(0);

  get bytes(): number {
    return this.storage.byteLength;
  }

  /** A tick that has not been played has no checksum. */
  push({ moveX, moveY, yaw, pitch, held, pressed }: Command, checksum: number = NO_CHECKSUM): void {
    const start = this.grow(1);
    const { storage } = this;

    storage[start] = (moveX & 0xff) | (moveY << 8);
    storage[start + 1] = yaw | (pitch << 16);
    storage[start + 2] = held;
    storage[start + 3] = pressed;
    storage[start + CHECKSUM_WORD] = checksum;
  }

  append(other: InputLog): void {
    const start = this.grow(other.length);
    this.storage.set(other.storage.subarray(0, other.length * WORDS_PER_TICK), start);
  }

  /** A copy of the ticks from `start` up to `end`. */
  slice(start: number, end: number): InputLog {
    const copy = new InputLog();

    copy.storage = this.storage.slice(start * WORDS_PER_TICK, end * WORDS_PER_TICK);
    copy.length = end - start;
    return copy;
  }

  read(index: number, command: Command): void {
    const { storage } = this;
    const start = index * WORDS_PER_TICK;

    command.moveX = (storage[start] << 24) >> 24;
    command.moveY = storage[start] >> 8;
    command.yaw = storage[start + 1] & 0xffff;
    command.pitch = storage[start + 1] >> 16;
    command.held = storage[start + 2] >>> 0;
    command.pressed = storage[start + 3] >>> 0;
  }

  checksum(index: number): number {
    return this.storage[index * WORDS_PER_TICK + CHECKSUM_WORD] >>> 0;
  }

  setChecksum(index: number, checksum: number): void {
    this.storage[index * WORDS_PER_TICK + CHECKSUM_WORD] = checksum;
  }

  /** Makes room for more ticks, and returns the first of their words. */
  private grow(ticks: number): number {
    const start = this.length * WORDS_PER_TICK;
    const needed = start + ticks * WORDS_PER_TICK;

    if (needed > this.storage.length) {
      const larger = new Int32Array(Math.max(INITIAL_WORDS, needed, Math.floor(start * 1.5)));
      larger.set(this.storage.subarray(0, start));
      this.storage = larger;
    }
    this.length += ticks;
    return start;
  }
}
