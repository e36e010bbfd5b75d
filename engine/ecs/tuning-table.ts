// One world's tuning. Only changed numbers are state: defaults belong to the code.

import type { Tuning, TuningSchema } from './component.ts';
import type { Values } from './fields.ts';
import { unknownName } from './unknown-name.ts';

/** Changed numbers by tuning name, then field. Never mutated, so snapshots can share it. */
export type TuningChanges = Readonly<Record<string, Readonly<Record<string, number>>>>;

export class TuningTable {
  changes: TuningChanges = {};
  private readonly merged = new Map<Tuning, Readonly<Record<string, number>>>();

  values<S extends TuningSchema>(tuning: Tuning<S>): Readonly<Values<S>> {
    let values = this.merged.get(tuning);
    if (!values) {
      const changed = this.changes[tuning.name];
      const entries = Object.entries(tuning.numbers).map(([name, field]) => [name, changed?.[name] ?? field.initial]);
      values = Object.freeze<Record<string, number>>(Object.fromEntries(entries));
      this.merged.set(tuning, values);
    }
    return values as Values<S>;
  }

  set(tuning: Tuning, name: string, value: number): void {
    const { numbers } = tuning;
    if (!Object.hasOwn(numbers, name)) throw unknownName(`${tuning.name} field`, name, Object.keys(numbers));

    const { min = -Infinity, max = Infinity, initial } = numbers[name];
    if (!Number.isFinite(value) || value < min || value > max) {
      throw new Error(`${tuning.name}.${name} cannot be ${value}. Give a number from ${min} to ${max}.`);
    }

    const changed = { ...this.changes[tuning.name], [name]: value };
    if (value === initial) delete changed[name];
    this.restore({ ...this.changes, [tuning.name]: changed });
  }

  restore(changes: TuningChanges): void {
    if (changes !== this.changes) this.merged.clear();
    this.changes = changes;
  }
}
