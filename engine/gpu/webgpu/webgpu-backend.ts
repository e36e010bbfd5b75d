// The WebGPU back end.

import type {
  Attachment,
  Backend,
  Binding,
  BufferRecord,
  DrawState,
  PassSetup,
  ResourceRecord,
  TextureRecord,
  Timing,
} from '../backend.ts';
import type {
  BindGroupLayout,
  Capabilities,
  ColorFormat,
  GpuBuffer,
  GpuTimings,
  PipelineDescriptor,
  SamplerDescriptor,
  Texture,
  TextureRegion,
} from '../device.ts';
import { formatsToMultisample, isDepth, isDrawable, regionBytes, storedSide } from '../formats.ts';
import { createDepthResolver, type DepthResolver, RESOLVED_DEPTH_FORMAT } from './depth-resolver.ts';
import { levelView, type MipmapEncoder } from './mipmaps.ts';
import { Pipelines } from './pipelines.ts';
import { readBack } from './read-back.ts';
import { Timer } from './timer.ts';

interface NativeTexture {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
  readonly levelViews: GPUTextureView[];
  /** What passes draw to, if it is multisampled. The rest is then what that resolves to. */
  readonly multisampled?: NativeTexture;
}

interface WebGpu {
  buffer: GPUBuffer;
  /** Null for the screen, whose texture changes every frame, and for its depth. */
  texture: NativeTexture | null;
  sampler: GPUSampler;
  bindGroup: GPUBindGroup;
  /** Null when the device was lost while it was being built. */
  pipeline: GPURenderPipeline | null;
}

export class WebGpuBackend implements Backend<WebGpu> {
  readonly capabilities: Capabilities;
  readonly screenFormat: ColorFormat;
  readonly hasScreenDepth = true;
  readonly lost: Promise<string>;

  private readonly gpu: GPUDevice;
  private readonly context: GPUCanvasContext;
  private readonly encodeMipmaps: MipmapEncoder;
  private readonly pipelines: Pipelines;
  private readonly timer: Timer | null;
  private isLost = false;
  private encoder: GPUCommandEncoder | null = null;
  private pass!: GPURenderPassEncoder;
  private screenView: GPUTextureView | null = null;
  /** Made at its first use, since only the low tier without anti-aliasing needs it. */
  private screenDepth: WebGpu['texture'] = null;
  /** Built with the first multisampled pipeline, so that a start on the low tier does not wait for it. */
  private resolveDepth: DepthResolver | undefined;

  constructor(gpu: GPUDevice, context: GPUCanvasContext, encodeMipmaps: MipmapEncoder) {
    const gpuTimers = gpu.features.has('timestamp-query');
    const packedFloatTargets = gpu.features.has('rg11b10ufloat-renderable');
    this.gpu = gpu;
    this.context = context;
    this.encodeMipmaps = encodeMipmaps;
    this.pipelines = new Pipelines(gpu);
    this.timer = gpuTimers ? new Timer(gpu) : null;
    this.capabilities = {
      floatTargets: true,
      packedFloatTargets,
      multisampledFormats: formatsToMultisample(true, packedFloatTargets),
      compressions: (['bc', 'etc2', 'astc'] as const).filter((name) => gpu.features.has(`texture-compression-${name}`)),
      gpuTimers,
      maxTextureSize: gpu.limits.maxTextureDimension2D,
    };
    this.screenFormat = navigator.gpu.getPreferredCanvasFormat() as ColorFormat;

    this.lost = new Promise((resolve) => {
      const lose = (reason: string): void => {
        this.isLost = true;
        resolve(reason);
      };

      gpu.lost.then(({ reason, message }) => lose(message || `The WebGPU device was lost (${reason}).`));
      // A failed allocation throws nothing: every frame that uses the object is dropped. The console has all the lines.
      gpu.addEventListener('uncapturederror', ({ error }) => lose(error.message.split('\n')[0]));
    });

    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    context.configure({ device: gpu, format: this.screenFormat, alphaMode: 'opaque', usage });
  }

  createBuffer(label: string, usage: GpuBuffer['usage'], size: number): GPUBuffer {
    const { VERTEX: vertex, INDEX: index, UNIFORM: uniform, COPY_DST } = GPUBufferUsage;
    return this.gpu.createBuffer({ label, size, usage: { vertex, index, uniform }[usage] | COPY_DST });
  }

