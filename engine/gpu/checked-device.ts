// The one Device: it checks and counts every call, then hands it to a back end.

import type {
  Backend,
  BindGroupRecord,
  BufferRecord,
  PipelineRecord,
  ResourceRecord,
  SamplerRecord,
  TextureRecord,
  Timing,
} from './backend.ts';
import { CheckedPass } from './checked-pass.ts';
import {
  checkDrawable,
  checkLive,
  checkPipeline,
  checkResolved,
  checkTexels,
  describeTexture,
  layoutKey,
  refuse,
  resolveBindings,
  resolveRegion,
  roundUp,
  UNIFORM_BLOCK_STEP,
  vertexSlotsOf,
} from './checks.ts';
import type {
  BindGroup,
  BindGroupDescriptor,
  BufferDescriptor,
  Capabilities,
  Device,
  FrameCounts,
  GpuBuffer,
  GpuTimings,
  Pass,
  PassDescriptor,
  Pipeline,
  PipelineDescriptor,
  Resource,
  Sampler,
  SamplerDescriptor,
  Texture,
  TextureDescriptor,
  TextureRegion,
} from './device.ts';
import { FirstDraws } from './first-draws.ts';
import { isDepth, regionBytes, textureBytes } from './formats.ts';

const NO_COUNTS: FrameCounts = { passes: 0, drawCalls: 0, triangles: 0, targetTrafficBytes: 0, uploadedBytes: 0 };
const NEVER = -1;
/** Timing takes a twentieth of a small frame's CPU time, so while nobody reads it only one frame in this many is timed. */
const UNREAD_TIMING_PERIOD = 32;
const WORD_BYTES = 4;
/** WebGPU's guaranteed limit. */
const MAX_BUFFER_BYTES = 268_435_456;
const FRAME = { kind: 'device', label: 'frame' };

export class CheckedDevice implements Device {
  readonly capabilities: Capabilities;
  readonly lost: Promise<string>;
  readonly screen: TextureRecord;
  readonly screenDepth: TextureRecord | null;
  readonly stats = {
    frame: { ...NO_COUNTS },
    frames: 0,
    pipelinesCreated: 0,
    live: { buffer: 0, texture: 0, sampler: 0, bindGroup: 0, pipeline: 0 },
    gpuBytes: 0,
  };
  timesPasses = false;

  private readonly backend: Backend;
  private readonly counts = { ...NO_COUNTS };
  private readonly pass: CheckedPass;
  private readonly firstDraws: FirstDraws | null;
  /** Released during a frame: WebGPU needs them until it is submitted. */
  private readonly retired: ResourceRecord[] = [];
  private timingsReadInFrame = 0;
  private inFrame = false;
  private destroyed = false;

  constructor(backend: Backend, width: number, height: number) {
    this.backend = backend;
    this.capabilities = backend.capabilities;
    this.lost = new Promise((resolve) => backend.lost.then((reason) => this.destroyed || resolve(reason)));
    this.pass = new CheckedPass(backend, this, this.counts);
    this.firstDraws = backend.buildsAtFirstDraw ? new FirstDraws(this) : null;

    const screen = this.#describeScreen(width, height);
    const depth: Texture = { ...screen, label: 'screen depth', format: 'depth24plus' };
    const native = backend.resizeScreen(screen);
    this.screen = this.#textureRecord(screen, native);
    this.screenDepth = backend.hasScreenDepth ? this.#textureRecord(depth, native) : null;
    this.stats.gpuBytes = this.#screenBytes();
  }

  createBuffer({ label, usage, data, size: asked = data?.byteLength ?? 0 }: BufferDescriptor): GpuBuffer {
    if (!(asked >= 0 && asked <= MAX_BUFFER_BYTES)) {
      refuse({ kind: 'buffer', label }, `is ${asked} bytes; the limit is ${MAX_BUFFER_BYTES}`);
    }

    const size = roundUp(Math.max(asked, 1), usage === 'uniform' ? UNIFORM_BLOCK_STEP : WORD_BYTES);
    const native = this.backend.createBuffer(label, usage, size, !!data);
    const buffer: BufferRecord = { kind: 'buffer', label, usage, size, owner: this, native, usedInFrame: NEVER };

    if (data) this.writeBuffer(buffer, 0, paddedToWords(data));
    return this.#track(buffer, 1);
  }

  createTexture(descriptor: TextureDescriptor): Texture {
    const texture = describeTexture(descriptor, this.capabilities);
    return this.#track(this.#textureRecord(texture, this.backend.createTexture(texture)), 1);
  }

