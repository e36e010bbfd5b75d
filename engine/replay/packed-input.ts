// Packs an input log into a short string: differences between ticks, grouped by byte, then gzip and base64.

import { InputLog, WORDS_PER_TICK } from '../sim/timeline/input-log.ts';

const BYTES_PER_TICK = WORDS_PER_TICK * Int32Array.BYTES_PER_ELEMENT;

function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): ReadableStream<Uint8Array> {
  return new Blob([bytes]).stream().pipeThrough(stream);
}

export async function packInput(log: InputLog): Promise<string> {
  const ticks = log.length;
  const rows = new Uint8Array(log.words().slice().buffer);
  const planes = new Uint8Array(rows.length);

  for (let index = 0; index < rows.length; index++) {
    const tick = Math.floor(index / BYTES_PER_TICK);
    planes[(index % BYTES_PER_TICK) * ticks + tick] = rows[index] - (tick > 0 ? rows[index - BYTES_PER_TICK] : 0);
  }

  const packed = await new Response(through(planes, new CompressionStream('gzip'))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
}

/** Rejects unless the text holds exactly this many ticks. It never unpacks more than that. */
export async function unpackInput(text: string, ticks: number): Promise<InputLog> {
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const reader = through(packed, new DecompressionStream('gzip')).getReader();
  const planes = new Uint8Array(ticks * BYTES_PER_TICK);
  let filled = 0;

  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    planes.set(part.value, filled);
    filled += part.value.length;
  }
  if (filled < planes.length) throw new RangeError('The input is too short.');

  const rows = new Uint8Array(planes.length);
  for (let index = 0; index < rows.length; index++) {
    const tick = Math.floor(index / BYTES_PER_TICK);
    rows[index] = planes[(index % BYTES_PER_TICK) * ticks + tick] + (tick > 0 ? rows[index - BYTES_PER_TICK] : 0);
  }
  return new InputLog(new Int32Array(rows.buffer));
}
