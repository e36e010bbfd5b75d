// Makes and fills WebGL2's textures and samplers.

import type { Backend, TextureRecord } from '../backend.ts';
import type { ColorFormat, DepthFormat, Texture, TextureRegion } from '../device.ts';
import { isCompressed } from '../formats.ts';
import { TEXTURE_UNITS } from './bound-state.ts';
import {
  ADDRESS_MODES,
  COMPARISONS,
  COMPRESSED_FORMATS,
  FORMATS,
  type Gl,
  MIN_FILTERS,
  TEXTURE_TARGETS,
} from './enums.ts';
import type { GlTexture, WebGl2 } from './natives.ts';

/** Edits use a unit that no program samples, so that they disturb no binding. */
export function bindForEditing(gl: Gl, { target, texture }: GlTexture): void {
  gl.activeTexture(gl.TEXTURE0 + TEXTURE_UNITS - 1);
  gl.bindTexture(target, texture);
}

export function createTexture(gl: Gl, texture: Texture): GlTexture {
  const { format, dimension, width, height, layers, mipLevels, samples } = texture;
  const target = gl[TEXTURE_TARGETS[dimension]];
  const native = { texture: gl.createTexture(), target };
  const stored = isCompressed(format) ? COMPRESSED_FORMATS[format] : gl[FORMATS[format][0]];
  bindForEditing(gl, native);

  if (dimension === '2d-array') gl.texStorage3D(target, mipLevels, stored, width, height, layers);
  else gl.texStorage2D(target, mipLevels, stored, width, height);

  // With no sampler bound, a 32-bit or depth texture reads as black unless its own filters are nearest.
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST_MIPMAP_NEAREST);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  if (samples === 1) return native;

  const multisampled = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, multisampled);
  gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, stored, width, height);
  return { ...native, multisampled };
}

/** A driver may round a count up, and colour and depth must agree, so only a format that lists four will do. */
export function hasFourSamples(gl: Gl, format: ColorFormat | DepthFormat): boolean {
  const counts: Int32Array | null = gl.getInternalformatParameter(gl.RENDERBUFFER, gl[FORMATS[format][0]], gl.SAMPLES);
  return counts?.includes(4) ?? false;
}

export function upload(
  gl: Gl,
  texture: TextureRecord<WebGl2>,
  source: ArrayBufferView | ImageBitmap,
  { x, y, width, height, layer, mipLevel }: Required<TextureRegion>,
): void {
  // The overloads for pixels and for images take the same arguments.
  const pixels = source as ArrayBufferView;
  bindForEditing(gl, texture.native);

  if (isCompressed(texture.format)) {
    const format = COMPRESSED_FORMATS[texture.format];
    gl.compressedTexSubImage2D(faceTarget(gl, texture, layer), mipLevel, x, y, width, height, format, pixels);
    return;
  }

  const format = gl[FORMATS[texture.format][1]];
  const type = gl[FORMATS[texture.format][2]];
  if (texture.dimension === '2d-array') {
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, mipLevel, x, y, layer, width, height, 1, format, type, pixels);
  } else {
    gl.texSubImage2D(faceTarget(gl, texture, layer), mipLevel, x, y, width, height, format, type, pixels);
  }
}

export function faceTarget(gl: Gl, texture: Texture, layer: number): GLenum {
  return texture.dimension === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer : gl.TEXTURE_2D;
}

export function createSampler(gl: Gl, descriptor: Parameters<Backend['createSampler']>[0]): WebGLSampler {
  const { magFilter, minFilter, mipmapFilter, addressModeU, addressModeV, maxAnisotropy, compare } = descriptor;
  const sampler = gl.createSampler();

  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, magFilter === 'linear' ? gl.LINEAR : gl.NEAREST);
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl[MIN_FILTERS[minFilter][mipmapFilter]]);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl[ADDRESS_MODES[addressModeU]]);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl[ADDRESS_MODES[addressModeV]]);

  if (compare) {
    gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_FUNC, gl[COMPARISONS[compare]]);
  }

  const anisotropy = maxAnisotropy > 1 && gl.getExtension('EXT_texture_filter_anisotropic');
  if (anisotropy) {
    const limit = gl.getParameter(anisotropy.MAX_TEXTURE_MAX_ANISOTROPY_EXT);
    gl.samplerParameterf(sampler, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, Math.min(maxAnisotropy, limit));
  }
  return sampler;
}
