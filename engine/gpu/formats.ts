// Facts about texture formats that every back end shares.

import type { Texture, TextureFormat } from './descriptors.ts';

export const BYTES_PER_TEXEL: Readonly<Record<TextureFormat, number>> = {
  r8unorm: 1,
  rg8unorm: 2,
  rgba8unorm: 4,
  'rgba8unorm-srgb': 4,
  bgra8unorm: 4,
  rg11b10ufloat: 4,
  rgba16float: 8,
  r32float: 4,
  rgba32float: 16,
  rgba32uint: 16,
  depth16unorm: 2,
  depth24plus: 4,
  depth32float: 4,
};

export function isDepth(format: TextureFormat): boolean {
  return format.startsWith('depth');
}

/** Whether the format can only be read with `textureLoad`: never filtered, never drawn to. */
export function isDataOnly(format: TextureFormat): boolean {
  return format === 'r32float' || format === 'rgba32float' || format === 'rgba32uint';
}

/** Whether the format is drawn to and read back as floats. */
export function isFloatTarget(format: TextureFormat): boolean {
  return format === 'rgba16float' || format === 'rg11b10ufloat';
}

/** The kind of array from which the format is written. */
export function texelArrayOf(format: TextureFormat): new (length: number) => ArrayBufferView {
  if (format === 'rgba32uint') return Uint32Array;
  if (isDataOnly(format)) return Float32Array;
  return format === 'rgba16float' ? Uint16Array : Uint8Array;
}

export function mipSize(size: number, mipLevel: number): number {
  return Math.max(1, size >> mipLevel);
}

/** Bytes in one layer of one level. */
export function levelBytes(texture: Texture, mipLevel: number): number {
  return mipSize(texture.width, mipLevel) * mipSize(texture.height, mipLevel) * BYTES_PER_TEXEL[texture.format];
}

export function textureBytes(texture: Texture): number {
  let bytes = 0;
  for (let level = 0; level < texture.mipLevels; level++) bytes += levelBytes(texture, level);
  return bytes * texture.layers;
}
