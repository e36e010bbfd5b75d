// Facts about texture formats that every back end shares.

import type { ColorFormat, CompressedFormat, DepthFormat, Texture, TextureFormat } from './descriptors.ts';

const BLOCK_SIDE = 4;

const BYTES_PER_TEXEL: Readonly<Record<Exclude<TextureFormat, CompressedFormat>, number>> = {
  r8unorm: 1,
  rg8unorm: 2,
  rgba8unorm: 4,
  'rgba8unorm-srgb': 4,
  bgra8unorm: 4,
  rg11b10ufloat: 4,
  rgb9e5ufloat: 4,
  rgba16float: 8,
  r32float: 4,
  rgba32float: 16,
  rgba32uint: 16,
  depth16unorm: 2,
  depth24plus: 4,
  depth32float: 4,
};

/** The formats that the Device offers to multisample, of those that the GPU can draw to. */
export function formatsToMultisample(
  floatTargets: boolean,
  packedFloatTargets: boolean,
): (ColorFormat | DepthFormat)[] {
  const offered = { rgba8unorm: true, depth24plus: true, rgba16float: floatTargets, rg11b10ufloat: packedFloatTargets };
  return (Object.keys(offered) as (keyof typeof offered)[]).filter((format) => offered[format]);
}

export function isCompressed(format: TextureFormat): format is CompressedFormat {
  return !(format in BYTES_PER_TEXEL);
}

/** Whether passes, image uploads and mipmaps can draw to the format, where the GPU has it. */
export function isDrawable(format: TextureFormat): boolean {
  return !isDataOnly(format) && !isCompressed(format) && format !== 'rgb9e5ufloat';
}

/** A side of a region, with the rest of its last block. */
export function storedSide(format: TextureFormat, side: number): number {
  return isCompressed(format) ? Math.ceil(side / BLOCK_SIDE) * BLOCK_SIDE : side;
}

/** With a `height` of 1, those of a row of texels or of blocks. */
export function regionBytes(format: TextureFormat, width: number, height: number): number {
  const bytesPerTexel = isCompressed(format) ? (format.includes('rgb8') ? 0.5 : 1) : BYTES_PER_TEXEL[format];
  return storedSide(format, width) * storedSide(format, height) * bytesPerTexel;
}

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
  if (format === 'rgba32uint' || format === 'rgb9e5ufloat') return Uint32Array;
  if (isDataOnly(format)) return Float32Array;
  return format === 'rgba16float' ? Uint16Array : Uint8Array;
}

export function mipSize(size: number, mipLevel: number): number {
  return Math.max(1, size >> mipLevel);
}

/** Bytes in one layer of one level. */
export function levelBytes(texture: Texture, mipLevel: number): number {
  return regionBytes(texture.format, mipSize(texture.width, mipLevel), mipSize(texture.height, mipLevel));
}

/** A multisampled texture holds its samples, and the resolved pixels too. */
export function textureBytes(texture: Texture): number {
  let bytes = 0;
  for (let level = 0; level < texture.mipLevels; level++) bytes += levelBytes(texture, level);
  return bytes * texture.layers * (texture.samples > 1 ? texture.samples + 1 : 1);
}
