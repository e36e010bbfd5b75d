// Packs 32-bit words into a short string: differences between ticks, grouped by byte, then gzip and base64.

import { gunzip, gzip } from '../state/gzip.ts';

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export async function packWords(words: ArrayLike<number>, wordsPerTick = 1): Promise<string> {
  const ticks = words.length / wordsPerTick;
  const tickBytes = wordsPerTick * Uint32Array.BYTES_PER_ELEMENT;
  const rows = new Uint8Array(Uint32Array.from(words).buffer);
  const planes = new Uint8Array(rows.length);

  for (let index = 0; index < rows.length; index++) {
    const tick = Math.floor(index / tickBytes);
    planes[(index % tickBytes) * ticks + tick] = rows[index] - (tick > 0 ? rows[index - tickBytes] : 0);
  }

  return toBase64(await gzip(planes));
}

/** Rejects unless the text holds exactly this many ticks. It never unpacks more than that. */
export async function unpackWords(text: string, ticks: number, wordsPerTick = 1): Promise<Uint32Array> {
  const tickBytes = wordsPerTick * Uint32Array.BYTES_PER_ELEMENT;
  const planes = await gunzip(fromBase64(text), ticks * tickBytes);
  if (planes.length < ticks * tickBytes) throw new RangeError('The text holds too few ticks.');

  const rows = new Uint8Array(planes.length);
  for (let index = 0; index < rows.length; index++) {
    const tick = Math.floor(index / tickBytes);
    rows[index] = planes[(index % tickBytes) * ticks + tick] + (tick > 0 ? rows[index - tickBytes] : 0);
  }
  return new Uint32Array(rows.buffer);
}
