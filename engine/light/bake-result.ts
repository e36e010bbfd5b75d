// What a bake of light gives, and the bytes in which a build ships it and a browser keeps it.

import { decode, encode } from '@msgpack/msgpack';
import type { ReadonlyVec3 } from '../math/vector.ts';
import { gunzip, gzip } from '../state/gzip.ts';
import { type ProbeGrid, probeCount } from './probe-grid.ts';

/** A byte holds light from 2⁻¹⁰ to 2⁶ in steps of 4%, or 0 for less. */
const STEPS_PER_DOUBLING = 16;
const DIMMEST_DOUBLING = -10;
const MOST_BYTES = 64 * 2 ** 20;

/** The light that comes from one source. A frame adds the layers up, each as bright as its source then is. */
export interface LightLayer {
  /** The sky and the sun count as white and of strength 1. Lamps with no circuit have an empty one. */
  readonly source: 'sky' | 'sun' | { readonly circuit: string };
  /** By face, then red, green and blue, then probe: see `lightOfByte`. */
  readonly bytes: Uint8Array;
}

export interface BakeResult {
  readonly grid: ProbeGrid;
  /** See `WALL`. */
  readonly walls: Uint32Array;
  /** By face, then probe: the share of the sky that it sees, as a byte of light. */
  readonly sky: Uint8Array;
  readonly layers: readonly LightLayer[];
  readonly sun?: ReadonlyVec3;
}

export function byteOfLight(light: number): number {
  return Math.min(Math.max(Math.round((Math.log2(light) - DIMMEST_DOUBLING) * STEPS_PER_DOUBLING), 0), 255) || 0;
}

export function lightOfByte(byte: number): number {
  return byte && 2 ** (byte / STEPS_PER_DOUBLING + DIMMEST_DOUBLING);
}

/** Neighbours are alike, and so are a probe's colours, so their differences pack better than they do. */
export function packResult(result: BakeResult): Promise<Uint8Array> {
  const count = probeCount(result.grid);
  const layers = result.layers.map((layer) => ({ ...layer, bytes: differences(colorDifferences(layer.bytes, count)) }));

  return gzip(encode({ ...result, sky: differences(result.sky), layers }, { ignoreUndefined: true }));
}

export async function unpackResult(bytes: Uint8Array): Promise<BakeResult> {
  const stored = decode(await gunzip(bytes, MOST_BYTES)) as Omit<BakeResult, 'walls'> & { walls: Uint8Array };
  const count = probeCount(stored.grid);
  const layers = stored.layers.map((layer) => ({ ...layer, bytes: colorDifferences(sums(layer.bytes), count) }));

  return { ...stored, walls: new Uint32Array(stored.walls.slice().buffer), sky: sums(stored.sky), layers };
}

/** Puts red less green in place of green, and red less blue in place of blue. Doing it again undoes it. */
function colorDifferences(bytes: Uint8Array, count: number): Uint8Array {
  const changed = bytes.slice();

  for (let start = 0; start < bytes.length; start += 3 * count) {
    for (let red = start; red < start + count; red++) {
      changed[red + count] = bytes[red] - bytes[red + count];
      changed[red + 2 * count] = bytes[red] - bytes[red + 2 * count];
    }
  }
  return changed;
}

function differences(bytes: Uint8Array): Uint8Array {
  const steps = bytes.slice();
  for (let at = 1; at < bytes.length; at++) steps[at] -= bytes[at - 1];
  return steps;
}

function sums(steps: Uint8Array): Uint8Array {
  const bytes = steps.slice();
  for (let at = 1; at < bytes.length; at++) bytes[at] += bytes[at - 1];
  return bytes;
}
