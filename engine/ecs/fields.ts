// The closed set of field types that components, tuning and events are made of.

import { type Enum, enumName, enumValue } from './enums.ts';
import { labelId, labelText } from './labels.ts';
import { QuatColumn, type ReadonlyQuatColumn, type ReadonlyVec3Column, Vec3Column } from './vector-columns.ts';

export type Column = Float32Array | Float64Array | Int32Array | Uint32Array | Uint16Array | Uint8Array;
export type FieldKind = 'f32' | 'f64' | 'i32' | 'u32' | 'u16' | 'u8' | 'bool' | 'ref' | 'label' | 'vec3' | 'quat';

/** What tools show beside a number. Tuning also refuses values outside the range. */
export interface FieldHints {
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
}

/** The type of one field, from `f32`, `vec3` and the like. */
export interface Field<Storage extends Column = Column, Value = unknown> extends FieldHints {
  readonly kind: FieldKind;
  readonly storage: new (length: number) => Storage;
  /** Numbers per entity. */
  readonly width: number;
  readonly initial: Value;
  /** The names of its numbers, if it is from `oneOf`. */
  readonly enum?: Enum;
}

/** Named fields. */
export type Schema = Readonly<Record<string, Field>>;
/** Plain values for the fields of a schema: `Values<typeof Transform.schema>`. */
export type Values<S extends Schema> = { -readonly [Key in keyof S]: S[Key]['initial'] };
/** One typed array for each field, as `world.store` gives them. */
export type Columns<S extends Schema> = { readonly [Key in keyof S]: InstanceType<S[Key]['storage']> };
export type ReadonlyColumns<S extends Schema> = { readonly [Key in keyof S]: ArrayLike<number> };
/** The columns of a schema, as a read-only world gives them. */
export type ReadonlyStore<S extends Schema> = {
  readonly [Key in keyof S]: ArrayLike<number> & ReadMethods<InstanceType<S[Key]['storage']>>;
};
type ReadMethods<Storage> = Storage extends Vec3Column
  ? ReadonlyVec3Column
  : Storage extends QuatColumn
    ? ReadonlyQuatColumn
    : unknown;

function numeric<Storage extends Column>(
  kind: FieldKind,
  storage: new (length: number) => Storage,
): (initial?: number, hints?: FieldHints) => Field<Storage, number> {
  return (initial = 0, hints = {}) => ({ kind, storage, width: 1, initial, ...hints });
}

/** A 32-bit float. */
export const f32 = numeric('f32', Float32Array);
/** A 64-bit float. */
export const f64 = numeric('f64', Float64Array);
/** A signed 32-bit integer. */
export const i32 = numeric('i32', Int32Array);
/** An unsigned 32-bit integer. */
export const u32 = numeric('u32', Uint32Array);
/** An unsigned 16-bit integer. */
export const u16 = numeric('u16', Uint16Array);
/** An unsigned 8-bit integer. */
export const u8 = numeric('u8', Uint8Array);

/** True or false; 1 or 0 in its column. */
export function bool(initial = false): Field<Uint8Array, boolean> {
  return { kind: 'bool', storage: Uint8Array, width: 1, initial };
}

/** One of an enum's numbers, in a byte. Tools show its name, and whatever writes it also takes the name. */
export function oneOf(values: Enum, initial: number | string = 0): Field<Uint8Array<ArrayBuffer>, number> {
  return { ...u8(typeof initial === 'string' ? enumValue(values, initial, 'default') : initial), enum: values };
}

/** A reference from `world.ref`, which goes dead with its entity. */
export function ref(): Field<Float64Array, number> {
  return { kind: 'ref', storage: Float64Array, width: 1, initial: 0 };
}

/** A short string; its `labelId` in its column. */
export function label(initial = ''): Field<Uint32Array, string> {
  return { kind: 'label', storage: Uint32Array, width: 1, initial };
}

/** A vector of three floats. */
export function vec3(x = 0, y = 0, z = 0): Field<Vec3Column, readonly [x: number, y: number, z: number]> {
  return { kind: 'vec3', storage: Vec3Column, width: 3, initial: [x, y, z] };
}

/** A rotation, as a quaternion of four floats. */
export function quat(): Field<QuatColumn, readonly [x: number, y: number, z: number, w: number]> {
  return { kind: 'quat', storage: QuatColumn, width: 4, initial: [0, 0, 0, 1] };
}

/** The value, with the name of an enum's number replaced by that number. */
export function withoutEnumName<Value>(owner: string, name: string, field: Field, value: Value): Value | number {
  return field.enum && typeof value === 'string' ? enumValue(field.enum, value, `${owner}.${name}`) : value;
}

/** The value as tools show it: an enum's number by its name, if it has one. */
export function withEnumName<Value>(field: Field, value: Value): Value | string {
  return (field.enum && enumName(field.enum, value)) ?? value;
}

export function writeField(field: Field, column: Column, row: number, value: unknown): void {
  const { width } = field;

  if (width === 1) column[row] = field.kind === 'label' ? labelId(value as string) : Number(value);
  else for (let part = 0; part < width; part++) column[row * width + part] = (value as ArrayLike<number>)[part];
}

/** A plain copy of one vector or rotation. */
export function readParts(numbers: ArrayLike<number>, start: number, width: number): number[] {
  const parts = [];
  for (let part = 0; part < width; part++) parts.push(numbers[start + part]);
  return parts;
}

export function readField(field: Field, column: Column, row: number): unknown {
  const { kind, width } = field;

  if (width > 1) return readParts(column, row * width, width);
  if (kind === 'label') return labelText(column[row]);
  return kind === 'bool' ? column[row] !== 0 : column[row];
}
