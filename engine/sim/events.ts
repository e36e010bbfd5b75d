// Events: things that happened in a tick. They are not state. Later systems of the same tick can read them, and
// presentation drains them through a cursor.

import type { Schema, Values } from '../ecs/fields.ts';
import { cursorOver } from '../ecs/list-cursor.ts';

/** The result of `defineEvent`. */
export interface EventType<S extends Schema = Schema> {
  readonly name: string;
  readonly schema: S;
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

class EventList extends Array<object> {
  override [Symbol.iterator](): ArrayIterator<object> {
    return cursorOver(this);
  }
}

/** A cursor that falls further behind than this misses the oldest events. */
const LOG_LENGTH = 4096;
const NONE = emptyList();

/** An array that has never held an object has another layout, so each system's first event would deoptimise it. */
function emptyList(): EventList {
  const list = new EventList();
  list.push(list);
  list.pop();
  return list;
}

/** Setting the length would give up the array's storage. */
function empty(list: EventList): void {
  while (list.length > 0) list.pop();
}

/** A plain array, at half the garbage of `Array.from`. */
function copyParts(parts: ArrayLike<number>, width: number): number[] {
  return width === 3 ? [parts[0], parts[1], parts[2]] : Array.from(parts);
}

/** Declares a type of event. */
export function defineEvent<S extends Schema>(name: string, schema: S): EventType<S> {
  return { name, schema };
}

/** Events sorted by type: those of one tick, or of one frame. */
export class EventBatch {
  private readonly byName = new Map<string, EventList>();
  private count = 0;

  readonly read: EventReader = (type) => (this.byName.get(type.name) ?? NONE) as unknown as readonly never[];

  /** Returns the event's place in the batch. */
  add(name: string, values: object): number {
    if (!this.byName.has(name)) this.byName.set(name, new EventList());
    this.byName.get(name)?.push(values);
    return this.count++;
  }

  /** Visits every type that the batch has ever held, some with no events. */
  forEachName(visit: (events: readonly object[], name: string) => void): void {
    if (this.count > 0) this.byName.forEach(visit);
  }

  clear(): void {
    if (this.count > 0) this.byName.forEach(empty);
    this.count = 0;
  }
}

export class EventLog {
  /** Set while ticks are simulated again, so that nothing is seen or heard twice. */
  muted = false;
  readonly thisTick = new EventBatch();

  private readonly ring: LoggedEvent[] = [];
  private written = 0;

  /** Copies the values, so that callers can pass scratch vectors. */
  emit<S extends Schema>(tick: number, { name, schema }: EventType<S>, given: Partial<Values<S>>): void {
    const values: Record<string, unknown> = {};
    for (const key in schema) {
      const value = given[key] ?? schema[key].initial;
      values[key] = schema[key].width > 1 ? copyParts(value as ArrayLike<number>, schema[key].width) : value;
    }

    const sequence = this.thisTick.add(name, values);
    if (!this.muted) this.ring[this.written++ % LOG_LENGTH] = { tick, sequence, name, values };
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
