// One world's tuning. Only changed numbers are state: defaults belong to the code and the tuning file.

import type { Tuning, TuningSchema } from './component.ts';
import type { Values } from './fields.ts';
import { withSpellingCheck } from './spelling.ts';
import { unknownName } from './unknown-name.ts';

/** Numbers by tuning name, then field. Never mutated, so snapshots can share it. */
export type TuningChanges = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Throws unless the tuning has this field, and the value is within its range. */
export function checkTuningValue({ name, numbers }: Tuning, field: string, value: number): void {
  if (!Object.hasOwn(numbers, field)) throw unknownName(`${name} field`, field, Object.keys(numbers));

  const { min = -Infinity, max = Infinity } = numbers[field];
  if (!Number.isFinite(value) || value < min || value > max) {
    throw new Error(`${name}.${field} cannot be ${value}. Give a number from ${min} to ${max}.`);
  }
}

export class TuningTable {
  changes: TuningChanges = {};
  /** What the tuning file and the active mods put in the place of declared defaults. */
  private presets: TuningChanges = {};
  private readonly merged = new Map<Tuning, Readonly<Record<string, number>>>();
  private checksSpelling = false;

  values<S extends TuningSchema>(tuning: Tuning<S>): Readonly<Values<S>> {
    return (this.merged.get(tuning) ?? this.merge(tuning)) as Values<S>;
  }

  /** The value that a field has while it is not changed. */
  resting(tuning: Tuning, name: string): number {
    return this.presets[tuning.name]?.[name] ?? tuning.numbers[name]?.initial;
  }

  set(tuning: Tuning, name: string, value: number): void {
    checkTuningValue(tuning, name, value);

    const changed = { ...this.changes[tuning.name], [name]: value };
    if (value === this.resting(tuning, name)) delete changed[name];
    this.restore({ ...this.changes, [tuning.name]: changed });
  }

  preset(presets: TuningChanges): void {
    this.presets = presets;
    this.merged.clear();
  }

  /** While it is on, reading a misspelt field throws. */
  checkSpelling(on: boolean): void {
    this.checksSpelling = on;
    this.merged.clear();
  }

  restore(changes: TuningChanges): void {
    if (changes !== this.changes) this.merged.clear();
    this.changes = changes;
  }

  private merge(tuning: Tuning): Readonly<Record<string, number>> {
    const changed = this.changes[tuning.name];
    const entries = Object.keys(tuning.numbers).map((name) => [name, changed?.[name] ?? this.resting(tuning, name)]);
    const values: Record<string, number> = Object.fromEntries(entries);
    if (this.checksSpelling) withSpellingCheck(tuning.name, values);

    this.merged.set(tuning, Object.freeze(values));
    return values;
  }
}
