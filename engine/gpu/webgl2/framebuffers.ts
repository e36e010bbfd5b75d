// Keeps one framebuffer for each pair of targets, since changing attachments makes a driver validate them again.

import type { Attachment, PassSetup, TextureRecord } from '../backend.ts';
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
  private entries: { color: Subresource; depth: Subresource; multisampled: boolean; framebuffer: WebGLFramebuffer }[] =
    [];

  constructor(gl: Gl) {
    this.gl = gl;
  }

  /** Of multisampled targets it binds the samples if told to, and otherwise the resolved pixels. */
  bind(color: Attachment<WebGl2>, depth: Attachment<WebGl2>, multisampled = false): WebGLFramebuffer {
    const { gl, entries } = this;
    const known = entries.find(
      (entry) => entry.multisampled === multisampled && matches(entry.color, color) && matches(entry.depth, depth),
    );

    if (known) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, known.framebuffer);
      return known.framebuffer;
    }

    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    if (color.texture) this.#attach(gl.COLOR_ATTACHMENT0, color.texture, color, multisampled);
    if (depth.texture) this.#attach(gl.DEPTH_ATTACHMENT, depth.texture, depth, multisampled);
    entries.push({ color: subresourceOf(color), depth: subresourceOf(depth), multisampled, framebuffer });
    return framebuffer;
  }

  /** At the end of a multisampled pass. It leaves that pass's framebuffer bound. */
  resolve({ color, depth, width, height, resolveColor, resolveDepth }: PassSetup<WebGl2>): void {
    const { gl } = this;
    const mask = (resolveColor ? gl.COLOR_BUFFER_BIT : 0) | (resolveDepth ? gl.DEPTH_BUFFER_BIT : 0);
    const resolved = this.bind(color, depth);

    this.bind(color, depth, true);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, gl.NEAREST);
    this.bind(color, depth, true);
  }

  /** Deletes the texture and every framebuffer that would keep its memory alive. */
  deleteTexture(native: GlTexture): void {
    this.entries = this.entries.filter(({ color, depth, framebuffer }) => {
      const uses = color.native === native || depth.native === native;
      if (uses) this.gl.deleteFramebuffer(framebuffer);
      return !uses;
    });
    this.gl.deleteTexture(native.texture);
    if (native.multisampled) this.gl.deleteRenderbuffer(native.multisampled);
  }

  #attach(point: GLenum, texture: TextureRecord<WebGl2>, { layer, mipLevel }: Attachment, multisampled: boolean): void {
    const { gl } = this;
    const object = texture.native.texture;

    if (multisampled)
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, texture.native.multisampled ?? null);
    else if (texture.dimension === '2d-array')
      gl.framebufferTextureLayer(gl.FRAMEBUFFER, point, object, mipLevel, layer);
    else gl.framebufferTexture2D(gl.FRAMEBUFFER, point, faceTarget(gl, texture, layer), object, mipLevel);
  }
}

function subresourceOf({ texture, layer, mipLevel }: Attachment<WebGl2>): Subresource {
  return { native: texture?.native, layer, mipLevel };
}

function matches(subresource: Subresource, { texture, layer, mipLevel }: Attachment<WebGl2>): boolean {
  return subresource.native === texture?.native && subresource.layer === layer && subresource.mipLevel === mipLevel;
}
