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
const LEAST_GAP_TICKS = TICKS_PER_SECOND;
const MOST_MARKS = 8192;

export class EventMarks {
  list: Mark[] = [];
  private readonly lastTicks = new Map<string, number>();
  private tick = 0;

  /** A tick that is played again adds nothing, since its events are marked already. */
  note(tick: number, events: EventBatch): void {
    this.tick = tick;
    events.forEachName(this.mark);
  }

  dropAfter(last: number): void {
    this.list.length = this.list.findLastIndex(({ tick }) => tick <= last) + 1;
    for (const [label, tick] of this.lastTicks) if (tick > last) this.lastTicks.set(label, last);
  }

  private readonly mark = (events: readonly object[], label: string): void => {
    const { tick } = this;
    if (events.length === 0 || tick < (this.lastTicks.get(label) ?? -Infinity) + LEAST_GAP_TICKS) return;

    this.lastTicks.set(label, tick);
    if (this.list.push({ tick, kind: 'event', label }) > MOST_MARKS) this.list = this.list.slice(MOST_MARKS / 4);
  };
}
