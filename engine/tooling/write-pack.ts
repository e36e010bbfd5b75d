// Writes models into a pack, so that they come out again to the bit. See engine/model/pack/pack-format.ts.

import { deflateRawSync, gzipSync } from 'node:zlib';
import type { ModelData, TrackData } from '../model/model-data.ts';
import {
  ARRAY_TYPES,
  type ArrayType,
  aligned,
  LENGTH_BYTES,
  type NumberArray,
  type PackedArray,
  type PackHeader,
  type Placeholder,
} from '../model/pack/pack-format.ts';

/** Tried in turn on floats: glTF's quantisations, and places on a grid of about a millimetre. */
const NARROW_FORMS: readonly (readonly [ArrayType, scale: number])[] = [
  ['Int8Array', 127],
  ['Uint8Array', 255],
  ['Int16Array', 32767],
  ['Uint16Array', 65535],
  ['Int16Array', 1024],
  ['Int32Array', 1024],
];

/** How many parts the vectors of a field have, if not one. Only the pack's size depends on this. */
const STRIDES: Readonly<Record<string, number>> = { positions: 3, normals: 3, uv0: 2, uv1: 2, colors: 4, tangents: 4 };

/** An array as whole numbers, on its way into the pack. */
interface Entry extends Pick<PackedArray, 'type' | 'storedAs' | 'scale' | 'stride'> {
  readonly field: string;
  readonly whole: NumberArray;
}

const bytesOf = (array: NumberArray): Buffer => Buffer.from(array.buffer, array.byteOffset, array.byteLength);

function toWholeNumbers(array: NumberArray): Omit<Entry, 'field' | 'stride'> {
  const type = (Object.keys(ARRAY_TYPES) as ArrayType[]).find((name) => array instanceof ARRAY_TYPES[name]);
  if (!type) throw new Error(`A model pack cannot hold a ${array.constructor.name}.`);
  if (type !== 'Float32Array') return { type, storedAs: type, scale: 0, whole: array };

  for (const [storedAs, scale] of NARROW_FORMS) {
    const whole = new ARRAY_TYPES[storedAs](array.length);
    const isExact = array.every((value, at) => {
      whole[at] = Math.round(value * scale);
      return Object.is(Math.fround(whole[at] / scale), value);
    });
    if (isExact) return { type, storedAs, scale, whole };
  }
  return { type, storedAs: 'Int32Array', scale: 0, whole: new Int32Array(array.slice().buffer) };
}

function differencesOf({ whole, storedAs, stride }: Entry): NumberArray {
  const differences = new ARRAY_TYPES[storedAs](whole.length);

  for (let part = 0, next = 0; part < stride; part++) {
    for (let at = part; at < whole.length; at += stride) differences[next++] = whole[at] - (whole[at - stride] ?? 0);
  }
  return differences;
}

/** The models as JSON can hold them. Their arrays are added to `entries`. */
function withPlaceholders(models: Readonly<Record<string, ModelData>>, entries: Entry[]): PackHeader['models'] {
  const places = new Map<NumberArray, number>();

  function replace(this: TrackData, field: string, value: unknown): Placeholder | unknown {
    if (Object.is(value, -0)) return { $number: '-0' };
    if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };

    // `value` is what `toJSON` made of it, which a Node `Buffer` has.
    const array = Reflect.get(this, field);
    if (!ArrayBuffer.isView(array)) return value;

    const numbers = array as NumberArray;
    if (!places.has(numbers)) {
      const stride = field === 'values' ? Math.ceil(numbers.length / this.times.length) : (STRIDES[field] ?? 1);
      places.set(numbers, entries.push({ ...toWholeNumbers(numbers), field, stride }) - 1);
    }
    return { $array: places.get(numbers) };
  }
  return JSON.parse(JSON.stringify(models, replace));
}

/** Arrays of a kind zip best side by side, and some kinds zip better as differences. Equal ones are stored once. */
function layOut(entries: readonly Entry[]): { arrays: PackedArray[]; body: Buffer[] } {
  const kindOf = ({ field, storedAs }: Entry): string => `${field} ${storedAs}`;
  const zippedSize = (list: NumberArray[]): number => deflateRawSync(Buffer.concat(list.map(bytesOf))).length;
  const packed = new Map<Entry, PackedArray>();
  const offsets = new Map<string, number>();
  const body: Buffer[] = [];
  let end = 0;

  for (const kind of new Set(entries.map(kindOf))) {
    const group = entries.filter((entry) => kindOf(entry) === kind);
    const [plain, differences] = [group.map(({ whole }) => whole), group.map(differencesOf)];
    const usesDifferences = zippedSize(differences) < zippedSize(plain);

    for (const [index, entry] of group.entries()) {
      const bytes = bytesOf(usesDifferences ? differences[index] : plain[index]);
      const content = bytes.toString('latin1');
      if (!offsets.has(content)) {
        offsets.set(content, end);
        body.push(Buffer.concat([bytes], aligned(bytes.length)));
        end += aligned(bytes.length);
      }

      const { type, storedAs, scale, whole } = entry;
      const [stride, offset] = [usesDifferences ? entry.stride : 0, offsets.get(content) as number];
      packed.set(entry, { type, storedAs, scale, stride, offset, length: whole.length });
    }
  }
  return { arrays: entries.map((entry) => packed.get(entry) as PackedArray), body };
}

/** `models` is by file name. */
export function writePack(models: Readonly<Record<string, ModelData>>): Uint8Array<ArrayBuffer> {
  const entries: Entry[] = [];
  const described = withPlaceholders(models, entries);
  const { arrays, body } = layOut(entries);

  const header = Buffer.from(JSON.stringify({ models: described, arrays } satisfies PackHeader));
  const start = Buffer.concat([bytesOf(Uint32Array.of(header.length)), header], aligned(LENGTH_BYTES + header.length));
  return gzipSync(Buffer.concat([start, ...body]));
}
