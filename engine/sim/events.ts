// Events: things that happened in a tick. They are not state. Later systems of the same tick can read them, and
// presentation drains them through a cursor.

import { readParts, type Schema, type Values, withoutEnumName } from '../ecs/fields.ts';
import { warnOfMisspeltKeys, withSpellingCheck } from '../ecs/spelling.ts';

/** The result of `defineEvent`. */
export interface EventType<S extends Schema = Schema> {
  readonly name: string;
  readonly schema: S;
  /** Online, frames get it only once its tick is final, and never from a wrong guess. */
  readonly confirmed?: boolean;
}

/** Gives the events of one type, oldest first. The list is reused in the next tick or frame. */
export type EventReader = <S extends Schema>(type: EventType<S>) => readonly Readonly<Values<S>>[];

export interface LoggedEvent {
  readonly tick: number;
  /** Its place among the events of its tick. */
  readonly sequence: number;
  readonly name: string;
  readonly values: object;
}

/** A cursor that falls further behind than this misses the oldest events. */
const LOG_LENGTH = 4096;
const NONE: readonly object[] = [];

/** Declares a type of event. Make it `confirmed` if it must never be taken back, as a score or an ending. */
export function defineEvent<S extends Schema>(
  name: string,
  schema: S,
  options: { readonly confirmed?: boolean } = {},
): EventType<S> {
  return { name, schema, ...options };
}

/** A copy of the values, with defaults for the rest. Those of other names are left out. */
function completeValues({ name, schema }: EventType, given: Readonly<Record<string, unknown>>): object {
  const keys = Object.keys(schema);
  const values: Record<string, unknown> = {};

  warnOfMisspeltKeys(name, given, keys);
  for (const key of keys) {
    const field = schema[key];
    const value = withoutEnumName(name, key, field, given[key] ?? field.initial);
    values[key] = field.width > 1 ? readParts(value as ArrayLike<number>, 0, field.width) : value;
  }
  return values;
}

/** Events sorted by type: those of one tick, or of one frame. */
export class EventBatch {
  private readonly byName = new Map<string, object[]>();
  private count = 0;

  readonly read: EventReader = (type) => (this.byName.get(type.name) ?? NONE) as unknown as readonly never[];

  /** Returns the event's place in the batch. */
  add(name: string, values: object): number {
    if (!this.byName.has(name)) this.byName.set(name, []);
    this.byName.get(name)?.push(values);
    return this.count++;
  }

  /** Visits every type that the batch has ever held, some with no events. */
  forEachName(visit: (events: readonly object[], name: string) => void): void {
    if (this.count > 0) this.byName.forEach(visit);
  }

  clear(): void {
    for (const events of this.byName.values()) events.length = 0;
    this.count = 0;
  }
}

export class EventLog {
  /** Set while ticks are simulated again, so that nothing is seen or heard twice. */
  muted = false;
  /** Set while a fault is diagnosed, so that reading a misspelt field of an event throws. */
  checksSpelling = false;
  readonly thisTick = new EventBatch();
  /** While set, it gets the events in the place of the cursors, and chooses which to `publish`. */
  intercept: ((event: LoggedEvent, type: EventType) => void) | undefined;

  private readonly ring: LoggedEvent[] = [];
  private written = 0;

  emit<S extends Schema>(tick: number, type: EventType<S>, given: Partial<Values<S>> = {}): void {
    const { name } = type;
    const values = completeValues(type, given);
    if (this.checksSpelling) withSpellingCheck(name, values);

    const sequence = this.thisTick.add(name, values);
    if (this.muted) return;

    if (this.intercept) this.intercept({ tick, sequence, name, values }, type);
    else this.publish({ tick, sequence, name, values });
  }

  publish(event: LoggedEvent): void {
    this.ring[this.written++ % LOG_LENGTH] = event;
  }

  /** Returns a function that gives each later event once, then undefined until there are more. */
  cursor(): () => LoggedEvent | undefined {
    let position = this.written;

    return () => {
      position = Math.max(position, this.written - LOG_LENGTH);
      return position < this.written ? this.ring[position++ % LOG_LENGTH] : undefined;
    };
  }
}
