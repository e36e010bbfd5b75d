// What the WebGL2 back end keeps for each kind of resource.

import type { BindingSlot, PipelineDescriptor } from '../device.ts';

export interface GlTexture {
  readonly texture: WebGLTexture | null;
  readonly target: GLenum;
  /** What passes draw to, if it is multisampled. `texture` is then what that resolves to. */
  readonly multisampled?: WebGLRenderbuffer;
}

/** Stands for the screen and its depth, which are not textures. */
export const CANVAS: GlTexture = { texture: null, target: 0 };

export interface GlProgram {
  readonly program: WebGLProgram;
  /** The uniform that `canvas-rows.ts` adds, and the value that it holds. */
  readonly canvasHeight: { readonly location: WebGLUniformLocation | null; value: number };
  readonly blocks: readonly { readonly point: number; readonly slot: BindingSlot }[];
  readonly textures: readonly {
    readonly unit: number;
    readonly slot: BindingSlot;
    readonly sampler: BindingSlot | null;
  }[];
}

export interface GlAttribute {
  readonly slot: number;
  readonly location: number;
  readonly size: number;
  readonly type: GLenum;
  readonly integer: boolean;
  readonly normalized: boolean;
  readonly stride: number;
  readonly offset: number;
  readonly divisor: number;
}

export interface GlPipeline {
  /** Null when the context was lost while it was being linked. */
  readonly program: GlProgram | null;
  readonly descriptor: PipelineDescriptor;
  readonly mode: GLenum;
  /** One array for all pipelines with equal vertex layouts, so that switching between them re-points nothing. */
  readonly attributes: readonly GlAttribute[];
}

export interface WebGl2 {
  buffer: WebGLBuffer;
  texture: GlTexture;
  sampler: WebGLSampler;
  bindGroup: null;
  pipeline: GlPipeline;
}
