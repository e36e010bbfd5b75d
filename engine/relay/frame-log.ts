// A match's recent frames, for those who join or return. They are kept as written messages, which take least memory.

import type { Frame } from '../net/protocol.ts';
import { readRelayMessage, writeMessage } from '../net/wire.ts';
import type { Limits } from './limits.ts';

const PAGE_TICKS = 60;

export class FrameLog {
  /** The oldest frame that is stored. */
  firstTick = 0;

  private readonly limits: Limits;
  /** `frames` messages, oldest first. */
  private readonly pages: { endTick: number; bytes: Uint8Array }[] = [];
  private pageBytes = 0;
  /** The frames after the last page, and the tick of the first of them. */
  private recent: Frame[] = [];
  private recentTick = 0;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  add(frame: Frame): void {
    this.recent.push(frame);
    // Orders can be large, and only what is in a page is counted.
    if (this.recent.length === PAGE_TICKS || frame.orders) this.closePage();
  }

  /** Whether every frame from `tick` on is stored. That holds for the next frame too. */
  has(tick: number): boolean {
    return tick >= this.firstTick && tick <= this.recentTick + this.recent.length;
  }

  /** The messages that hold every frame from `tick` on. */
  messagesFrom(tick: number): Uint8Array[] {
    const messages = this.pages.filter(({ endTick }) => endTick > tick).map(({ bytes }) => bytes);
    if (messages.length > 0) messages[0] = cutBefore(tick, messages[0]);

    const recentTick = Math.max(tick, this.recentTick);
    const frames = this.recent.slice(recentTick - this.recentTick);
    if (frames.length > 0) messages.push(writeMessage({ kind: 'frames', tick: recentTick, frames }));
    return messages;
  }

  private closePage(): void {
    const bytes = writeMessage({ kind: 'frames', tick: this.recentTick, frames: this.recent });
    this.recentTick += this.recent.length;
    this.recent = [];
    this.pages.push({ endTick: this.recentTick, bytes });
    this.pageBytes += bytes.length;

    while (this.pageBytes > this.limits.storedBytes || this.recentTick - this.firstTick > this.limits.storedTicks) {
      const [oldest] = this.pages.splice(0, 1);
      this.pageBytes -= oldest.bytes.length;
      this.firstTick = oldest.endTick;
    }
  }
}

function cutBefore(tick: number, page: Uint8Array): Uint8Array {
  const message = readRelayMessage(page);
  if (message.kind !== 'frames') throw new Error(`The frame log holds a "${message.kind}" message.`);

  return writeMessage({ kind: 'frames', tick, frames: message.frames.slice(tick - message.tick) });
}
