// The trap that catches a NaN being written.

import type { Column } from './fields.ts';

/** A stand-in for a column that calls `onNaN` with the index, from within the statement that writes one. */
export function watchForNaN(column: Column, onNaN: (index: number) => void): Column {
  return new Proxy(column, {
    get(target: Column, key: string | symbol): unknown {
      const value = Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
    set(target: Column, key: string | symbol, value: unknown): boolean {
      if (Number.isNaN(Number(value))) onNaN(Number(key));
      return Reflect.set(target, key, value);
    },
  });
}
