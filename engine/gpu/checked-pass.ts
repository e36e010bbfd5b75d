// The Pass of every back end: checks and counts each draw, and hands on only the bindings that changed.

import type {
  Attachment,
  Backend,
  BindGroupRecord,
  BufferRecord,
  DrawState,
  PassSetup,
  PipelineRecord,
  TextureRecord,
} from './backend.ts';
import {
  checkArea,
  checkLive,
  checkResolved,
  checkSubresource,
  MAX_BIND_GROUPS,
  MAX_VERTEX_BUFFERS,
  refuse,
} from './checks.ts';
import {
  type BindGroup,
  type Device,
  type FrameCounts,
  type GpuBuffer,
  type IndexFormat,
  type Pass,
  type PassDescriptor,
  type PassTarget,
  type Pipeline,
  UNIFORM_ALIGNMENT,
} from './device.ts';
import { isDepth, levelBytes, mipSize, regionBytes } from './formats.ts';

const BLACK = [0, 0, 0, 1] as const;
const FAR = 1;
/** Stands for an empty slot; no draw reaches a back end while a slot that it needs holds this. */
const UNBOUND = null as never;

export class CheckedPass implements Pass {
  readonly kind = 'pass';
  isOpen = false;

  private readonly backend: Backend;
  private readonly device: Device;
  private readonly counts: FrameCounts;
  private frame = 0;
  private serial = 0;
  private readsColor = false;
  private writesDepth = false;

  private readonly setup: PassSetup = {
    label: '',
    width: 0,
    height: 0,
    onScreen: false,
    color: { texture: null, layer: 0, mipLevel: 0 },
    depth: { texture: null, layer: 0, mipLevel: 0 },
    clearColor: undefined,
    clearDepth: undefined,
    discardDepth: false,
    samples: 1,
    resolveColor: false,
    resolveDepth: false,
    area: undefined,
  };

  private readonly state: DrawState = {
    pipeline: UNBOUND,
    groups: new Array(MAX_BIND_GROUPS).fill(UNBOUND),
    dynamicOffsets: new Uint32Array(MAX_BIND_GROUPS),
    vertexBuffers: new Array(MAX_VERTEX_BUFFERS).fill(UNBOUND),
    vertexOffsets: new Uint32Array(MAX_VERTEX_BUFFERS),
    indexBuffer: UNBOUND,
    indexFormat: 'uint16',
    pipelineChanged: false,
    indexChanged: false,
    changedGroups: 0,
    changedSlots: 0,
  };

  constructor(backend: Backend, device: Device, counts: FrameCounts) {
    this.backend = backend;
    this.device = device;
    this.counts = counts;
  }

  get label(): string {
    return this.setup.label;
  }

  begin({ label, color, depth, area }: PassDescriptor, frame: number): void {
    const { setup, state } = this;
    if (this.isOpen) refuse(this, `has not ended, so "${label}" cannot begin`);
    setup.label = label;
    setup.width = 0;
    if (!color && !depth) refuse(this, 'has no target');

    const onScreen = color?.texture === this.device.screen;
    if (depth && onScreen !== (depth.texture === this.device.screenDepth)) {
      refuse(this, 'parts the screen from its depth; device.screen and device.screenDepth go only with each other');
    }

    // Whether the screen keeps its last frame is up to the browser, so the first pass always clears it.
    setup.onScreen = onScreen;
    setup.clearColor = color?.clear ?? (onScreen && isUntouched(color, frame) ? BLACK : undefined);
    setup.clearDepth = depth?.clear ?? (onScreen && isUntouched(depth, frame) ? FAR : undefined);
    setup.discardDepth = depth?.discard ?? false;
    setup.area = area;

    this.frame = frame;
    this.#attach(setup.color, color, false);
    this.#attach(setup.depth, depth, true);
    checkArea(this, setup);
    setup.resolveColor = setup.samples > 1 && (color?.resolve ?? false);
    setup.resolveDepth = setup.samples > 1 && (depth?.resolve ?? false);

    state.pipeline = state.indexBuffer = UNBOUND;
    state.groups.fill(UNBOUND);
    state.vertexBuffers.fill(UNBOUND);
    state.changedGroups = state.changedSlots = 0;
    state.indexChanged = false;

    this.readsColor = setup.clearColor === undefined;
    this.writesDepth = setup.clearDepth !== undefined;
    this.serial++;
    this.counts.passes++;
    this.isOpen = true;
    this.backend.beginPass(setup);
  }

  setViewport(x: number, y: number, width: number, height: number): void {
    const { setup } = this;
    this.#checkOpen();
    if (!(x >= 0 && y >= 0 && width >= 0 && height >= 0 && x + width <= setup.width && y + height <= setup.height)) {
      refuse(this, `is ${setup.width}×${setup.height}; the viewport ${x}, ${y}, ${width}×${height} leaves it`);
    }
    this.backend.setViewport(x, y, width, height);
  }

