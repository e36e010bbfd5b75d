// A 64-bit hash of game state, the same on every little-endian machine.

import type { Column } from '../../ecs/fields.ts';
import { labelId } from '../../ecs/labels.ts';
import type { WorldSnapshot } from '../../ecs/world-state.ts';

export class Hasher {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  word(value: number): void {
    const low = Math.imul(this.low ^ value, 0x9e3779b1);
    const high = Math.imul(this.high + value, 0x85ebca77);
    this.low = ((low << 13) | (low >>> 19)) ^ this.high;
    this.high = high ^ (high >>> 15);
  }

  /** Floats go in by their bits. */
  column(values: Column): void {
    const isWide = values.BYTES_PER_ELEMENT >= 4;
    const words = isWide ? new Int32Array(values.buffer, values.byteOffset, values.byteLength / 4) : values;

    this.word(words.length);
    for (let index = 0; index < words.length; index++) this.word(words[index]);
  }

  text(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}

/** Resources are left out: Rapier's bytes vary between equal worlds, so physics mirrors its state into components. */
export function hashWorld({ tick, ids, generations, stores, tuning }: WorldSnapshot): string {
  const hasher = new Hasher();
  hasher.word(tick);
  hasher.word(ids.aliveCount);
  hasher.column(ids.order);
  hasher.column(generations);

  for (const { component, members, columns } of stores) {
    hasher.word(labelId(component.name));
    hasher.column(members);
    for (const name of Object.keys(columns).sort()) hasher.column(columns[name]);
  }

  for (const group of Object.keys(tuning).sort()) {
    for (const name of Object.keys(tuning[group]).sort()) {
      hasher.word(labelId(`${group}.${name}`));
      hasher.column(Float64Array.of(tuning[group][name]));
    }
  }
  return hasher.text();
}
