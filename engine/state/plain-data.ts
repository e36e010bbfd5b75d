// Plain data as bytes: JSON for its structure, followed by the content of its typed arrays in the order met.
//
// An object stays a JSON object. All else that JSON would lose is a list that begins with a tag, such as
// `["set", 1, 2]`. Whatever is met again is `["same", N]`, which names the Nth object that was completed.

const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

const ODD_NUMBERS = ['NaN', 'Infinity', '-Infinity', '-0'];
const LENGTH_BYTES = 4;
const MAX_DEPTH = 200;
const MAX_BIGINT_DIGITS = 1000;
/** With all that is shared counted each time, so that a few bytes cannot stand for endless work. */
const MAX_VALUES = 2 ** 24;
/** This many bytes of a typed array count as one value. */
const BYTES_PER_VALUE = 32;

type TypedArrayName = keyof typeof TYPED_ARRAYS;

class Writer {
  readonly arrays: Uint8Array[] = [];
  private readonly completed = new Map<object, number>();
  private readonly open = new Set<object>();
  private readonly path: (string | number)[] = [];

  write(value: unknown): unknown {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (value === undefined) return ['undefined'];
    if (typeof value === 'bigint') return ['bigint', String(value)];
    if (Object.is(value, -0)) return ['number', '-0'];
    if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', String(value)];
    if (typeof value !== 'object') throw this.refusal(`a ${typeof value}`);

    if (this.completed.has(value)) return ['same', this.completed.get(value)];
    if (this.open.has(value)) throw this.refusal('an object that contains itself');
    if (this.open.size >= MAX_DEPTH) throw this.refusal(`more than ${MAX_DEPTH} levels`);

    this.open.add(value);
    const written = this.writeObject(value);
    this.open.delete(value);
    this.completed.set(value, this.completed.size);
    return written;
  }

  private writeObject(value: object): unknown {
    const type = Object.getPrototypeOf(value)?.constructor ?? Object;
    const items = (list: Iterable<unknown>): unknown[] => Array.from(list, (item, place) => this.writeAt(place, item));

    if (type === Array) return ['array', ...items(value as unknown[])];
    if (type === Set) return ['set', ...items(value as Set<unknown>)];
    if (type === Map) return ['map', ...items([...(value as Map<unknown, unknown>)].flat())];
    if (type === Object) {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.writeAt(key, item)]));
    }
    if (type !== TYPED_ARRAYS[type.name as TypedArrayName]) throw this.refusal(`an object of class ${type.name}`);

    const { buffer, byteOffset, byteLength, length } = value as Uint8Array;
    this.arrays.push(new Uint8Array(buffer, byteOffset, byteLength));
    return [type.name, length];
  }

  private writeAt(key: string | number, value: unknown): unknown {
    this.path.push(key);
    const written = this.write(value);
    this.path.pop();
    return written;
  }

  private refusal(what: string): Error {
    return new Error(this.path.length > 0 ? `it holds ${what} at ${this.path.slice(0, 8).join('.')}` : `it is ${what}`);
  }
}

class Reader {
  /** What the typed arrays have not taken yet. */
  rest: Uint8Array;
  private readonly completed: { value: object; values: number }[] = [];
  private values = 0;

  constructor(arrays: Uint8Array) {
    this.rest = arrays;
  }

  read(json: unknown, depth: number): unknown {
    this.count(1);
    if (typeof json !== 'object' || json === null) return json;

    const [tag, first] = Array.isArray(json) ? json : [];
    if (tag === 'undefined') return undefined;
    if (tag === 'number' && ODD_NUMBERS.includes(first)) return Number(first);
    if (tag === 'bigint' && typeof first === 'string' && first.length <= MAX_BIGINT_DIGITS) return BigInt(first);
    if (tag === 'same' && Number.isInteger(first) && this.completed[first]) {
      this.count(this.completed[first].values);
      return this.completed[first].value;
    }
    if (depth >= MAX_DEPTH) throw new Error(`its data has more than ${MAX_DEPTH} levels`);

    const before = this.values;
    const value = this.readObject(json, depth + 1);
    this.completed.push({ value, values: this.values - before });
    return value;
  }

  private readObject(json: object, depth: number): object {
    if (!Array.isArray(json)) {
      return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, this.read(item, depth)]));
    }

    const [tag, first] = json;
    if (typeof tag === 'string' && Object.hasOwn(TYPED_ARRAYS, tag)) return this.take(tag as TypedArrayName, first);

    const items = json.slice(1).map((item) => this.read(item, depth));
    if (tag === 'array') return items;
    if (tag === 'set') return new Set(items);
    if (tag !== 'map' || items.length % 2 !== 0) throw new Error('its data holds an unknown kind of value');

    const map = new Map<unknown, unknown>();
    for (let place = 0; place < items.length; place += 2) map.set(items[place], items[place + 1]);
    return map;
  }

  private take(name: TypedArrayName, length: number): object {
    const type = TYPED_ARRAYS[name];
    const bytes = Number.isInteger(length) ? length * type.BYTES_PER_ELEMENT : -1;
    if (bytes < 0 || bytes > this.rest.length) throw new Error('an array reaches past the end of its data');

    const { buffer } = new Uint8Array(this.rest.subarray(0, bytes));
    this.rest = this.rest.subarray(bytes);
    this.count(bytes / BYTES_PER_VALUE);
    return new type(buffer);
  }

  private count(values: number): void {
    this.values += values;
    if (this.values > MAX_VALUES) throw new Error(`its data holds more than ${MAX_VALUES} values`);
  }
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;

  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

/** Throws, with what and where, for anything but primitives, plain objects, arrays, typed arrays, Maps and Sets. */
export function packData(data: unknown): Uint8Array<ArrayBuffer> {
  const writer = new Writer();
  const json = new TextEncoder().encode(JSON.stringify(writer.write(data)));

  return joinBytes([new Uint8Array(Uint32Array.of(json.length).buffer), json, ...writer.arrays]);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Error('its data is not JSON');
  }
}

/** The result shares no memory with `bytes`. */
export function unpackData(bytes: Uint8Array): unknown {
  const { buffer, byteOffset, length } = bytes;
  const jsonEnd = LENGTH_BYTES + (length < LENGTH_BYTES ? 0 : new DataView(buffer, byteOffset).getUint32(0, true));
  if (jsonEnd > length) throw new Error('its data is cut short');

  const reader = new Reader(bytes.subarray(jsonEnd));
  const data = reader.read(parseJson(bytes.subarray(LENGTH_BYTES, jsonEnd)), 0);
  if (reader.rest.length > 0) throw new Error('its data has bytes left over');
  return data;
}
