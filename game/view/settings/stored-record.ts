// A versioned value in the browser's storage. What cannot be read is left as it is until the player says otherwise.

import * as v from 'valibot';

export type TextStorage = Pick<Storage, 'getItem' | 'setItem'>;

export type StorageProblem = 'broken' | 'newer' | 'blocked';

/** Turns the stored fields of one version into those of the next. It may throw if they make no sense. */
export type Migration = (fields: Record<string, unknown>) => Record<string, unknown>;

export interface RecordFormat<Value> {
  readonly key: string;
  /** A plural, for messages. */
  readonly noun: string;
  readonly version: number;
  /** By the version that each one reads. Every version that was ever released needs one. */
  readonly migrations?: Readonly<Record<number, Migration | undefined>>;
  /** Every field has a default, so an empty object is the value of a first visit. */
  readonly schema: v.GenericSchema<unknown, Value>;
}

const ENVELOPE = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.pipe(v.number(), v.integer()) }));

/** Brings fields up to the format's version, step by step. Undefined if a step is missing or fails. */
function migrate(format: RecordFormat<unknown>, from: number, fields: Record<string, unknown>): unknown {
  if (from === format.version) return fields;

  const step = format.migrations?.[from];
  try {
    return step && migrate(format, from + 1, step(fields));
  } catch {
    return undefined;
  }
}

export class StoredRecord<Value extends object> {
  value: Value;
  /** While there is one, changes last only as long as the page. */
  problem: StorageProblem | undefined;
  /** Told when saving fails for a new reason. */
  onProblem: (() => void) | undefined;

  private readonly format: RecordFormat<Value>;
  private readonly storage: () => TextStorage;

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(format: RecordFormat<Value>, storage: () => TextStorage = () => localStorage) {
    this.format = format;
    this.storage = storage;

    const stored = this.read();
    this.value = typeof stored === 'string' ? v.parse(format.schema, {}) : stored;
    this.problem = typeof stored === 'string' ? stored : undefined;
  }

  /** The problem, in words for the player. */
  get notice(): string | undefined {
    const { noun } = this.format;
    const consequence = 'Changes will not be kept unless you choose "Replace saved data" in Settings.';
    const notices = {
      broken: `Your saved ${noun} cannot be read, so the defaults are in use. ${consequence}`,
      newer: `Your saved ${noun} are from a newer version of the game, so the defaults are in use. ${consequence}`,
      blocked: `The browser's storage is blocked or full, so your ${noun} last only until this page closes.`,
    };
    return this.problem && notices[this.problem];
  }

  /** The change is made to the stored value separately, since another tab may have written to it. */
  update(change: (value: Value) => Partial<Value>): void {
    this.value = { ...this.value, ...change(this.value) };
    if (this.problem) return;

    const stored = this.read();
    if (typeof stored === 'string') this.fail(stored);
    else this.write({ ...stored, ...change(stored) });
  }

  /** Takes in what another tab has stored since, and returns the value. */
  refresh(): Value {
    const stored = this.problem ?? this.read();

    if (typeof stored !== 'string') this.value = stored;
    return this.value;
  }

  /** Saves over whatever is stored. */
  replace(): void {
    this.problem = undefined;
    this.write(this.value);
  }

  private read(): Value | StorageProblem {
    const { key, version, schema } = this.format;
    let text: string | null;

    try {
      text = this.storage().getItem(key);
    } catch {
      return 'blocked';
    }
    if (text === null) return v.parse(schema, {});

    const envelope = v.safeParse(ENVELOPE, text);
    if (!envelope.success) return 'broken';

    const { version: storedVersion, ...fields } = envelope.output;
    if (storedVersion > version) return 'newer';

    const result = v.safeParse(schema, migrate(this.format, storedVersion, fields));
    return result.success ? result.output : 'broken';
  }

  private write(value: Value): void {
    try {
      this.storage().setItem(this.format.key, JSON.stringify({ version: this.format.version, ...value }));
    } catch {
      this.fail('blocked');
    }
  }

  private fail(problem: StorageProblem): void {
    this.problem = problem;
    this.onProblem?.();
  }
}
