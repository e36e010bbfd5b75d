// The descriptors from which a Device makes resources, and the handles that it gives back.

import type { Shader } from './shader.ts';

/** `bgra8unorm` is only ever the screen's format. The 32-bit formats cannot be filtered or drawn to. */
export type ColorFormat =
  | 'r8unorm'
  | 'rg8unorm'
  | 'rgba8unorm'
  | 'rgba8unorm-srgb'
  | 'bgra8unorm'
  | 'rg11b10ufloat'
  | 'rgba16float'
  | 'r32float'
  | 'rgba32float'
  | 'rgba32uint';
export type DepthFormat = 'depth16unorm' | 'depth24plus' | 'depth32float';
/** A family of compressed formats, which a GPU has or lacks as a whole. */
export type Compression = 'bc' | 'etc2' | 'astc';
/** Blocks of 4×4 texels. The largest level's sides are multiples of 4, and a level is written whole. */
export type CompressedFormat = `${'bc7-rgba-' | 'etc2-rgb8' | 'etc2-rgba8' | 'astc-4x4-'}unorm${'' | '-srgb'}`;
/** `rgb9e5ufloat` and the compressed formats can be written and filtered, but not drawn to. */
export type TextureFormat = ColorFormat | DepthFormat | CompressedFormat | 'rgb9e5ufloat';
export type TextureDimension = '2d' | '2d-array' | 'cube';
export type CompareFunction = 'less' | 'less-equal' | 'equal' | 'greater' | 'greater-equal' | 'always';
export type AddressMode = 'clamp-to-edge' | 'repeat' | 'mirror-repeat';
export type FilterMode = 'nearest' | 'linear';
export type IndexFormat = 'uint16' | 'uint32';
/** Samples a pixel. WebGPU has no other counts. */
export type SampleCount = 1 | 4;

export interface BufferDescriptor {
  label: string;
  usage: 'vertex' | 'index' | 'uniform';
  /** Bytes. Defaults to the size of `data`. */
  size?: number;
  /** Also tells the driver that the contents will stay. Make a buffer that frames write with `size` alone. */
  data?: ArrayBufferView;
}

export interface TextureDescriptor {
  label: string;
  format: TextureFormat;
  width: number;
  height: number;
  /** Default `2d`. A cube has six layers: +X, -X, +Y, -Y, +Z, -Z. */
  dimension?: TextureDimension;
  layers?: number;
  /** Default 1. `all` goes down to one texel. */
  mipLevels?: number | 'all';
  /** Whether a pass may draw into it. */
  renderTarget?: boolean;
  /**
   * Default 1. More makes a multisampled target: 2D, of one level, and of a format in `multisampledFormats`. Passes draw
   * to its samples. Bind groups and `readPixels` get the pixels that a pass's `resolve` has made of them.
   */
  samples?: SampleCount;
}

export interface SamplerDescriptor {
  /** Filters default to `linear`. */
  magFilter?: FilterMode;
  minFilter?: FilterMode;
  mipmapFilter?: FilterMode;
  /** Address modes default to `clamp-to-edge`. */
  addressModeU?: AddressMode;
  addressModeV?: AddressMode;
  /** Used only when all three filters are linear. */
  maxAnisotropy?: number;
  /** Makes it a comparison sampler. */
  compare?: CompareFunction;
}

/**
 * | Kind | WGSL |
 * | --- | --- |
 * | `uniform`, `dynamic-uniform` | `var<uniform>`; the dynamic one (one a group) takes an offset in `setBindGroup` |
 * | `texture`, `texture-array`, `texture-cube` | `texture_2d<f32>`, `texture_2d_array<f32>`, `texture_cube<f32>` |
 * | `data-texture` | `texture_2d<f32>` read with `textureLoad` alone: float32 data, or a depth target |
 * | `vertex-data-texture` | The same, for the vertex stage alone |
 * | `uint-texture` | `texture_2d<u32>`, for `rgba32uint` |
 * | `depth-texture`, `depth-texture-array` | `texture_depth_2d`, `texture_depth_2d_array`, with a comparison sampler |
 *
 * WebGPU lets a stage have 16 textures, used or not. So arrays are for the fragment stage alone.
 */
