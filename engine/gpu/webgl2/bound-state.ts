// Mirrors what the WebGL2 context has bound, and makes only the calls that a draw's changes need.

import type { BufferRecord, DrawState, PassSetup, SamplerRecord, TextureRecord } from '../backend.ts';
import type { BlendMode, PipelineDescriptor } from '../device.ts';
import { BLENDS, COMPARISONS, type Gl } from './enums.ts';
import type { GlProgram, WebGl2 } from './natives.ts';

/** WebGL2 guarantees this many texture units; uniform binding points are fewer. */
export const TEXTURE_UNITS = 32;

export class BoundState {
  program: GlProgram | null = null;
  /** Set as each pass begins: 0 unless it draws to the canvas. */
  canvasHeight = 0;

  private readonly gl: Gl;
  private readonly switchedOn = new Map<GLenum, boolean>();
  private blend: BlendMode | undefined;
  private depthWrite = true;
  private depthCompare = 'less';
  private cullMode = 'back';
  private winding = 0;
  private clearColor = [0, 0, 0, 0];
  private clearDepth = 1;

  private readonly uniformBuffers: (WebGLBuffer | null)[] = new Array(TEXTURE_UNITS).fill(null);
  private readonly uniformOffsets = new Uint32Array(TEXTURE_UNITS);
  private readonly uniformSizes = new Uint32Array(TEXTURE_UNITS);
  private readonly textures: (WebGLTexture | null)[] = new Array(TEXTURE_UNITS).fill(null);
  private readonly samplers: (WebGLSampler | null)[] = new Array(TEXTURE_UNITS).fill(null);

  constructor(gl: Gl) {
    this.gl = gl;
  }

  apply(state: DrawState<WebGl2>, program: GlProgram): void {
    const { gl } = this;
    const { descriptor } = state.pipeline.native;

    if (program !== this.program) gl.useProgram(program.program);
    this.program = program;
    if (state.pipelineChanged) this.#applyFixedFunctions(descriptor);

    if (program.canvasHeight.value !== this.canvasHeight) {
      gl.uniform1f(program.canvasHeight.location, this.canvasHeight);
      program.canvasHeight.value = this.canvasHeight;
    }

    if (state.pipelineChanged || state.changedGroups !== 0) {
      this.#applyUniforms(state, program);
      this.#applyTextures(state, program);
    }
  }

  setArea(area: PassSetup['area']): void {
    this.#toggle(this.gl.SCISSOR_TEST, area !== undefined);
    if (area) this.gl.scissor(area.x, area.y, area.width, area.height);
  }

  /** One `clear` for both targets: unlike `clearBuffer`, browsers let it stand for their own clearing of the canvas. */
  clear(color: PassSetup['clearColor'], depth: number | undefined): void {
    const { gl } = this;
    if (!color && depth === undefined) return;

    if (color?.some((channel, index) => channel !== this.clearColor[index])) {
      gl.clearColor(...color);
      this.clearColor = [...color];
    }
    if (depth !== undefined) {
      // Clearing obeys the depth mask too.
      this.#setDepthWrite(true);
      if (depth !== this.clearDepth) gl.clearDepth(depth);
      this.clearDepth = depth;
    }
    gl.clear((color ? gl.COLOR_BUFFER_BIT : 0) | (depth === undefined ? 0 : gl.DEPTH_BUFFER_BIT));
  }

  #setDepthWrite(write: boolean): void {
    if (write !== this.depthWrite) this.gl.depthMask(write);
    this.depthWrite = write;
  }

  #applyFixedFunctions({ blend, depth, cullMode = 'none', frontFace = 'ccw' }: PipelineDescriptor): void {
    const { gl } = this;
    const biased = !!(depth?.bias || depth?.slopeBias);
    this.#toggle(gl.BLEND, blend !== undefined);
    this.#toggle(gl.DEPTH_TEST, depth !== undefined);
    this.#toggle(gl.CULL_FACE, cullMode !== 'none');
    this.#toggle(gl.POLYGON_OFFSET_FILL, biased);

    if (blend && blend !== this.blend) {
      const [sourceColor, targetColor, sourceAlpha, targetAlpha] = BLENDS[blend];
      gl.blendFuncSeparate(gl[sourceColor], gl[targetColor], gl[sourceAlpha], gl[targetAlpha]);
      this.blend = blend;
    }

    if (depth) {
      this.#setDepthWrite(depth.write);
      if (depth.compare !== this.depthCompare) gl.depthFunc(gl[COMPARISONS[depth.compare]]);
      if (biased) gl.polygonOffset(depth.slopeBias ?? 0, depth.bias ?? 0);
      this.depthCompare = depth.compare;
    }

    if (cullMode !== 'none' && cullMode !== this.cullMode) {
      gl.cullFace(cullMode === 'back' ? gl.BACK : gl.FRONT);
      this.cullMode = cullMode;
    }

    // A vertex shader flips Y when it draws to a texture, which reverses the winding.
    const winding = (frontFace === 'ccw') === this.canvasHeight > 0 ? gl.CCW : gl.CW;
    if (winding !== this.winding) gl.frontFace(winding);
    this.winding = winding;
  }

  #toggle(capability: GLenum, on: boolean): void {
    if (this.switchedOn.get(capability) === on) return;

    if (on) this.gl.enable(capability);
    else this.gl.disable(capability);
    this.switchedOn.set(capability, on);
  }

  #applyUniforms({ groups, dynamicOffsets }: DrawState<WebGl2>, { blocks }: GlProgram): void {
    const { gl, uniformBuffers, uniformOffsets, uniformSizes } = this;

    for (const { point, slot } of blocks) {
      const { resource, offset, size, dynamic } = groups[slot[0]].bindings[slot[1]];
      const buffer = (resource as BufferRecord<WebGl2>).native;
      const start = dynamic ? offset + dynamicOffsets[slot[0]] : offset;
      if (uniformBuffers[point] === buffer && uniformOffsets[point] === start && uniformSizes[point] === size) continue;

      gl.bindBufferRange(gl.UNIFORM_BUFFER, point, buffer, start, size);
      uniformBuffers[point] = buffer;
      uniformOffsets[point] = start;
      uniformSizes[point] = size;
    }
  }

  #applyTextures({ groups }: DrawState<WebGl2>, { textures }: GlProgram): void {
    const { gl } = this;

    for (const { unit, slot, sampler: samplerSlot } of textures) {
      const { texture, target } = (groups[slot[0]].bindings[slot[1]].resource as TextureRecord<WebGl2>).native;
      const sampler =
        samplerSlot && (groups[samplerSlot[0]].bindings[samplerSlot[1]].resource as SamplerRecord<WebGl2>).native;

      if (this.textures[unit] !== texture) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(target, texture);
        this.textures[unit] = texture;
      }
      if (this.samplers[unit] !== sampler) gl.bindSampler(unit, sampler);
      this.samplers[unit] = sampler;
    }
  }
}
