// The components in a saved state: for each, its members and a packed column for each field.

import * as v from 'valibot';
import { type Component, declaredComponents } from '../ecs/component.ts';
import { type Column, type Field, writeField } from '../ecs/fields.ts';
import { listOf } from '../ecs/id-set.ts';
import { labelText } from '../ecs/labels.ts';
import { blankStore, type StoreSnapshot } from '../ecs/store-snapshot.ts';
import type { WorldState } from '../ecs/world-state.ts';
import type { OnMismatch } from './mismatch.ts';
import { nameSchema } from './state-file.ts';

export const storeSchema = v.object({
  members: v.instance<new () => Uint32Array>(Uint32Array),
  fields: v.map(nameSchema, v.object({ kind: nameSchema, bytes: v.instance<new () => Uint8Array>(Uint8Array) })),
});

type StoreData = v.InferOutput<typeof storeSchema>;

/** The kinds that are one number. A field can change from any of them to any other, and keep its values. */
const NUMBER_KINDS = new Map<string, new (buffer: ArrayBuffer) => Column>([
  ['f32', Float32Array],
  ['f64', Float64Array],
  ['i32', Int32Array],
  ['u32', Uint32Array],
  ['u16', Uint16Array],
  ['u8', Uint8Array],
  ['bool', Uint8Array],
]);

function bytesOf({ buffer, byteOffset, byteLength }: Column): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

export function writeStore({ component, members, columns }: StoreSnapshot): StoreData {
  const fields = Object.entries(component.schema).map(
    ([name, { kind }]) => [name, { kind, bytes: bytesOf(columns[name]) }] as const,
  );
  return { members: new Uint32Array(members), fields: new Map(fields) };
}

/** The texts that the columns stand for. A game may also keep a `labelId` in a plain `u32`. */
export function labelsIn(stores: readonly StoreSnapshot[]): string[] {
  const texts = new Set<string>();

  for (const { columns } of stores) {
    for (const column of Object.values(columns)) {
      if (column instanceof Uint32Array) for (const id of column) texts.add(labelText(id));
    }
  }
  texts.delete('');
  return [...texts];
}

/** The first field in which a declaration and the saved component differ. */
function differingField({ schema }: Component, { fields }: StoreData): string | undefined {
  const names = [...Object.keys(schema), ...fields.keys()];
  return names.find((name) => !Object.hasOwn(schema, name) || schema[name].kind !== fields.get(name)?.kind);
}

/** Just after a swap of code, a world can still have the older declaration. */
function declarationOf(name: string, data: StoreData, world: WorldState): Component | undefined {
  const met = world.components.find((component) => component.name === name);
  const candidates = [met, declaredComponents.get(name)].filter((component) => component !== undefined);

  return candidates.find((component) => differingField(component, data) === undefined) ?? candidates[0];
}

/** A field that is new, or that has become something else altogether, gets its default. */
function fillColumn(column: Column, field: Field, saved: { kind: string; bytes: Uint8Array } | undefined): boolean {
  const earlier = saved && NUMBER_KINDS.has(field.kind) ? NUMBER_KINDS.get(saved.kind) : undefined;

  if (saved?.kind === field.kind) {
    if (saved.bytes.length !== column.byteLength) return false;
    bytesOf(column).set(saved.bytes);
  } else if (saved && earlier) {
    const values = new earlier(new Uint8Array(saved.bytes).buffer);
    if (values.length !== column.length) return false;
    column.set(values);
  } else {
    for (let row = 0; row < column.length / field.width; row++) writeField(field, column, row, field.initial);
  }
  return true;
}

function checkMembers(component: Component, members: Uint32Array, living: Uint8Array): void {
  const { name } = component;

  if (members.length === 0) throw new Error(`${name} has no members`);
  if ('isSingleton' in component && members.length > 1) throw new Error(`two entities have the singleton ${name}`);
  for (let row = 0; row < members.length; row++) {
    if (!living[members[row]]) throw new Error(`${name} belongs to entity ${members[row]}, which does not exist`);
    if (row > 0 && members[row] <= members[row - 1]) throw new Error(`the members of ${name} are out of order`);
  }
}

function readStore(component: Component, { members, fields }: StoreData): { store: StoreSnapshot; bytes: number } {
  const { store, bytes } = blankStore(component, listOf(members));

  for (const [name, field] of Object.entries(component.schema)) {
    const column = store.columns[name];
    if (!fillColumn(column, field, fields.get(name))) throw new Error(`${component.name}.${name} has a wrong length`);

    const spoilt = column.findIndex(Number.isNaN);
    if (spoilt >= 0) {
      throw new Error(`${component.name}.${name} of entity ${members[Math.floor(spoilt / field.width)]} is NaN`);
    }
  }
  return { store, bytes };
}

/** `living` has a 1 for each entity that exists. */
export function readStores(
  saved: ReadonlyMap<string, StoreData>,
  living: Uint8Array,
  world: WorldState,
  onMismatch: OnMismatch,
): { stores: StoreSnapshot[]; storeBytes: number } {
  const stores: StoreSnapshot[] = [];
  let storeBytes = 0;

  for (const [name, data] of [...saved].sort(([first], [second]) => (first < second ? -1 : 1))) {
    const component = declarationOf(name, data, world);
    if (!component) {
      onMismatch(`The saved state has the component "${name}", and this game has not.`, 'It is left out.');
      continue;
    }

    const field = differingField(component, data);
    if (field !== undefined) {
      const [before, now] = [data.fields.get(field)?.kind, component.schema[field]?.kind];
      onMismatch(
        `${name}.${field} is ${before ?? 'missing'} in the saved state, and ${now ?? 'missing'} in this game.`,
      );
    }

    checkMembers(component, data.members, living);
    const { store, bytes } = readStore(component, data);
    stores.push(store);
    storeBytes += bytes;
  }
  return { stores, storeBytes };
}
