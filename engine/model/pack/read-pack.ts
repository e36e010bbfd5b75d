// Takes models out of a pack, as the Vite plugin writes one for imports that end in `?packed`.

import { ModelProblem } from '../limits.ts';
import type { ModelData } from '../model-data.ts';
import type { Bytes } from '../sources/model-source.ts';
import {
  ARRAY_TYPES,
  aligned,
  LENGTH_BYTES,
  type NumberArray,
  type PackedArray,
  type PackHeader,
  type Placeholder,
} from './pack-format.ts';

export interface Pack extends PackHeader {
  readonly buffer: ArrayBuffer;
  readonly firstArray: number;
}

export async function openPack(zipped: Bytes): Promise<Pack> {
  try {
    const unzipped = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
    const buffer = await new Response(unzipped).arrayBuffer();
    const [length] = new Uint32Array(buffer, 0, 1);
    const header: PackHeader = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, LENGTH_BYTES, length)));

    return { ...header, buffer, firstArray: aligned(LENGTH_BYTES + length) };
  } catch (cause) {
    throw new ModelProblem('its pack is damaged. Upload the build again.', { cause });
  }
}

function sumDifferences(out: NumberArray, differences: NumberArray, stride: number): void {
  for (let part = 0, next = 0; part < stride; part++) {
    // The array's own type wraps the sum, as it wrapped the difference.
    for (let at = part, sum = 0; at < out.length; at += stride) out[at] = sum = (sum + differences[next++]) | 0;
  }
}

function readArray({ buffer, firstArray }: Pack, packed: PackedArray): NumberArray {
  const { type, storedAs, scale, stride, offset, length } = packed;
  const stored = new ARRAY_TYPES[storedAs](buffer, firstArray + offset, length);
  const whole = stored.slice();
  if (stride > 0) sumDifferences(whole, stored, stride);
  if (scale === 0) return new ARRAY_TYPES[type](whole.buffer);

  const values = new ARRAY_TYPES[type](whole);
  for (let at = 0; at < length; at++) values[at] /= scale;
  return values;
}

/** A new copy each time, as from a file of its own. */
export function readModel(pack: Pack, name: string): ModelData {
  if (!Object.hasOwn(pack.models, name)) throw new ModelProblem('its pack has no such model. Check the address.');

  // An array that two primitives share stays shared, since the renderer then uploads it once.
  const arrays: Record<number, NumberArray> = {};

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(copy);

    const placeholder = value as Placeholder;
    if ('$number' in placeholder) return Number(placeholder.$number);
    if ('$array' in placeholder) {
      arrays[placeholder.$array] ??= readArray(pack, pack.arrays[placeholder.$array]);
      return arrays[placeholder.$array];
    }

    const fields: Record<string, unknown> = { ...value };
    for (const field in fields) fields[field] = copy(fields[field]);
    return fields;
  }
  return copy(pack.models[name]) as ModelData;
}
