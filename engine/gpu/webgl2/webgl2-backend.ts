// The WebGL2 back end. Translated vertex shaders flip Y, so every texture is stored top row first, as in WebGPU.
// The canvas alone runs bottom to top, and passes that draw to it are turned over to match.

import type { Backend, BufferRecord, DrawState, PassSetup, ResourceRecord, TextureRecord, Timing } from '../backend.ts';
import type { Capabilities, GpuBuffer, GpuTimings, PipelineDescriptor, Texture, TextureRegion } from '../device.ts';
import { formatsToMultisample, isFloatTarget } from '../formats.ts';
import { BoundState } from './bound-state.ts';
import { COMPRESSION_EXTENSIONS, type Gl } from './enums.ts';
import { Framebuffers, NO_ATTACHMENT } from './framebuffers.ts';
import { CANVAS, type GlPipeline, type GlTexture, type WebGl2 } from './natives.ts';
import { Pipelines } from './pipelines.ts';
import { bindForEditing, createSampler, createTexture, hasFourSamples, upload } from './textures.ts';
import { Timer } from './timer.ts';
import { VertexArrays } from './vertex-arrays.ts';

/** WebGPU's default limit, so that content which fits one back end fits the other. */
const MAX_TEXTURE_SIZE = 8192;
const CHANNELS = 4;
const DEPTH_BITS = 24;

export class WebGl2Backend implements Backend<WebGl2> {
  readonly capabilities: Capabilities;
  readonly screenFormat = 'rgba8unorm';
  readonly hasScreenDepth: boolean;
  readonly lost: Promise<string>;
  readonly buildsAtFirstDraw: boolean;

  private readonly gl: Gl;
  private readonly bound: BoundState;
  private readonly vertexArrays: VertexArrays;
  private readonly pipelines: Pipelines;
  private readonly framebuffers: Framebuffers;
  private readonly timer: Timer | null;