  createSampler(descriptor: SamplerDescriptor = {}): Sampler {
    const { magFilter = 'linear', minFilter = 'linear', mipmapFilter = 'linear', compare } = descriptor;
    const { addressModeU = 'clamp-to-edge', addressModeV = 'clamp-to-edge' } = descriptor;
    const allLinear = magFilter === 'linear' && minFilter === 'linear' && mipmapFilter === 'linear';
    const maxAnisotropy = allLinear ? (descriptor.maxAnisotropy ?? 1) : 1;

    const filled = { magFilter, minFilter, mipmapFilter, addressModeU, addressModeV, maxAnisotropy, compare };
    const native = this.backend.createSampler(filled);
    const sampler: SamplerRecord = { kind: 'sampler', label: minFilter, comparison: !!compare, owner: this, native };
    return this.#track(sampler, 1);
  }

  createBindGroup(descriptor: BindGroupDescriptor): BindGroup {
    const { label, layout } = descriptor;
    const bindings = resolveBindings(descriptor, this);
    const dynamic = bindings.find((binding) => binding.dynamic);
    for (const { resource } of bindings) if (this.#isCanvas(resource)) refuse(resource, 'cannot be sampled');

    const group: BindGroupRecord = {
      kind: 'bindGroup',
      label,
      layoutKey: layoutKey(layout),
      bindings,
      maxDynamicOffset: dynamic ? (dynamic.resource as BufferRecord).size - dynamic.offset - dynamic.size : -1,
      owner: this,
      native: this.backend.createBindGroup(label, layout, bindings),
    };
    return this.#track(group, 1);
  }

  async createPipeline(descriptor: PipelineDescriptor): Promise<Pipeline> {
    checkPipeline(descriptor, this.capabilities);
    this.stats.pipelinesCreated++;

    const pipeline: PipelineRecord = {
      kind: 'pipeline',
      label: descriptor.label,
      descriptor: { ...descriptor },
      layoutKeys: descriptor.bindGroups.map(layoutKey),
      vertexSlots: vertexSlotsOf(descriptor),
      owner: this,
      native: await this.backend.createPipeline(descriptor),
    };
    this.firstDraws?.add(pipeline);
    return this.#track(pipeline, 1);
  }

  release(resource: Resource): void {
    const record = resource as ResourceRecord;
    checkLive(record, this);
    if (this.#isCanvas(record)) refuse(record, 'belongs to the canvas and cannot be released');

    record.owner = null;
    this.#track(record, -1);
    if (this.inFrame) this.retired.push(record);
    else this.backend.release(record);
  }

  writeBuffer(buffer: GpuBuffer, byteOffset: number, data: ArrayBufferView, byteLength = data.byteLength): void {
    this.#checkWritable(buffer as BufferRecord);
    if (byteOffset % WORD_BYTES !== 0 || byteLength % WORD_BYTES !== 0)
      refuse(buffer, 'is written in multiples of 4 bytes');
    if (byteLength > data.byteLength)
      refuse(buffer, `was given ${data.byteLength} bytes of the ${byteLength} promised`);
    if (byteOffset + byteLength > buffer.size) {
      refuse(buffer, `holds ${buffer.size} bytes; ${byteLength} do not fit at offset ${byteOffset}`);
    }
    if (byteLength === 0) return;

    this.counts.uploadedBytes += byteLength;
    this.backend.writeBuffer(buffer as BufferRecord, byteOffset, data, byteLength);
  }

  writeTexture(texture: Texture, data: ArrayBufferView, region?: TextureRegion): void {
    this.#checkWritable(texture as TextureRecord);
    const resolved = resolveRegion(texture, region);
    checkTexels(texture, data, resolved);

    this.counts.uploadedBytes += regionBytes(texture.format, resolved.width, resolved.height);
    this.backend.writeTexture(texture as TextureRecord, data, resolved);
  }

  writeImage(texture: Texture, image: ImageBitmap, layer = 0): void {
    this.#checkWritable(texture as TextureRecord);
    resolveRegion(texture, { layer, width: image.width, height: image.height });
    if (!texture.format.startsWith('rgba8')) refuse(texture, 'must be rgba8unorm or rgba8unorm-srgb to take an image');

    this.counts.uploadedBytes += regionBytes(texture.format, image.width, image.height);
    this.backend.writeImage(texture as TextureRecord, image, layer);
  }

  generateMipmaps(texture: Texture): void {
    checkLive(texture, this);
    checkDrawable(texture, texture.format, this.capabilities);
    if (this.pass.isOpen || isDepth(texture.format)) refuse(texture, 'gets mipmaps only as colour, outside a pass');

    if (texture.mipLevels > 1) this.backend.generateMipmaps(texture as TextureRecord);
  }

  async readPixels(texture: Texture, region?: TextureRegion): Promise<Uint8Array | Float32Array> {
    checkLive(texture, this);
    if (this.inFrame) refuse(texture, 'can be read only between frames');
    if (!/^(rgba8|bgra8|rgba16|rg11)/.test(texture.format))
      refuse(texture, `is ${texture.format}, which cannot be read`);
    checkResolved(texture as TextureRecord);

    return this.backend.readPixels(texture as TextureRecord, resolveRegion(texture, region));
  }

  resize(width: number, height: number): void {
    if (width === this.screen.width && height === this.screen.height) return;
    if (this.inFrame) this.endFrame();

    const resized = this.#describeScreen(width, height);
    const native = this.backend.resizeScreen(resized);

    this.stats.gpuBytes -= this.#screenBytes();
    for (const target of [this.screen, this.screenDepth]) if (target) Object.assign(target, { width, height, native });
    this.stats.gpuBytes += this.#screenBytes();
  }

  beginFrame(): void {
    // A frame that threw half-way must not make every later one fail.
    if (this.inFrame) this.endFrame();
    this.firstDraws?.beforeFrame();

    this.inFrame = true;
    this.backend.beginFrame(this.stats.frames, this.#timing());
  }

  beginPass(descriptor: PassDescriptor): Pass {
    if (!this.inFrame) refuse(FRAME, `has not begun; call beginFrame before the pass "${descriptor.label}"`);

    this.pass.begin(descriptor, this.stats.frames);
    return this.pass;
  }

  endFrame(): void {
    const { counts, stats } = this;
    if (!this.inFrame) refuse(FRAME, 'has not begun, so it cannot end');
    if (this.pass.isOpen) this.pass.end();

    const screenDrawn = this.screen.usedInFrame === stats.frames;
    this.inFrame = false;
    this.backend.endFrame();
    while (this.retired.length > 0) this.backend.release(this.retired.pop() as ResourceRecord);

    // The browser copies the screen to show it: one read and one write.
    if (screenDrawn) counts.targetTrafficBytes += 2 * textureBytes(this.screen);
    Object.assign(stats.frame, counts);
    Object.assign(counts, NO_COUNTS);
    stats.frames++;
  }

  gpuTimings(): GpuTimings | null {
    this.timingsReadInFrame = this.stats.frames;
    return this.backend.gpuTimings();
  }

  destroy(): void {
    this.destroyed = true;
    this.backend.destroy();
  }

  #timing(): Timing {
    const { frames } = this.stats;
    if (this.timesPasses) return 'passes';

    const isRead = frames - this.timingsReadInFrame < UNREAD_TIMING_PERIOD;
    return isRead || frames % UNREAD_TIMING_PERIOD === 0 ? 'frame' : 'none';
  }

  #describeScreen(width: number, height: number): Texture {
    const format = this.backend.screenFormat;
    return describeTexture({ label: 'screen', format, width, height, renderTarget: true }, this.capabilities);
  }

  #screenBytes(): number {
    return textureBytes(this.screen) + (this.screenDepth ? textureBytes(this.screenDepth) : 0);
  }

