// Lets each event through once, however often its tick is run. One that was not predicted comes late.

import type { FieldKind } from '../../ecs/fields.ts';
import type { EventType, LoggedEvent } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';

/** A correction can move an event by this much and leave it the same event. */
const NEAR_TICKS = 8;
/** How long the result of a press that reached the relay late is expected again. */
const LATE_PRESS_TICKS = 5 * TICKS_PER_SECOND;
const MEASURED_KINDS: readonly FieldKind[] = ['f32', 'f64', 'vec3', 'quat'];

interface Known {
  tick: number;
  readonly name: string;
  /** Its whole numbers, references and labels, as text: who and what. A correction seldom changes these. */
  readonly subject: string;
  /** Its other fields: where and how much. */
  readonly measures: string;
}

interface Fresh extends Known {
  readonly event: LoggedEvent;
}

interface Delivered extends Known {
  /** Set while no tick on record has it, after a rollback. */
  isUndone: boolean;
  /** How far from its tick it is recognised. */
  reach: number;
}

/** From the surest to the loosest. The last is for an entity whose id came out differently. */
const LIKENESSES: readonly ((old: Delivered, fresh: Known) => boolean)[] = [
  (old, fresh): boolean => old.tick === fresh.tick && old.subject === fresh.subject,
  (old, fresh): boolean => Math.abs(old.tick - fresh.tick) <= old.reach && old.subject === fresh.subject,
  (old, fresh): boolean => old.tick === fresh.tick && old.measures !== '' && old.measures === fresh.measures,
];

function describe(event: LoggedEvent, { schema }: EventType): Fresh {
  let subject = '';
  let measures = '';

  for (const [key, value] of Object.entries(event.values)) {
    if (MEASURED_KINDS.includes(schema[key].kind)) measures += `${value};`;
    else subject += `${value};`;
  }
  return { event, tick: event.tick, name: event.name, subject, measures };
}

export class EventLedger {
  /** Set while ticks are run that are long past. Only the events that wait for confirmation are then worth having. */
  isStale = false;

  private readonly publish: (event: LoggedEvent) => void;
  /** Emitted since the last `deliver`. */
  private fresh: Fresh[] = [];
  private delivered: Delivered[] = [];
  /** Events of the types that wait for confirmation. */
  private held: LoggedEvent[] = [];
  /** The events of earlier ticks are final, even if a repair runs those ticks again. */
  private confirmedTick = 0;

  constructor(publish: (event: LoggedEvent) => void) {
    this.publish = publish;
  }

  note(event: LoggedEvent, type: EventType): void {
    if (event.tick < this.confirmedTick) return;

    if (type.confirmed) this.held.push(event);
    else if (!this.isStale) this.fresh.push(describe(event, type));
  }

  /** The ticks from this one on will be run again. */
  undoFrom(tick: number): void {
    this.fresh = this.fresh.filter((event) => event.tick < tick);
    this.held = this.held.filter((event) => event.tick < tick);
    for (const event of this.delivered) event.isUndone ||= event.tick >= tick;
  }

  /** The player's press was predicted for this tick, but the relay will put it, and what it led to, later. */
  expectLater(tick: number): void {
    for (const event of this.delivered) if (event.tick >= tick) event.reach = LATE_PRESS_TICKS;
  }

  /** Publishes what is new. `tick` is the one on show. */
  deliver(confirmedTick: number, tick: number): void {
    for (const { event, ...known } of this.withoutRepeats()) {
      this.delivered.push({ ...known, isUndone: false, reach: NEAR_TICKS });
      this.publish(event);
    }
    // Frames drop events that are long past, and these have only had to wait.
    for (const event of this.held) if (event.tick < confirmedTick) this.publish({ ...event, tick });

    this.confirmedTick = Math.max(this.confirmedTick, confirmedTick);
    this.fresh = [];
    this.held = this.held.filter((event) => event.tick >= confirmedTick);
    this.delivered = this.delivered.filter((old) => old.tick + (old.isUndone ? old.reach : 0) >= confirmedTick);
  }

  /** Pairs fresh events with delivered ones that were undone, and returns the rest. */
  private withoutRepeats(): Fresh[] {
    const undone = this.delivered.filter(({ isUndone }) => isUndone);
    let rest = this.fresh;

    for (const isLike of LIKENESSES) {
      rest = rest.filter((fresh) => {
        const index = undone.findIndex((old) => old.name === fresh.name && isLike(old, fresh));
        if (index < 0) return true;

        Object.assign(undone.splice(index, 1)[0], { tick: fresh.tick, isUndone: false });
        return false;
      });
    }
    return rest;
  }
}
