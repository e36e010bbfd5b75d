// The layout of a model pack: models that were read and checked at build time, in one gzipped file. Only the build that
// wrote a pack reads it.
//
// Unzipped, it is the length of a header in four bytes, the header as JSON, and from the next multiple of four the arrays.

export const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
} as const;

export type ArrayType = keyof typeof ARRAY_TYPES;
export type NumberArray = InstanceType<(typeof ARRAY_TYPES)[ArrayType]>;

export interface PackedArray {
  readonly type: ArrayType;
  /** A narrower type, if that loses nothing. Floats are stored times `scale`, or by their bits if that is 0. */
  readonly storedAs: ArrayType;
  readonly scale: number;
  /** Above 0, the array holds vectors of this many parts: each part in turn, as differences from the vector before. */
  readonly stride: number;
  /** In bytes from the first array's start. */
  readonly offset: number;
  readonly length: number;
}

export interface PackHeader {
  /** `ModelData` by file name, with a `Placeholder` for each thing that JSON cannot hold. */
  readonly models: Readonly<Record<string, unknown>>;
  readonly arrays: readonly PackedArray[];
}

/** An array by its place in `arrays`, or a number such as `Infinity` or `-0` as text. */
export type Placeholder = { readonly $array: number } | { readonly $number: string };

export const LENGTH_BYTES = 4;

export function aligned(offset: number): number {
  return Math.ceil(offset / 4) * 4;
}
