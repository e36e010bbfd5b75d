// Encodes the small images that generated models use.

import { PNG } from 'pngjs';

export type Rgba = [number, number, number, number];

/** One row of pixels. */
export function png(...pixels: Rgba[]) {
  const image = new PNG({ width: pixels.length, height: 1 });
  image.data.set(pixels.flat());
  return new Uint8Array(PNG.sync.write(image));
}

/** A baseline JPEG of one 8×8 block of one colour. */
export function jpeg([red, green, blue]: Rgba) {
  const segment = (marker: number, body: number[]) => [0xff, marker, 0, body.length + 2, ...body];
  const codeCounts = (length: number, count: number) =>
    Array.from({ length: 16 }, (_, at) => (at === length - 1 ? count : 0));
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;

  // For each channel: the size of its mean in four bits, the mean, and a zero that ends the block.
  const bits = [luma - 128, (blue - luma) * 0.564, (red - luma) * 0.713].map(Math.round).map((mean) => {
    const size = 32 - Math.clz32(Math.abs(mean));
    const value = size > 0 ? binary(mean < 0 ? mean + (1 << size) - 1 : mean, size) : '';
    return `${binary(size, 4)}${value}0`;
  });
  const scan = (bits.join('').match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '1'), 2));

  return new Uint8Array([
    ...[0xff, 0xd8],
    ...segment(0xdb, [0, ...new Array(64).fill(8)]),
    ...segment(0xc0, [8, 0, 8, 0, 8, 3, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0]),
    ...segment(0xc4, [0x00, ...codeCounts(4, 9), 0, 1, 2, 3, 4, 5, 6, 7, 8]),
    ...segment(0xc4, [0x10, ...codeCounts(1, 1), 0]),
    ...segment(0xda, [3, 1, 0, 2, 0, 3, 0, 0, 63, 0]),
    ...scan.flatMap((byte) => (byte === 0xff ? [0xff, 0] : [byte])),
    ...[0xff, 0xd9],
  ]);
}

/** A lossless WebP of one colour: each of its five prefix codes has one symbol, so pixels take no bits. */
export function webp([red, green, blue, alpha]: Rgba, width = 4, height = 4) {
  const field = (value: number, size: number) => [...binary(value, size)].reverse().join('');
  const codes = [green, red, blue, alpha, 0].map((symbol) => `101${field(symbol, 8)}`);
  const bits = [field(0x2f, 8), field(width - 1, 14), field(height - 1, 14), '0000000', ...codes].join('');
  const body = (bits.padEnd(128, '0').match(/.{8}/g) ?? []).map((byte) =>
    Number.parseInt([...byte].reverse().join(''), 2),
  );

  const chunk = (name: string, bytes: number[]) => [...Buffer.from(name), bytes.length, 0, 0, 0, ...bytes];
  return new Uint8Array(chunk('RIFF', [...Buffer.from('WEBP'), ...chunk('VP8L', body)]));
}

function binary(value: number, size: number) {
  return value.toString(2).padStart(size, '0');
}