  createTexture(texture: Texture): NativeTexture {
    if (texture.samples === 1) return this.allocate(texture);

    const format = isDepth(texture.format) ? RESOLVED_DEPTH_FORMAT : texture.format;
    return { ...this.allocate({ ...texture, format, samples: 1 }), multisampled: this.allocate(texture) };
  }

  createSampler(descriptor: SamplerDescriptor): GPUSampler {
    return this.gpu.createSampler(descriptor);
  }

  createBindGroup(label: string, layout: BindGroupLayout, bindings: readonly Binding<WebGpu>[]): GPUBindGroup {
    const entries = bindings.map(({ resource, offset, size }, binding): GPUBindGroupEntry => {
      if (resource.kind === 'buffer') return { binding, resource: { buffer: resource.native, offset, size } };
      return { binding, resource: resource.kind === 'sampler' ? resource.native : offscreen(resource).view };
    });
    return this.gpu.createBindGroup({ label, layout: this.pipelines.layout(layout), entries });
  }

  createPipeline(descriptor: PipelineDescriptor): Promise<WebGpu['pipeline']> {
    if (descriptor.samples === 4) this.resolveDepth ??= createDepthResolver(this.gpu);
    return this.pipelines.build(descriptor).catch((error) => (this.isLost ? null : Promise.reject(error)));
  }

  release(resource: ResourceRecord<WebGpu>): void {
    if (resource.kind === 'buffer') resource.native.destroy();
    if (resource.kind !== 'texture') return;

    offscreen(resource).texture.destroy();
    offscreen(resource).multisampled?.texture.destroy();
  }

  writeBuffer(buffer: BufferRecord<WebGpu>, byteOffset: number, data: ArrayBufferView, byteLength: number): void {
    this.gpu.queue.writeBuffer(buffer.native, byteOffset, data.buffer, data.byteOffset, byteLength);
  }

  writeTexture(texture: TextureRecord<WebGpu>, data: ArrayBufferView, region: Required<TextureRegion>): void {
    const { x, y, width, height, layer, mipLevel } = region;
    const destination = { texture: offscreen(texture).texture, mipLevel, origin: { x, y, z: layer } };
    const layout = { bytesPerRow: regionBytes(texture.format, width, 1) };
    const size = [storedSide(texture.format, width), storedSide(texture.format, height)];

    this.gpu.queue.writeTexture(destination, data as ArrayBufferView<ArrayBuffer>, layout, size);
  }

  writeImage(texture: TextureRecord<WebGpu>, image: ImageBitmap, layer: number): void {
    const destination = { texture: offscreen(texture).texture, origin: [0, 0, layer] };
    if (!this.isLost)
      this.gpu.queue.copyExternalImageToTexture({ source: image }, destination, [image.width, image.height]);
  }

  generateMipmaps(texture: TextureRecord<WebGpu>): void {
    const encoder = this.encoder ?? this.gpu.createCommandEncoder();
    this.encodeMipmaps(encoder, texture, offscreen(texture).texture);
    if (encoder !== this.encoder) this.gpu.queue.submit([encoder.finish()]);
  }

  readPixels(texture: TextureRecord<WebGpu>, region: Required<TextureRegion>): Promise<Uint8Array | Float32Array> {
    return readBack(this.gpu, texture.native?.texture ?? this.context.getCurrentTexture(), region);
  }

  resizeScreen({ width, height }: Texture): null {
    this.context.canvas.width = width;
    this.context.canvas.height = height;
    this.screenDepth?.texture.destroy();
    this.screenDepth = null;
    return null;
  }

  beginFrame(frame: number, timing: Timing): void {
    this.encoder = this.gpu.createCommandEncoder();
    this.screenView = null;
    this.timer?.beginFrame(frame, timing);
  }

  beginPass(setup: PassSetup<WebGpu>): void {
    const { label, onScreen, color, depth, clearColor, clearDepth, discardDepth, area } = setup;
    if (this.isLost) return;

    const colorAttachment: GPURenderPassColorAttachment | null = color.texture && {
      view: this.attachmentView(color.texture, color),
      resolveTarget: setup.resolveColor ? offscreen(color.texture).view : undefined,
      loadOp: clearColor ? 'clear' : 'load',
      clearValue: clearColor as number[] | undefined,
      storeOp: 'store',
    };
    const depthAttachment: GPURenderPassDepthStencilAttachment | null = depth.texture && {
      view: this.attachmentView(depth.texture, depth),
      depthLoadOp: clearDepth === undefined ? 'load' : 'clear',
      depthClearValue: clearDepth,
      depthStoreOp: discardDepth && !setup.resolveDepth ? 'discard' : 'store',
    };

    this.pass = (this.encoder as GPUCommandEncoder).beginRenderPass({
      label,
      colorAttachments: colorAttachment ? [colorAttachment] : [],
      depthStencilAttachment: depthAttachment ?? undefined,
      timestampWrites: this.timer?.timePass(label, onScreen),
    });
    if (area) this.pass.setScissorRect(area.x, area.y, area.width, area.height);
  }