  constructor(gl: Gl, software: boolean) {
    const timers = gl.getExtension('EXT_disjoint_timer_query_webgl2');
    this.gl = gl;
    // A software rasteriser does too, but would add many seconds to the start for pipelines that it never uses.
    this.buildsAtFirstDraw = !software;
    this.bound = new BoundState(gl);
    this.vertexArrays = new VertexArrays(gl);
    this.framebuffers = new Framebuffers(gl);
    this.timer = timers ? new Timer(gl, timers) : null;
    this.pipelines = new Pipelines(gl, () => {
      this.bound.program = null;
    });

    const packedFloatTargets = !!gl.getExtension('EXT_color_buffer_float');
    const floatTargets = packedFloatTargets || !!gl.getExtension('EXT_color_buffer_half_float');
    this.hasScreenDepth = gl.getParameter(gl.DEPTH_BITS) >= DEPTH_BITS;
    this.capabilities = {
      floatTargets,
      packedFloatTargets,
      multisampledFormats: formatsToMultisample(floatTargets, packedFloatTargets).filter((format) =>
        hasFourSamples(gl, format),
      ),
      compressions: (['bc', 'etc2', 'astc'] as const).filter((name) => gl.getExtension(COMPRESSION_EXTENSIONS[name])),
      gpuTimers: !!timers,
      maxTextureSize: Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), MAX_TEXTURE_SIZE),
    };
    this.lost = new Promise((resolve) => {
      gl.canvas.addEventListener('webglcontextlost', () => resolve('The WebGL2 context was lost.'));
    });

    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.disable(gl.DITHER);

    // Metal and Direct3D take a flat varying from the first vertex, as WebGPU does. Emulating the last is slow.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  createBuffer(_label: string, usage: GpuBuffer['usage'], size: number, isStatic: boolean): WebGLBuffer {
    const { gl } = this;
    const buffer = gl.createBuffer();
    // The first binding decides for good whether a buffer holds indices.
    const target = usage === 'index' ? gl.ELEMENT_ARRAY_BUFFER : gl.COPY_WRITE_BUFFER;

    if (usage === 'index') this.vertexArrays.unbind();
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, size, isStatic ? gl.STATIC_DRAW : gl.DYNAMIC_DRAW);
    return buffer;
  }

  createTexture(texture: Texture): GlTexture {
    return createTexture(this.gl, texture);
  }

  createSampler(descriptor: Parameters<Backend['createSampler']>[0]): WebGLSampler {
    return createSampler(this.gl, descriptor);
  }

  /** WebGL2 has no such object: draws read the checked bindings. */
  createBindGroup(): null {
    return null;
  }

  createPipeline(descriptor: PipelineDescriptor): Promise<GlPipeline> {
    return this.pipelines.build({ ...descriptor });
  }

  release(resource: ResourceRecord<WebGl2>): void {
    if (resource.kind === 'buffer') this.vertexArrays.clear();
    if (resource.kind === 'buffer') this.gl.deleteBuffer(resource.native);
    if (resource.kind === 'texture') this.framebuffers.deleteTexture(resource.native);
    if (resource.kind === 'sampler') this.gl.deleteSampler(resource.native);
    if (resource.kind === 'pipeline') this.pipelines.release(resource.native);
  }

  writeBuffer(buffer: BufferRecord<WebGl2>, byteOffset: number, data: ArrayBufferView, byteLength: number): void {
    const { gl } = this;
    const elementBytes = (data as Uint8Array).BYTES_PER_ELEMENT ?? 1;

    gl.bindBuffer(gl.COPY_WRITE_BUFFER, buffer.native);
    gl.bufferSubData(gl.COPY_WRITE_BUFFER, byteOffset, data, 0, byteLength / elementBytes);
  }

  writeTexture(texture: TextureRecord<WebGl2>, data: ArrayBufferView, region: Required<TextureRegion>): void {
    upload(this.gl, texture, data, region);
  }

  writeImage(texture: TextureRecord<WebGl2>, image: ImageBitmap, layer: number): void {
    upload(this.gl, texture, image, { x: 0, y: 0, width: image.width, height: image.height, layer, mipLevel: 0 });
  }

  generateMipmaps({ native }: TextureRecord<WebGl2>): void {
    bindForEditing(this.gl, native);
    this.gl.generateMipmap(native.target);
  }

  async readPixels(
    texture: TextureRecord<WebGl2>,
    region: Required<TextureRegion>,
  ): Promise<Uint8Array | Float32Array> {
    const { gl } = this;
    const { x, y, width, height, layer, mipLevel } = region;
    const isFloat = isFloatTarget(texture.format);
    const rowLength = width * CHANNELS;
    const pixels = new (isFloat ? Float32Array : Uint8Array)(rowLength * height);

    if (texture.native !== CANVAS) {
      this.framebuffers.bind({ texture, layer, mipLevel }, NO_ATTACHMENT);
      gl.readPixels(x, y, width, height, gl.RGBA, isFloat ? gl.FLOAT : gl.UNSIGNED_BYTE, pixels);
      return pixels;
    }

    // The canvas's rows run bottom to top.
    const flipped = new Uint8Array(pixels.length);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(x, texture.height - y - height, width, height, gl.RGBA, gl.UNSIGNED_BYTE, flipped);
    for (let row = 0; row < height; row++) {
      pixels.set(flipped.subarray(row * rowLength, (row + 1) * rowLength), (height - 1 - row) * rowLength);
    }
    return pixels;
  }

  resizeScreen(screen: Texture): GlTexture {
    const { gl } = this;

    // Shrinking first keeps the canvas from passing through a size larger than either.
    gl.canvas.height = 1;
    gl.canvas.width = screen.width;
    gl.canvas.height = screen.height;

    return CANVAS;
  }

  beginFrame(frame: number, timing: Timing): void {
    this.timer?.beginFrame(frame, timing);
  }

  beginPass(setup: PassSetup<WebGl2>): void {
    const { gl } = this;
    this.timer?.beginPass(setup.label);
    this.bound.canvasHeight = setup.onScreen ? setup.height : 0;

    if (setup.onScreen) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    else this.framebuffers.bind(setup.color, setup.depth, setup.samples > 1);
    gl.viewport(0, 0, setup.width, setup.height);
    this.bound.setArea(setup.area);
    this.bound.clear(setup.clearColor, setup.clearDepth);
  }

  setViewport(x: number, y: number, width: number, height: number): void {
    const { canvasHeight } = this.bound;
    this.gl.viewport(x, canvasHeight > 0 ? canvasHeight - y - height : y, width, height);
  }

  draw(state: DrawState<WebGl2>, indexed: boolean, count: number, instanceCount: number, first: number): void {
    const { gl } = this;
    const { program, mode } = state.pipeline.native;
    if (!program) return;

    this.bound.apply(state, program);
    this.vertexArrays.apply(state);
    if (!indexed) gl.drawArraysInstanced(mode, first, count, instanceCount);
    else if (state.indexFormat === 'uint16')
      gl.drawElementsInstanced(mode, count, gl.UNSIGNED_SHORT, first * 2, instanceCount);
    else gl.drawElementsInstanced(mode, count, gl.UNSIGNED_INT, first * 4, instanceCount);
  }

  endPass(setup: PassSetup<WebGl2>): void {
    const { gl } = this;
    const { discardDepth, onScreen, resolveColor, resolveDepth } = setup;

    if (resolveColor || resolveDepth) this.framebuffers.resolve(setup);
    if (discardDepth) gl.invalidateFramebuffer(gl.FRAMEBUFFER, [onScreen ? gl.DEPTH : gl.DEPTH_ATTACHMENT]);
    this.timer?.endPass();
  }

  endFrame(): void {
    this.timer?.stop();
  }

  gpuTimings(): GpuTimings | null {
    return this.timer?.times.latest ?? null;
  }

  destroy(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}