export type BindingKind =
  | 'uniform'
  | 'dynamic-uniform'
  | 'texture'
  | 'texture-array'
  | 'texture-cube'
  | 'data-texture'
  | 'vertex-data-texture'
  | 'uint-texture'
  | 'depth-texture'
  | 'depth-texture-array'
  | 'sampler'
  | 'comparison-sampler';

/** Plain data: the kind at each `@binding` number. Layouts with the same kinds are interchangeable. */
export type BindGroupLayout = readonly BindingKind[];

export interface BufferRange {
  buffer: GpuBuffer;
  /** Bytes; a multiple of `UNIFORM_ALIGNMENT`. */
  offset?: number;
  size: number;
}

export type BindingResource = GpuBuffer | BufferRange | Texture | Sampler;

export interface BindGroupDescriptor {
  label: string;
  layout: BindGroupLayout;
  /** One for each entry of `layout`. */
  resources: readonly BindingResource[];
}

export type VertexFormat =
  | 'float32'
  | 'float32x2'
  | 'float32x3'
  | 'float32x4'
  | 'float16x2'
  | 'float16x4'
  | 'uint32'
  | 'uint8x4'
  | 'uint16x4'
  | 'unorm8x4'
  | 'snorm8x4'
  | 'unorm16x2'
  | 'unorm16x4'
  | 'snorm16x2'
  | 'snorm16x4';

export interface VertexBufferLayout {
  /** Bytes; a multiple of 4, at most 252. */
  stride: number;
  stepMode?: 'vertex' | 'instance';
  attributes: readonly { location: number; format: VertexFormat; offset: number }[];
}

/** `alpha` is the usual straight-alpha blend; `premultiplied` adds where alpha is 0; `multiply` darkens. */
export type BlendMode = 'alpha' | 'premultiplied' | 'additive' | 'multiply';

export interface PipelineDescriptor {
  label: string;
  shader: Shader;
  /** One for each `@group` number, at most four. May hold more bindings than the shader uses. */
  bindGroups: readonly BindGroupLayout[];
  vertexBuffers?: readonly VertexBufferLayout[];
  topology?: 'triangle-list' | 'triangle-strip' | 'line-list';
  /** Default `none`. */
  cullMode?: 'none' | 'front' | 'back';
  /** Default `ccw`. */
  frontFace?: 'ccw' | 'cw';
  /** Left out for a pass with no colour target. */
  colorFormat?: ColorFormat;
  blend?: BlendMode;
  /** Left out for a pass with no depth target. */
  depth?: { format: DepthFormat; write: boolean; compare: CompareFunction; bias?: number; slopeBias?: number };
  /** That of the pass's targets. Default 1. */
  samples?: SampleCount;
}

export interface GpuBuffer {
  readonly kind: 'buffer';
  readonly label: string;
  readonly usage: BufferDescriptor['usage'];
  readonly size: number;
}

export interface Texture {
  readonly kind: 'texture';
  readonly label: string;
  readonly format: TextureFormat;
  readonly dimension: TextureDimension;
  readonly width: number;
  readonly height: number;
  readonly layers: number;
  readonly mipLevels: number;
  readonly renderTarget: boolean;
  readonly samples: SampleCount;
}

export interface Sampler {
  readonly kind: 'sampler';
  readonly label: string;
}

export interface BindGroup {
  readonly kind: 'bindGroup';
  readonly label: string;
}

export interface Pipeline {
  readonly kind: 'pipeline';
  readonly label: string;
}

export type Resource = GpuBuffer | Texture | Sampler | BindGroup | Pipeline;
