// Holds messages back and passes them on in order, as a slow TCP connection would.

import type { Timers } from '../match/timers.ts';

export class DelayLine<Message> {
  private readonly timers: Timers;
  private readonly deliver: (message: Message) => void;
  private readonly held: { readonly dueMs: number; readonly message: Message }[] = [];
  private cancelTimer: (() => void) | undefined;

  constructor(timers: Timers, deliver: (message: Message) => void) {
    this.timers = timers;
    this.deliver = deliver;
  }

  /** A message with no delay, and none before it, is delivered before this returns. */
  push(message: Message, delayMs: number): void {
    this.held.push({ dueMs: this.timers.nowMs() + delayMs, message });
    this.release(this.timers.nowMs());
  }

  /** Delivers everything now. */
  flush(): void {
    this.release(Number.POSITIVE_INFINITY);
  }

  private release(untilMs: number): void {
    const { held, timers } = this;

    while (held.length > 0 && held[0].dueMs <= untilMs) this.deliver(held.splice(0, 1)[0].message);

    this.cancelTimer?.();
    this.cancelTimer = held[0] && timers.after(held[0].dueMs - timers.nowMs(), () => this.release(timers.nowMs()));
  }
}
