// The rows of every component's members, packed in ascending id into one buffer: a keyframe is taken every second,
// and an array for each field or component would cost far more to allocate and collect than to fill.

import type { Component } from './component.ts';
import type { Column } from './fields.ts';

/** From this many neighbouring elements on, a block copy repays the view that it needs. */
const LONG_RUN = 256;

/** Each field starts at a multiple of this, as a `Float64Array` must. */
const ALIGNMENT = 8;

type ColumnView = { new (buffer: ArrayBuffer, start: number, length: number): Column };

/** A column as words and as bytes. */
interface RawColumn {
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
  readonly rowBytes: number;
}

/** What a snapshot reads of a store. */
interface Packable {
  readonly component: Component;
  readonly fields: readonly RawColumn[];
}

/** The room that one field takes in the buffer. */
function packedBytes(rowBytes: number, rows: number): number {
  return Math.ceil((rowBytes * rows) / ALIGNMENT) * ALIGNMENT;
}

/** Copies the members' rows, each `width` long, into `to` from `start` on. */
function packRows(to: Column, start: number, from: Column, members: Uint32Array, width: number): void {
  for (let row = 0, place = start; row < members.length; ) {
    const first = members[row] * width;
    for (row++; row < members.length && members[row] === members[row - 1] + 1; ) row++;
    const end = (members[row - 1] + 1) * width;

    if (end - first >= LONG_RUN) to.set(from.subarray(first, end), place);
    else for (let part = first; part < end; part++) to[place + part - first] = from[part];
    place += end - first;
  }
}

/** Copies packed rows, each `width` long, to the members' rows of `to`. */
function unpackRows(to: Column, from: Column, members: Uint32Array, width: number): void {
  const longRun = Math.ceil(LONG_RUN / width);

  for (let row = 0; row < members.length; ) {
    // Ids ascend, so the two ends of a stretch tell whether it has a gap.
    let end = row;
    while (end + longRun <= members.length && members[end + longRun - 1] - members[row] === end + longRun - 1 - row)
      end += longRun;

    if (end > row) to.set(from.subarray(row * width, end * width), members[row] * width);
    else {
      end = Math.min(row + longRun, members.length);
      for (let part = 0; part < width; part++) {
        for (let at = row; at < end; at++) to[members[at] * width + part] = from[at * width + part];
      }
    }
    row = end;
  }
}

/** Puts a field of a snapshot back into a column of the same kind, bit for bit. */
export function unpackField({ words, bytes, rowBytes }: RawColumn, packed: Column, members: Uint32Array): void {
  const { buffer, byteOffset, byteLength } = packed;

  if (rowBytes % 4 === 0)
    unpackRows(words, new Int32Array(buffer, byteOffset, byteLength >> 2), members, rowBytes >> 2);
  else unpackRows(bytes, new Uint8Array(buffer, byteOffset, byteLength), members, rowBytes);
}

export class StoreSnapshot {
  readonly component: Component;
  readonly members: Uint32Array;

  private readonly buffer: ArrayBuffer;
  /** Where its fields start in the buffer, in the order of the schema. */
  private readonly start: number;
  private views: Record<string, Column> | undefined;

  constructor(component: Component, members: Uint32Array, buffer: ArrayBuffer, start: number) {
    this.component = component;
    this.members = members;
    this.buffer = buffer;
    this.start = start;
  }

  /** Views of the buffer by field, made at first use: most keyframes are never read. */
  get columns(): Readonly<Record<string, Column>> {
    this.views ??= this.makeViews();
    return this.views;
  }

  private makeViews(): Record<string, Column> {
    const rows = this.members.length;
    const views: Record<string, Column> = {};
    let { start } = this;

    for (const [name, { storage, width }] of Object.entries(this.component.schema)) {
      views[name] = new (storage as unknown as ColumnView)(this.buffer, start, rows * width);
      start += packedBytes(width * views[name].BYTES_PER_ELEMENT, rows);
    }
    return views;
  }
}

/** Saves each of the stores that has members. `members` holds theirs, in the same order. */
export function packStores(
  stores: readonly Packable[],
  members: readonly Uint32Array[],
): { stores: StoreSnapshot[]; storeBytes: number } {
  let storeBytes = 0;
  for (let store = 0; store < stores.length; store++) {
    const { fields } = stores[store];
    for (let field = 0; field < fields.length; field++)
      storeBytes += packedBytes(fields[field].rowBytes, members[store].length);
  }

  const buffer = new ArrayBuffer(storeBytes);
  const packedWords = new Int32Array(buffer);
  const packed = new Uint8Array(buffer);
  const saved: StoreSnapshot[] = [];

  for (let store = 0, start = 0; store < stores.length; store++) {
    const { component, fields } = stores[store];
    const rows = members[store];
    if (rows.length === 0) continue;

    saved.push(new StoreSnapshot(component, rows, buffer, start));
    for (let field = 0; field < fields.length; field++) {
      const { words, bytes, rowBytes } = fields[field];

      if (rowBytes % 4 === 0) packRows(packedWords, start >> 2, words, rows, rowBytes >> 2);
      else packRows(packed, start, bytes, rows, rowBytes);
      start += packedBytes(rowBytes, rows.length);
    }
  }
  return { stores: saved, storeBytes };
}
