// Keeps one framebuffer for each pair of targets, since changing attachments makes a driver validate them again.

import type { Attachment, TextureRecord } from '../backend.ts';
import type { Gl } from './enums.ts';
import type { GlTexture, WebGl2 } from './natives.ts';
import { faceTarget } from './textures.ts';

interface Subresource {
  readonly native: GlTexture | undefined;
  readonly layer: number;
  readonly mipLevel: number;
}

export const NO_ATTACHMENT: Attachment<WebGl2> = { texture: null, layer: 0, mipLevel: 0 };

export class Framebuffers {
  private readonly gl: Gl;
  private entries: { color: Subresource; depth: Subresource; framebuffer: WebGLFramebuffer }[] = [];

  constructor(gl: Gl) {
    this.gl = gl;
  }

  bind(color: Attachment<WebGl2>, depth: Attachment<WebGl2>): void {
    const { gl, entries } = this;
    const known = entries.find((entry) => matches(entry.color, color) && matches(entry.depth, depth));

    if (known) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, known.framebuffer);
      return;
    }

    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    if (color.texture) this.#attach(gl.COLOR_ATTACHMENT0, color.texture, color);
    if (depth.texture) this.#attach(gl.DEPTH_ATTACHMENT, depth.texture, depth);
    entries.push({ color: subresourceOf(color), depth: subresourceOf(depth), framebuffer });
  }

  /** Deletes the texture and every framebuffer that would keep its memory alive. */
  deleteTexture(native: GlTexture): void {
    this.entries = this.entries.filter(({ color, depth, framebuffer }) => {
      const uses = color.native === native || depth.native === native;
      if (uses) this.gl.deleteFramebuffer(framebuffer);
      return !uses;
    });
    this.gl.deleteTexture(native.texture);
  }

  #attach(point: GLenum, texture: TextureRecord<WebGl2>, { layer, mipLevel }: Attachment): void {
    const { gl } = this;
    const object = texture.native.texture;

    if (texture.dimension === '2d-array') gl.framebufferTextureLayer(gl.FRAMEBUFFER, point, object, mipLevel, layer);
    else gl.framebufferTexture2D(gl.FRAMEBUFFER, point, faceTarget(gl, texture, layer), object, mipLevel);
  }
}

function subresourceOf({ texture, layer, mipLevel }: Attachment<WebGl2>): Subresource {
  return { native: texture?.native, layer, mipLevel };
}

function matches(subresource: Subresource, { texture, layer, mipLevel }: Attachment<WebGl2>): boolean {
  return subresource.native === texture?.native && subresource.layer === layer && subresource.mipLevel === mipLevel;
}
