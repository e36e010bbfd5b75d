// The Device: the small, WebGPU-shaped interface through which everything is drawn.
// WebGPU's conventions hold on every back end: clip depth runs from 0 to 1, and row 0 of any texture is its top.

import type {
  BindGroup,
  BindGroupDescriptor,
  BufferDescriptor,
  Compression,
  GpuBuffer,
  IndexFormat,
  Pipeline,
  PipelineDescriptor,
  Resource,
  Sampler,
  SamplerDescriptor,
  Texture,
  TextureDescriptor,
  TextureFormat,
} from './descriptors.ts';

export type * from './descriptors.ts';
export type * from './shader.ts';

/** Offsets into a uniform buffer are multiples of this many bytes. */
export const UNIFORM_ALIGNMENT = 256;
/** The largest uniform block, in bytes, that every WebGL2 driver takes. */
export const MAX_UNIFORM_BLOCK_BYTES = 16_384;

export interface Capabilities {
  /** Whether `rgba16float` can be drawn to and blended. It can always be sampled and filtered. */
  readonly floatTargets: boolean;
  /** Whether `rg11b10ufloat` exists. It is half the size of `rgba16float`, has no alpha, and can only be drawn. */
  readonly packedFloatTargets: boolean;
  /** The formats whose targets can have four samples a pixel. */
  readonly multisampledFormats: readonly TextureFormat[];
  readonly compressions: readonly Compression[];
  readonly gpuTimers: boolean;
  readonly maxTextureSize: number;
}

/** A part of one layer of one mip level. The default is all of layer 0, level 0. */
export interface TextureRegion {
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  layer?: number;
  mipLevel?: number;
}

export interface PassTarget {
  texture: Texture;
  layer?: number;
  mipLevel?: number;
  /**
   * Makes a multisampled target readable once the pass ends: colour as the mean of its samples, and depth as one of
   * them. It does nothing to other targets, which always are.
   */
  resolve?: boolean;
}

/** Whole pixels from the top left. */
export interface PassArea {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PassDescriptor {
  /** Names the pass in GPU timings; passes that share a label are reported together. */
  label: string;
  /** Without `clear` the old contents are kept. */
  color?: PassTarget & { clear?: readonly [number, number, number, number] };
  /** `discard` says that nothing needs the depth after this pass, but for what it resolves. */
  depth?: PassTarget & { clear?: number; discard?: boolean };
  /** Draws touch nothing outside it; the viewport is unchanged. Not on the screen, with `clear` or multisampled. */
  area?: Readonly<PassArea>;
}

/** Bindings last until the end of the pass, across pipelines. Setting what is already set costs next to nothing. */
export interface Pass {
  /** Pixels from the top left. The default is the whole target. */
  setViewport(x: number, y: number, width: number, height: number): void;
  setPipeline(pipeline: Pipeline): void;
  setBindGroup(index: number, group: BindGroup, dynamicOffset?: number): void;
  /** There is no first instance or base vertex in WebGL2: move `byteOffset` instead. */
  setVertexBuffer(slot: number, buffer: GpuBuffer, byteOffset?: number): void;
  setIndexBuffer(buffer: GpuBuffer, format: IndexFormat): void;
  draw(vertexCount: number, instanceCount?: number, firstVertex?: number): void;
  drawIndexed(indexCount: number, instanceCount?: number, firstIndex?: number): void;
  end(): void;
}

export interface FrameCounts {
  passes: number;
  drawCalls: number;
  triangles: number;
  /** Estimated bytes moved to and from render targets: each load, store and pass that samples one counts it once. */
  targetTrafficBytes: number;
  uploadedBytes: number;
}

/** Live objects, updated in place. */
export interface DeviceStats {
  /** The last finished frame. */
  readonly frame: Readonly<FrameCounts>;
  readonly frames: number;
  readonly pipelinesCreated: number;
  /** Resources made and not yet released. */
  readonly live: Readonly<Record<Resource['kind'], number>>;
  /** Bytes in live buffers and textures, and the screen with its depth. */
  readonly gpuBytes: number;
}

/** GPU times of the latest measured frame, which is a few frames old. */
export interface GpuTimings {
  /** The value that `stats.frames` had while that frame was being drawn. */
  readonly frame: number;
  /** Time during which any pass ran: overlapping passes are not counted twice. */
  readonly totalMs: number;
  /** Empty unless `timesPasses` was on in that frame. */
  readonly passes: readonly { readonly label: string; readonly ms: number }[];
}

export interface Device {
  readonly capabilities: Capabilities;
  readonly stats: DeviceStats;
  /** The canvas, as an opaque 8-bit colour target that takes sRGB-encoded values. It cannot be sampled. */
  readonly screen: Texture;
  /**
   * The only depth target that goes with the screen, and it goes with nothing else. It cannot be sampled, and starts
   * each frame at 1. Null where the canvas has fewer than 24 bits of depth.
   */
  readonly screenDepth: Texture | null;
  /**
   * Resolves with the reason if the device is lost, or fails in a way that no call reports, as when memory runs out;
   * never after `destroy`. Calls on a lost device do no harm.
   */
  readonly lost: Promise<string>;
  /** Whether later frames time each pass, and not only the whole. Off at first, since on Metal each query flushes. */
  timesPasses: boolean;

  createBuffer(descriptor: BufferDescriptor): GpuBuffer;
  createTexture(descriptor: TextureDescriptor): Texture;
  createSampler(descriptor?: SamplerDescriptor): Sampler;
  createBindGroup(descriptor: BindGroupDescriptor): BindGroup;
  createPipeline(descriptor: PipelineDescriptor): Promise<Pipeline>;
  release(resource: Resource): void;

  /**
   * Copies the first `byteLength` bytes of `data` (default: all). Refused once a pass of this frame has used the
   * buffer, since the APIs disagree on which contents that pass would see.
   */
  writeBuffer(buffer: GpuBuffer, byteOffset: number, data: ArrayBufferView, byteLength?: number): void;
  /** Tight rows, top first: Uint8Array for 8-bit and blocks, Uint16Array for half-float, Float32Array or Uint32Array. */
  writeTexture(texture: Texture, data: ArrayBufferView, region?: TextureRegion): void;
  /** Fills level 0. Make the bitmap with `premultiplyAlpha: 'none'` and `colorSpaceConversion: 'none'`. */
  writeImage(texture: Texture, image: ImageBitmap, layer?: number): void;
  /** Fills the smaller levels of every layer from level 0. Not during a pass. */
  generateMipmaps(texture: Texture): void;
  /**
   * Reads a colour target, top row first, as RGBA: bytes from 8-bit formats, floats from the others.
   * Call it between frames; for the screen, straight after `endFrame`.
   */
  readPixels(texture: Texture, region?: TextureRegion): Promise<Uint8Array | Float32Array>;

  /** Sets the canvas's size in pixels, between frames. `screen` and `screenDepth` stay the same objects. */
  resize(width: number, height: number): void;
  beginFrame(): void;
  /** One pass at a time. The returned object is reused. */
  beginPass(descriptor: PassDescriptor): Pass;
  /** Submits the frame and shows the screen. */
  endFrame(): void;

  /** Null until a frame has been measured, and where the API has no timers. Few frames are timed while nobody asks. */
  gpuTimings(): GpuTimings | null;
  destroy(): void;
}
