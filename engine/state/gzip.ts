// gzip, through the streams that Node and browsers both have.

import { joinBytes } from './plain-data.ts';

function through(bytes: Uint8Array, stream: GenericTransformStream): ReadableStream<Uint8Array> {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(stream);
}

export async function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await new Response(through(bytes, new CompressionStream('gzip'))).arrayBuffer());
}

/** It stops as soon as there are more than `maxBytes`. */
export async function gunzip(bytes: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  const reader = through(bytes, new DecompressionStream('gzip')).getReader();
  const parts: Uint8Array[] = [];

  for (let length = 0; length <= maxBytes; ) {
    const part = await reader.read().catch(() => undefined);
    if (!part) throw new Error('it does not unpack');
    if (part.done) return joinBytes(parts);

    parts.push(part.value);
    length += part.value.length;
  }
  await reader.cancel().catch(() => {});
  throw new Error(`it unpacks to more than ${maxBytes} bytes`);
}
