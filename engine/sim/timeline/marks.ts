// The marks on a timeline: when each kind of event happened.

import type { EventBatch } from '../events.ts';
import { TICKS_PER_SECOND } from '../time/rate.ts';

export interface Mark {
  readonly tick: number;
  readonly kind: 'event' | 'change' | 'code';
  /** An event's name, or a few words. */
  readonly label: string;
}

/** A burst of one kind of event, such as automatic fire, gets a mark this often. */
const MIN_GAP_TICKS = TICKS_PER_SECOND;
const MAX_MARKS = 8192;

export class EventMarks {
  list: Mark[] = [];
  private readonly lastTicks = new Map<string, number>();

  /** A tick that is played again adds nothing, since its events are marked already. */
  note(tick: number, events: EventBatch): void {
    events.forEachName((ofKind, label) => {
      if (ofKind.length > 0) this.mark(tick, label);
    });
  }

  dropAfter(last: number): void {
    this.list.length = this.list.findLastIndex(({ tick }) => tick <= last) + 1;
    for (const [label, tick] of this.lastTicks) if (tick > last) this.lastTicks.set(label, last);
  }

  private mark(tick: number, label: string): void {
    if (tick < (this.lastTicks.get(label) ?? -Infinity) + MIN_GAP_TICKS) return;

    this.lastTicks.set(label, tick);
    if (this.list.push({ tick, kind: 'event', label }) > MAX_MARKS) this.list = this.list.slice(MAX_MARKS / 4);
  }
}
