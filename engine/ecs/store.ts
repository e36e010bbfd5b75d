// One component's typed-array columns in one world. Rows of entities without the component are always zero, so
// reading one by mistake cannot make a restored world differ from the original.

import type { Component, Entity } from './component.ts';
import { type Column, type Field, readField, type Schema, withoutEnumName, writeField } from './fields.ts';
import { labelId } from './labels.ts';
import { watchForNaN } from './nan-trap.ts';
import type { Members } from './query.ts';
import { withSpellingCheck } from './spelling.ts';
import type { StoreSnapshot } from './store-snapshot.ts';
import { unknownName } from './unknown-name.ts';

const MAGNITUDE_BITS = 0x7fff_ffff;

export interface StoredField {
  readonly name: string;
  readonly field: Field;
  readonly column: Column;
  /** The column's bytes, and how checksums read them. */
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
  readonly rowBytes: number;
  readonly seed: number;
  /** The bits of a word's magnitude if it is a 32-bit float, and else none. */
  readonly floatMask: number;
  /** A row of the default, and a row of zeros. */
  readonly initial: RawRow;
  readonly blank: RawRow;
}

/** One row as words, if it is a whole number of them, and else as bytes. */
type RawRow = readonly number[];

function rawRow(row: Column): RawRow {
  return Array.from(row.byteLength % 4 === 0 ? new Int32Array(row.buffer) : new Uint8Array(row.buffer));
}

/** Written through the columns, which are of many types, spawning and despawning are slower in `ecs/churn`. */
function writeRaw({ words, bytes, rowBytes }: StoredField, entity: Entity, row: RawRow): void {
  const start = entity * row.length;

  if (rowBytes % 4 === 0) for (let part = 0; part < row.length; part++) words[start + part] = row[part];
  else for (let part = 0; part < row.length; part++) bytes[start + part] = row[part];
}

function storeField(component: Component, name: string, column: Column): StoredField {
  const field = component.schema[name];
  const row = new field.storage(field.width);
  writeField(field, row, 0, field.initial);
  const initial = rawRow(row);

  return {
    name,
    field,
    column,
    words: new Int32Array(column.buffer),
    bytes: new Uint8Array(column.buffer),
    rowBytes: field.width * column.BYTES_PER_ELEMENT,
    seed: labelId(`${component.name}.${name}`),
    floatMask: column instanceof Float32Array ? MAGNITUDE_BITS : 0,
    initial,
    blank: initial.map(() => 0),
  };
}

export class Store {
  readonly members: Members;
  readonly removalListeners: ((entity: Entity) => void)[] = [];
  component: Component;
  columns: Record<string, Column> = {};
  fields: readonly StoredField[] = [];
  /** The columns of 64-bit floats. */
  doubles: readonly Column[] = [];

  private readonly rows: number;

  constructor(component: Component, rows: number, members: Members) {
    this.component = component;
    this.members = members;
    // Rounded up, so that a column of bytes is a whole number of words.
    this.rows = Math.ceil(rows / 4) * 4;
    this.adopt(component, []);
  }

  /** Takes on a new declaration. Fields keep their values by name; new ones get their default. */
  adopt(component: Component, members: Iterable<Entity>): void {
    const earlier = this.fields;

    this.fields = Object.entries(component.schema).map(([name, field]) => {
      const old = earlier.find((stored) => stored.name === name && stored.field.width === field.width);
      if (old?.field.kind === field.kind) return storeField(component, name, old.column);

      const column = new field.storage(this.rows * field.width);
      if (old) column.set(old.column);
      else for (const entity of members) writeField(field, column, entity, field.initial);
      return storeField(component, name, column);
    });

    this.doubles = this.fields.filter(({ field }) => field.kind === 'f64').map(({ column }) => column);
    this.component = component;
    this.untrap();
  }

  /** Makes the write of a NaN throw, until `untrap`. It is far too slow for anything but a post-mortem. */
  trapNaN(): void {
    const watched = this.fields.map(({ name, field, column, floatMask }) => {
      const onNaN = (index: number): void => {
        throw new Error(`It wrote NaN to ${this.component.name}.${name} of entity ${Math.floor(index / field.width)}.`);
      };
      return [name, floatMask !== 0 || field.kind === 'f64' ? watchForNaN(column, onNaN) : column];
    });
    this.columns = withSpellingCheck(this.component.name, Object.fromEntries(watched));
  }

  untrap(): void {
    const columns = Object.fromEntries(this.fields.map(({ name, column }) => [name, column]));
    this.columns = withSpellingCheck(this.component.name, columns);
  }

  findNaN(members: Uint32Array): string | undefined {
    for (const { name, field, column } of this.fields) {
      const isSpoilt = (entity: Entity): boolean =>
        column.subarray(entity * field.width, (entity + 1) * field.width).some(Number.isNaN);
      const entity = members.find(isSpoilt);
      if (entity) return `${this.component.name}.${name} of entity ${entity}`;
    }
    return undefined;
  }

  writeDefaults(entity: Entity): void {
    const { fields } = this;
    for (let index = 0; index < fields.length; index++) writeRaw(fields[index], entity, fields[index].initial);
  }

  write(entity: Entity, values: Readonly<Record<string, unknown>>): void {
    const schema: Schema = this.component.schema;

    for (const name in values) {
      if (!Object.hasOwn(schema, name)) throw unknownName(`${this.component.name} field`, name, Object.keys(schema));

      const value = withoutEnumName(this.component.name, name, schema[name], values[name]);
      if (value !== undefined) writeField(schema[name], this.columns[name], entity, value);
    }
  }

  read(entity: Entity): Record<string, unknown> {
    const values: Record<string, unknown> = {};

    for (const { name, field, column } of this.fields) values[name] = readField(field, column, entity);
    return values;
  }

  clear(entity: Entity): void {
    const { fields } = this;
    for (let index = 0; index < fields.length; index++) writeRaw(fields[index], entity, fields[index].blank);
  }

  /**
   * Replaces the first `usedRows` rows. A field that the snapshot lacks gets its default, and a number that
   * has since changed its type is converted.
   */
  restore(snapshot: StoreSnapshot | undefined, usedRows: number): void {
    for (const { bytes, rowBytes } of this.fields) bytes.fill(0, 0, usedRows * rowBytes);

    if (snapshot?.component === this.component) snapshot.unpackAll(this.fields);
    else if (snapshot) this.convert(snapshot);
  }

  private convert(snapshot: StoreSnapshot): void {
    const { members, component, columns } = snapshot;

    for (const stored of this.fields) {
      const { name, field, column } = stored;
      const saved = component.schema[name];

      if (saved?.width !== field.width) for (const entity of members) writeField(field, column, entity, field.initial);
      else if (saved.storage === field.storage) snapshot.unpackField(name, stored);
      else for (let row = 0; row < members.length; row++) column[members[row]] = columns[name][row];
    }
  }
}
