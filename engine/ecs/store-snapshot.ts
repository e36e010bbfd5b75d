// The rows of a component's members, packed in ascending id into one buffer: a keyframe is taken every second, and
// an array for each field would cost far more to allocate and collect than to fill.

import type { Component } from './component.ts';
import type { Column } from './fields.ts';

/** From this many neighbouring elements on, a block copy repays the view that it needs. */
const LONG_RUN = 256;

/** Each field starts at a multiple of this, as a `Float64Array` must. */
const ALIGNMENT = 8;

type ColumnView = { new (buffer: ArrayBuffer, start: number, length: number): Column };

/** The room that one field takes in the buffer. */
export function packedBytes(rowBytes: number, rows: number): number {
  return Math.ceil((rowBytes * rows) / ALIGNMENT) * ALIGNMENT;
}

/** Copies the members' rows, each `width` long, into `to` from `start` on. */
export function packRows(to: Column, start: number, from: Column, members: Uint32Array, width: number): void {
  for (let row = 0, place = start; row < members.length; ) {
    const first = members[row] * width;
    for (row++; row < members.length && members[row] === members[row - 1] + 1; ) row++;
    const end = (members[row - 1] + 1) * width;

    if (end - first >= LONG_RUN) to.set(from.subarray(first, end), place);
    else for (let part = first; part < end; part++) to[place + part - first] = from[part];
    place += end - first;
  }
}

export class StoreSnapshot {
  readonly component: Component;
  readonly members: Uint32Array;
  /** The fields, in the order of the schema. */
  readonly buffer: ArrayBuffer;

  private views: Record<string, Column> | undefined;

  constructor(component: Component, members: Uint32Array, buffer: ArrayBuffer) {
    this.component = component;
    this.members = members;
    this.buffer = buffer;
  }

  /** Views of the buffer by field, made at first use: most keyframes are never read. */
  get columns(): Readonly<Record<string, Column>> {
    this.views ??= this.makeViews();
    return this.views;
  }

  private makeViews(): Record<string, Column> {
    const rows = this.members.length;
    const views: Record<string, Column> = {};
    let start = 0;

    for (const [name, { storage, width }] of Object.entries(this.component.schema)) {
      views[name] = new (storage as unknown as ColumnView)(this.buffer, start, rows * width);
      start += packedBytes(width * views[name].BYTES_PER_ELEMENT, rows);
    }
    return views;
  }
}