  setPipeline(pipeline: Pipeline): void {
    if (pipeline === this.state.pipeline) return;
    checkLive(pipeline, this.device);

    const { colorFormat, depth, blend, samples = 1 } = (pipeline as PipelineRecord).descriptor;
    const color = this.setup.color.texture?.format;
    const depthFormat = this.setup.depth.texture?.format;
    if (colorFormat !== color || depth?.format !== depthFormat) {
      const built = `${colorFormat ?? 'no colour'} and ${depth?.format ?? 'no depth'}`;
      refuse(
        pipeline,
        `is for ${built}, but "${this.label}" has ${color ?? 'no colour'} and ${depthFormat ?? 'no depth'}`,
      );
    }

    if (samples !== this.setup.samples) {
      refuse(pipeline, `has a sample count of ${samples}, but "${this.label}" has ${this.setup.samples}`);
    }

    if (blend) this.readsColor = true;
    if (depth?.write) this.writesDepth = true;
    this.state.pipeline = pipeline as PipelineRecord;
    this.state.pipelineChanged = true;
  }

  setBindGroup(index: number, group: BindGroup, dynamicOffset = 0): void {
    const { state } = this;
    const record = group as BindGroupRecord;
    if (state.groups[index] === record && state.dynamicOffsets[index] === dynamicOffset) return;

    if (dynamicOffset !== 0 && (dynamicOffset % UNIFORM_ALIGNMENT !== 0 || dynamicOffset > record.maxDynamicOffset)) {
      refuse(group, `cannot take the offset ${dynamicOffset}: it must be a multiple of 256 inside a dynamic uniform`);
    }
    if (state.groups[index] !== record) this.#use(record);

    state.groups[index] = record;
    state.dynamicOffsets[index] = dynamicOffset;
    state.changedGroups |= 1 << index;
  }

  setVertexBuffer(slot: number, buffer: GpuBuffer, byteOffset = 0): void {
    const { state } = this;
    if (state.vertexBuffers[slot] === buffer && state.vertexOffsets[slot] === byteOffset) return;
    if (byteOffset % 4 !== 0 || byteOffset > buffer.size) refuse(buffer, `cannot be bound at offset ${byteOffset}`);

    state.vertexBuffers[slot] = this.#useBuffer(buffer, 'vertex');
    state.vertexOffsets[slot] = byteOffset;
    state.changedSlots |= 1 << slot;
  }

  setIndexBuffer(buffer: GpuBuffer, format: IndexFormat): void {
    const { state } = this;
    if (state.indexBuffer === buffer && state.indexFormat === format) return;

    state.indexBuffer = this.#useBuffer(buffer, 'index');
    state.indexFormat = format;
    state.indexChanged = true;
  }

  draw(vertexCount: number, instanceCount = 1, firstVertex = 0): void {
    this.#submit(false, vertexCount, instanceCount, firstVertex);
  }

  drawIndexed(indexCount: number, instanceCount = 1, firstIndex = 0): void {
    const { indexBuffer, indexFormat } = this.state;
    if (!indexBuffer) refuse(this, 'has no index buffer');
    if ((firstIndex + indexCount) * (indexFormat === 'uint16' ? 2 : 4) > indexBuffer.size) {
      refuse(indexBuffer, `does not hold ${firstIndex + indexCount} indices`);
    }
    this.#submit(true, indexCount, instanceCount, firstIndex);
  }

  end(): void {
    const { color, depth, area, width, height, resolveColor, resolveDepth } = this.setup;
    this.#checkOpen();
    this.isOpen = false;
    this.backend.endPass(this.setup);

    if (color.texture) noteSamples(color.texture, true, resolveColor);
    if (depth.texture) noteSamples(depth.texture, this.writesDepth, resolveDepth);

    // Integrated GPUs keep no target on chip, so depth is read and written even when it is discarded afterwards.
    const colorBytes = bytesPerPixel(color.texture, this.readsColor ? 2 : 1, resolveColor);
    const depthBytes = bytesPerPixel(depth.texture, 2, resolveDepth);
    this.counts.targetTrafficBytes += (colorBytes + depthBytes) * (area ? area.width * area.height : width * height);
  }

  #submit(indexed: boolean, count: number, instanceCount: number, first: number): void {
    const { state } = this;
    const { pipeline } = state;
    this.#checkOpen();
    if (!pipeline) refuse(this, 'has no pipeline');
    if (count === 0 || instanceCount === 0) return;
    if (!(count > 0 && instanceCount > 0)) refuse(this, `cannot draw ${count} vertices ${instanceCount} times`);

    if (state.pipelineChanged || state.changedGroups !== 0) this.#checkGroups();
    this.#checkVertices(indexed ? 1 : first + count, instanceCount);
    this.backend.draw(state, indexed, count, instanceCount, first);
    state.pipelineChanged = state.indexChanged = false;
    state.changedGroups = state.changedSlots = 0;