  #isCanvas(resource: Resource): boolean {
    return resource === this.screen || resource === this.screenDepth;
  }

  #textureRecord(texture: Texture, native: unknown): TextureRecord {
    return { ...texture, owner: this, native, usedInFrame: NEVER, sampledInPass: NEVER, isUnresolved: false };
  }

  #checkWritable(resource: BufferRecord | TextureRecord): void {
    checkLive(resource, this);
    const isMultisampled = resource.kind === 'texture' && resource.samples > 1;
    if (this.#isCanvas(resource) || isMultisampled) refuse(resource, 'can only be drawn to');
    if (resource.usedInFrame === this.stats.frames) {
      refuse(resource, 'was written after a pass of this frame used it; write it before, or use another');
    }
  }

  #track<Kind extends ResourceRecord>(resource: Kind, change: 1 | -1): Kind {
    this.stats.live[resource.kind] += change;
    if (resource.kind === 'buffer') this.stats.gpuBytes += change * resource.size;
    if (resource.kind === 'texture') this.stats.gpuBytes += change * textureBytes(resource);
    return resource;
  }
}

/** An odd number of 16-bit indices is common, and WebGPU copies only whole words. */
function paddedToWords(data: ArrayBufferView): ArrayBufferView {
  if (data.byteLength % WORD_BYTES === 0) return data;

  const padded = new Uint8Array(roundUp(data.byteLength, WORD_BYTES));
  padded.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  return padded;
}