  setViewport(x: number, y: number, width: number, height: number): void {
    if (!this.isLost) this.pass.setViewport(x, y, width, height, 0, 1);
  }

  draw(state: DrawState<WebGpu>, indexed: boolean, count: number, instanceCount: number, first: number): void {
    const { pass } = this;
    if (this.isLost) return;

    if (state.pipelineChanged) pass.setPipeline(state.pipeline.native as GPURenderPipeline);
    if (state.indexChanged) pass.setIndexBuffer(state.indexBuffer.native, state.indexFormat);

    for (let index = 0, changed = state.changedGroups; changed !== 0; index++, changed >>= 1) {
      if ((changed & 1) === 0) continue;

      const group = state.groups[index];
      if (group.maxDynamicOffset < 0) pass.setBindGroup(index, group.native);
      else pass.setBindGroup(index, group.native, state.dynamicOffsets, index, 1);
    }
    for (let slot = 0, changed = state.changedSlots; changed !== 0; slot++, changed >>= 1) {
      if (changed & 1) pass.setVertexBuffer(slot, state.vertexBuffers[slot].native, state.vertexOffsets[slot]);
    }

    if (indexed) pass.drawIndexed(count, instanceCount, first);
    else pass.draw(count, instanceCount, first);
  }

  endPass({ depth, resolveDepth }: PassSetup<WebGpu>): void {
    if (this.isLost) return;
    this.pass.end();

    const native = resolveDepth ? depth.texture?.native : undefined;
    if (!native?.multisampled) return;

    this.resolveDepth ??= createDepthResolver(this.gpu);
    this.resolveDepth(this.encoder as GPUCommandEncoder, native.multisampled.view, native.view);
  }

  endFrame(): void {
    const encoder = this.encoder as GPUCommandEncoder;
    this.encoder = null;
    if (this.isLost) return;

    this.timer?.beforeSubmit(encoder);
    this.gpu.queue.submit([encoder.finish()]);
    this.timer?.afterSubmit();
  }

  gpuTimings(): GpuTimings | null {
    return this.timer?.times.latest ?? null;
  }

  destroy(): void {
    this.isLost = true;
    this.gpu.destroy();
  }

  private allocate(described: Texture): NativeTexture {
    const { label, format, width, height, layers, mipLevels, dimension, samples, renderTarget } = described;
    let usage = GPUTextureUsage.TEXTURE_BINDING;
    if (!isDepth(format) && samples === 1) usage |= GPUTextureUsage.COPY_DST | GPUTextureUsage.COPY_SRC;
    // Image uploads and mipmaps both draw.
    if (renderTarget || isDrawable(format)) usage |= GPUTextureUsage.RENDER_ATTACHMENT;

    const size = [width, height, layers];
    const texture = this.gpu.createTexture({
      label,
      format,
      size,
      mipLevelCount: mipLevels,
      sampleCount: samples,
      usage,
    });
    return { texture, view: texture.createView({ dimension }), levelViews: [] };
  }

  private attachmentView(texture: TextureRecord<WebGpu>, { layer, mipLevel }: Attachment): GPUTextureView {
    if (!texture.native && isDepth(texture.format)) this.screenDepth ??= this.createTexture(texture);

    const native = texture.native ?? (isDepth(texture.format) ? this.screenDepth : null);
    if (!native) {
      this.screenView ??= this.context.getCurrentTexture().createView();
      return this.screenView;
    }

    if (native.multisampled) return native.multisampled.view;

    const index = layer * texture.mipLevels + mipLevel;
    native.levelViews[index] ??= levelView(native.texture, layer, mipLevel);
    return native.levelViews[index];
  }
}

/** The Device lets the screen reach only passes and read-back. */
function offscreen(texture: TextureRecord<WebGpu>): NativeTexture {
  return texture.native as NativeTexture;
}
