// The trap that catches a NaN being written.

import type { Column } from './fields.ts';

/** A stand-in for a column that calls `onNaN` with the index, from within the statement that writes one. */
export function watchForNaN(column: Column, onNaN: (index: number) => void): Column {
  return new Proxy(column, {
    get(target: Column, key: string | symbol, watched: Column): unknown {
      const value = Reflect.get(target, key);
      if (typeof value !== 'function') return value;

      // A typed array's own methods refuse a proxy. Those that a vector column adds take an entity, and write through it.
      const isAdded = Object.hasOwn(Object.getPrototypeOf(target), key);
      return (...given: unknown[]) => value.apply(isAdded && typeof given[0] === 'number' ? watched : target, given);
    },
    set(target: Column, key: string | symbol, value: unknown): boolean {
      if (Number.isNaN(Number(value))) onNaN(Number(key));
      return Reflect.set(target, key, value);
    },
  });
}
