// What a back end implements. It checks nothing, and keeps no counts.

import type {
  BindGroup,
  BindGroupLayout,
  Capabilities,
  ColorFormat,
  GpuBuffer,
  GpuTimings,
  IndexFormat,
  PassArea,
  Pipeline,
  PipelineDescriptor,
  SampleCount,
  Sampler,
  SamplerDescriptor,
  Texture,
  TextureRegion,
} from './device.ts';

/** The API's own object for each kind of resource. */
export interface Natives {
  buffer: unknown;
  texture: unknown;
  sampler: unknown;
  bindGroup: unknown;
  pipeline: unknown;
}

interface Tracked<Native> {
  /** The device that made it, or null once it is released. */
  owner: object | null;
  native: Native;
}

export interface BufferRecord<N extends Natives = Natives> extends GpuBuffer, Tracked<N['buffer']> {
  usedInFrame: number;
}

export interface TextureRecord<N extends Natives = Natives> extends Texture, Tracked<N['texture']> {
  usedInFrame: number;
  sampledInPass: number;
  /** Whether a pass has drawn to its samples since they were last resolved. */
  isUnresolved: boolean;
}

export interface SamplerRecord<N extends Natives = Natives> extends Sampler, Tracked<N['sampler']> {
  readonly comparison: boolean;
}

export interface Binding<N extends Natives = Natives> {
  readonly resource: BufferRecord<N> | TextureRecord<N> | SamplerRecord<N>;
  /** The byte range, for a buffer. */
  readonly offset: number;
  readonly size: number;
  readonly dynamic: boolean;
}

export interface BindGroupRecord<N extends Natives = Natives> extends BindGroup, Tracked<N['bindGroup']> {
  readonly layoutKey: string;
  readonly bindings: readonly Binding<N>[];
  /** The largest dynamic offset that stays inside the buffer; -1 if the group takes none. */
  readonly maxDynamicOffset: number;
}

export interface PipelineRecord<N extends Natives = Natives> extends Pipeline, Tracked<N['pipeline']> {
  readonly descriptor: PipelineDescriptor;
  readonly layoutKeys: readonly string[];
  readonly vertexSlots: readonly { readonly stride: number; readonly perInstance: boolean; readonly end: number }[];
}

export type ResourceRecord<N extends Natives = Natives> =
  Binding<N>['resource'] | BindGroupRecord<N> | PipelineRecord<N>;

export interface Attachment<N extends Natives = Natives> {
  texture: TextureRecord<N> | null;
  layer: number;
  mipLevel: number;
}

export interface PassSetup<N extends Natives = Natives> {
  label: string;
  width: number;
  height: number;
  /** Whether the targets are the screen and, if there is depth, the screen's. */
  onScreen: boolean;
  readonly color: Attachment<N>;
  readonly depth: Attachment<N>;
  clearColor: readonly [number, number, number, number] | undefined;
  clearDepth: number | undefined;
  discardDepth: boolean;
  samples: SampleCount;
  /** Only ever true with several samples. */
  resolveColor: boolean;
  resolveDepth: boolean;
  area: Readonly<PassArea> | undefined;
}

/** Everything bound at a draw, and what has changed since the pass's previous draw. */
export interface DrawState<N extends Natives = Natives> {
  pipeline: PipelineRecord<N>;
  readonly groups: BindGroupRecord<N>[];
  readonly dynamicOffsets: Uint32Array;
  readonly vertexBuffers: BufferRecord<N>[];
  readonly vertexOffsets: Uint32Array;
  indexBuffer: BufferRecord<N>;
  indexFormat: IndexFormat;

  pipelineChanged: boolean;
  indexChanged: boolean;
  /** One bit for each index or slot. */
  changedGroups: number;
  changedSlots: number;
}

/** What a frame's GPU time is wanted for. */
export type Timing = 'none' | 'frame' | 'passes';

export interface Backend<N extends Natives = Natives> {
  readonly capabilities: Capabilities;
  readonly screenFormat: ColorFormat;
  /** Whether the canvas can have a depth target of 24 bits. */
  readonly hasScreenDepth: boolean;
  readonly lost: Promise<string>;
  /** Whether the driver leaves part of a pipeline's building until its first draw. */
  readonly buildsAtFirstDraw?: boolean;

  createBuffer(label: string, usage: GpuBuffer['usage'], size: number, isStatic: boolean): N['buffer'];
  createTexture(texture: Texture): N['texture'];
  createSampler(descriptor: Required<Omit<SamplerDescriptor, 'compare'>> & SamplerDescriptor): N['sampler'];
  createBindGroup(label: string, layout: BindGroupLayout, bindings: readonly Binding<N>[]): N['bindGroup'];
  createPipeline(descriptor: PipelineDescriptor): Promise<N['pipeline']>;
  release(resource: ResourceRecord<N>): void;

  writeBuffer(buffer: BufferRecord<N>, byteOffset: number, data: ArrayBufferView, byteLength: number): void;
  writeTexture(texture: TextureRecord<N>, data: ArrayBufferView, region: Required<TextureRegion>): void;
  writeImage(texture: TextureRecord<N>, image: ImageBitmap, layer: number): void;
  generateMipmaps(texture: TextureRecord<N>): void;
  readPixels(texture: TextureRecord<N>, region: Required<TextureRegion>): Promise<Uint8Array | Float32Array>;

  /** Sizes the canvas and returns the native texture that stands for it and for its depth. */
  resizeScreen(screen: Texture): N['texture'];
  beginFrame(frame: number, timing: Timing): void;
  beginPass(setup: PassSetup<N>): void;
  setViewport(x: number, y: number, width: number, height: number): void;
  draw(state: DrawState<N>, indexed: boolean, count: number, instanceCount: number, first: number): void;
  endPass(setup: PassSetup<N>): void;
  endFrame(): void;

  gpuTimings(): GpuTimings | null;
  destroy(): void;
}

export interface OpenedBackend {
  readonly backend: Backend;
  readonly adapterName: string;
  /** Whether the adapter draws on the CPU. */
  readonly software: boolean;
}

/** Browsers do not always flag a software adapter, but its name gives it away. */
export function isSoftwareAdapter(adapterName: string): boolean {
  return /swiftshader|llvmpipe|lavapipe|softpipe|software|basic render/i.test(adapterName);
}
