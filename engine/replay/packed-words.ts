// Packs 32-bit words into a short string: differences between ticks, grouped by byte, then gzip and base64.

function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): ReadableStream<Uint8Array> {
  return new Blob([bytes]).stream().pipeThrough(stream);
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

  const packed = await new Response(through(planes, new CompressionStream('gzip'))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
}

/** Rejects unless the text holds exactly this many ticks. It never unpacks more than that. */
export async function unpackWords(text: string, ticks: number, wordsPerTick = 1): Promise<Uint32Array> {
  const tickBytes = wordsPerTick * Uint32Array.BYTES_PER_ELEMENT;
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const reader = through(packed, new DecompressionStream('gzip')).getReader();
  const planes = new Uint8Array(ticks * tickBytes);
  let filled = 0;

  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    planes.set(part.value, filled);
    filled += part.value.length;
  }
  if (filled < planes.length) throw new RangeError('The text holds too few ticks.');

  const rows = new Uint8Array(planes.length);
  for (let index = 0; index < rows.length; index++) {
    const tick = Math.floor(index / tickBytes);
    rows[index] = planes[(index % tickBytes) * ticks + tick] + (tick > 0 ? rows[index - tickBytes] : 0);
  }
  return new Uint32Array(rows.buffer);
}