    const { topology } = pipeline.descriptor;
    const triangles = topology === 'line-list' ? 0 : topology === 'triangle-strip' ? count - 2 : (count / 3) | 0;
    this.counts.drawCalls++;
    this.counts.triangles += Math.max(0, triangles) * instanceCount;
  }

  #checkGroups(): void {
    const { pipeline, groups } = this.state;

    for (let index = 0; index < pipeline.layoutKeys.length; index++) {
      const wanted = pipeline.layoutKeys[index];
      const bound = groups[index]?.layoutKey;
      if (bound !== wanted) refuse(pipeline, `wants [${wanted}] at group ${index}, and [${bound ?? ''}] is bound`);
    }
  }

  #checkVertices(vertexCount: number, instanceCount: number): void {
    const { pipeline, vertexBuffers, vertexOffsets } = this.state;

    for (let slot = 0; slot < pipeline.vertexSlots.length; slot++) {
      const { stride, perInstance, end } = pipeline.vertexSlots[slot];
      const buffer = vertexBuffers[slot];
      if (!buffer) refuse(pipeline, `needs a vertex buffer in slot ${slot}`);

      const count = perInstance ? instanceCount : vertexCount;
      if (vertexOffsets[slot] + (count - 1) * stride + end > buffer.size) {
        refuse(buffer, `does not hold ${count} entries of ${stride} bytes from offset ${vertexOffsets[slot]}`);
      }
    }
  }

  #attach(attachment: Attachment, target: PassTarget | undefined, wantsDepth: boolean): void {
    const { setup } = this;
    const texture = target?.texture as TextureRecord | undefined;
    attachment.texture = texture ?? null;
    attachment.layer = target?.layer ?? 0;
    attachment.mipLevel = target?.mipLevel ?? 0;
    if (!texture) return;

    checkLive(texture, this.device);
    checkSubresource(texture, attachment.layer, attachment.mipLevel);
    if (!texture.renderTarget) refuse(texture, 'was not made with renderTarget: true');
    if (isDepth(texture.format) !== wantsDepth) refuse(texture, `is not a ${wantsDepth ? 'depth' : 'colour'} format`);

    const width = mipSize(texture.width, attachment.mipLevel);
    const height = mipSize(texture.height, attachment.mipLevel);
    if (setup.width !== 0 && (width !== setup.width || height !== setup.height)) {
      refuse(this, `has a ${setup.width}×${setup.height} colour target and a ${width}×${height} depth target`);
    }
    if (setup.width !== 0 && texture.samples !== setup.samples) refuse(this, 'has targets with unlike sample counts');
    setup.samples = texture.samples;
    setup.width = width;
    setup.height = height;
    texture.usedInFrame = this.frame;
  }

  #use(group: BindGroupRecord): void {
    checkLive(group, this.device);

    for (const { resource } of group.bindings) {
      checkLive(resource, this.device);
      if (resource.kind === 'sampler') continue;

      resource.usedInFrame = this.frame;
      if (resource.kind === 'buffer' || !resource.renderTarget || resource.sampledInPass === this.serial) continue;

      // A multisampled target's resolved pixels are apart from its samples, and stay as they are until the pass ends.
      if (resource.samples === 1 && (resource === this.setup.color.texture || resource === this.setup.depth.texture)) {
        refuse(resource, `is both drawn to and sampled in "${this.label}"`);
      }
      checkResolved(resource);
      resource.sampledInPass = this.serial;
      this.counts.targetTrafficBytes += levelBytes(resource, 0) * resource.layers;
    }
  }

  #useBuffer(buffer: GpuBuffer, usage: GpuBuffer['usage']): BufferRecord {
    const record = buffer as BufferRecord;
    checkLive(buffer, this.device);
    if (buffer.usage !== usage) refuse(buffer, `has usage ${buffer.usage} and was bound as ${usage}`);

    record.usedInFrame = this.frame;
    return record;
  }

  #checkOpen(): void {
    if (!this.isOpen) refuse(this, 'has ended');
  }
}

function noteSamples(texture: TextureRecord, wereWritten: boolean, wereResolved: boolean): void {
  if (wereResolved) texture.isUnresolved = false;
  else if (wereWritten) texture.isUnresolved = texture.samples > 1;
}

/** What a pass moves to and from one of its targets. */
function bytesPerPixel(texture: TextureRecord | null, accesses: number, resolves: boolean): number {
  if (!texture) return 0;

  const { format, samples } = texture;
  // A resolve reads every sample, and writes the pixel.
  return regionBytes(format, 1, 1) * (samples * accesses + (resolves ? samples + 1 : 0));
}

function isUntouched(target: PassTarget | undefined, frame: number): boolean {
  return target !== undefined && (target.texture as TextureRecord).usedInFrame !== frame;
}
