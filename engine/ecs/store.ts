// One component's typed-array columns in one world. Rows of entities without the component are always zero, so
// reading one by mistake cannot make a restored world differ from the original.

import type { Component, Entity } from './component.ts';
import { type Column, type Field, readField, type Schema, writeField } from './fields.ts';
import { unknownName } from './unknown-name.ts';

/** The rows of a component's members, packed in ascending id. */
export interface StoreSnapshot {
  readonly component: Component;
  readonly members: Uint32Array;
  readonly columns: Readonly<Record<string, Column>>;
}

interface StoredField {
  readonly name: string;
  readonly field: Field;
  readonly column: Column;
}

export class Store {
  /** What bitecs knows this component by. It reads special property names, so it is given nothing to read. */
  readonly token: object = {};
  readonly removalListeners: ((entity: Entity) => void)[] = [];
  component: Component;
  columns: Record<string, Column> = {};

  private fields: StoredField[] = [];
  private readonly rows: number;

  constructor(component: Component, rows: number) {
    this.component = component;
    this.rows = rows;
    this.adopt(component, []);
  }

  /** Takes on a new declaration. Fields keep their values by name; new ones get their default. */
  adopt(component: Component, members: Iterable<Entity>): void {
    const earlier = this.fields;

    this.fields = Object.entries(component.schema).map(([name, field]) => {
      const old = earlier.find((stored) => stored.name === name && stored.field.width === field.width);
      if (old?.field.kind === field.kind) return { name, field, column: old.column };

      const column = new field.storage(this.rows * field.width);
      if (old) column.set(old.column);
      else for (const entity of members) writeField(field, column, entity, field.initial);
      return { name, field, column };
    });

    this.component = component;
    this.columns = Object.fromEntries(this.fields.map(({ name, column }) => [name, column]));
  }

  writeDefaults(entity: Entity): void {
    for (const { field, column } of this.fields) writeField(field, column, entity, field.initial);
  }

  write(entity: Entity, values: Readonly<Record<string, unknown>>): void {
    const schema: Schema = this.component.schema;

    for (const name in values) {
      if (!Object.hasOwn(schema, name)) throw unknownName(`${this.component.name} field`, name, Object.keys(schema));
      if (values[name] !== undefined) writeField(schema[name], this.columns[name], entity, values[name]);
    }
  }

  read(entity: Entity): Record<string, unknown> {
    return Object.fromEntries(this.fields.map(({ name, field, column }) => [name, readField(field, column, entity)]));
  }

  clear(entity: Entity): void {
    for (const { field, column } of this.fields) {
      for (let part = 0; part < field.width; part++) column[entity * field.width + part] = 0;
    }
  }

  save(members: Uint32Array): StoreSnapshot {
    const columns: Record<string, Column> = {};

    for (const { name, field, column } of this.fields) {
      const { width } = field;
      const packed = new field.storage(members.length * width);
      for (let row = 0; row < members.length; row++) {
        for (let part = 0; part < width; part++) packed[row * width + part] = column[members[row] * width + part];
      }
      columns[name] = packed;
    }
    return { component: this.component, members, columns };
  }

  /** Replaces the first `usedRows` rows. A field that the snapshot lacks gets its default. */
  restore(snapshot: StoreSnapshot | undefined, usedRows: number): void {
    for (const { name, field, column } of this.fields) {
      const { width } = field;
      column.fill(0, 0, usedRows * width);
      if (!snapshot) continue;

      const { members } = snapshot;
      if (snapshot.component.schema[name]?.width !== width) {
        for (const entity of members) writeField(field, column, entity, field.initial);
        continue;
      }

      const packed = snapshot.columns[name];
      for (let row = 0; row < members.length; row++) {
        for (let part = 0; part < width; part++) column[members[row] * width + part] = packed[row * width + part];
      }
    }
  }
}
