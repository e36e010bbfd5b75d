// Mirrors what the WebGL2 context has bound, and makes only the calls that a draw's changes need.

import type { BufferRecord, DrawState, SamplerRecord, TextureRecord } from '../backend.ts';
import { MAX_VERTEX_ATTRIBUTES } from '../checks.ts';
import type { BlendMode, PipelineDescriptor } from '../device.ts';
import { BLENDS, COMPARISONS, type Gl } from './enums.ts';
import type { GlAttribute, GlProgram, WebGl2 } from './natives.ts';

/** WebGL2 guarantees this many texture units; uniform binding points are fewer. */
export const TEXTURE_UNITS = 32;

export class BoundState {
  program: GlProgram | null = null;
  indexBuffer: WebGLBuffer | null = null;

  private readonly gl: Gl;
  private readonly switchedOn = new Map<GLenum, boolean>();
  private blend: BlendMode | undefined;
  private depthWrite = true;
  private depthCompare = 'less';
  private cullMode = 'back';
  private frontFace = '';

  private attributes: readonly GlAttribute[] | null = null;
  private enabledLocations = 0;
  private readonly divisors = new Uint8Array(MAX_VERTEX_ATTRIBUTES);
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
    const { attributes, descriptor } = state.pipeline.native;

    if (program !== this.program) gl.useProgram(program.program);
    this.program = program;
    if (state.pipelineChanged) this.applyFixedFunctions(descriptor);

    if (state.pipelineChanged || state.changedGroups !== 0) {
      this.applyUniforms(state, program);
      this.applyTextures(state, program);
    }

    if (attributes !== this.attributes) {
      this.enableAttributes(attributes);
      this.pointAttributes(state, attributes, ~0);
    } else if (state.changedSlots !== 0) {
      this.pointAttributes(state, attributes, state.changedSlots);
    }

    if (state.indexBuffer && state.indexBuffer.native !== this.indexBuffer) {
      this.indexBuffer = state.indexBuffer.native;
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indexBuffer);
    }
  }

  /** Clearing obeys the depth mask too. */
  setDepthWrite(write: boolean): void {
    if (write !== this.depthWrite) this.gl.depthMask(write);
    this.depthWrite = write;
  }

  private applyFixedFunctions({ blend, depth, cullMode = 'none', frontFace = 'ccw' }: PipelineDescriptor): void {
    const { gl } = this;
    const biased = !!(depth?.bias || depth?.slopeBias);
    this.toggle(gl.BLEND, blend !== undefined);
    this.toggle(gl.DEPTH_TEST, depth !== undefined);
    this.toggle(gl.CULL_FACE, cullMode !== 'none');
    this.toggle(gl.POLYGON_OFFSET_FILL, biased);

    if (blend && blend !== this.blend) {
      const factors = BLENDS[blend];
      gl.blendFuncSeparate(gl[factors[0]], gl[factors[1]], gl[factors[2]], gl[factors[3]]);
      this.blend = blend;
    }

    if (depth) {
      this.setDepthWrite(depth.write);
      if (depth.compare !== this.depthCompare) gl.depthFunc(gl[COMPARISONS[depth.compare]]);
      if (biased) gl.polygonOffset(depth.slopeBias ?? 0, depth.bias ?? 0);
      this.depthCompare = depth.compare;
    }

    if (cullMode !== 'none' && cullMode !== this.cullMode) {
      gl.cullFace(cullMode === 'back' ? gl.BACK : gl.FRONT);
      this.cullMode = cullMode;
    }

    // Every vertex shader flips Y, which reverses the winding.
    if (frontFace !== this.frontFace) gl.frontFace(frontFace === 'ccw' ? gl.CW : gl.CCW);
    this.frontFace = frontFace;
  }

  private toggle(capability: GLenum, on: boolean): void {
    if (this.switchedOn.get(capability) === on) return;

    if (on) this.gl.enable(capability);
    else this.gl.disable(capability);
    this.switchedOn.set(capability, on);
  }

  private applyUniforms({ groups, dynamicOffsets }: DrawState<WebGl2>, { blocks }: GlProgram): void {
    const { gl, uniformBuffers, uniformOffsets, uniformSizes } = this;

    for (let index = 0; index < blocks.length; index++) {
      const { point, slot } = blocks[index];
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

  private applyTextures({ groups }: DrawState<WebGl2>, { textures }: GlProgram): void {
    const { gl } = this;

    for (let index = 0; index < textures.length; index++) {
      const { unit, slot, sampler: samplerSlot } = textures[index];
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

  private enableAttributes(attributes: readonly GlAttribute[]): void {
    const { gl, divisors } = this;
    let wanted = 0;

    for (let index = 0; index < attributes.length; index++) {
      const { location, divisor } = attributes[index];
      wanted |= 1 << location;
      if (divisors[location] !== divisor) gl.vertexAttribDivisor(location, divisor);
      divisors[location] = divisor;
    }

    for (let location = 0, changed = wanted ^ this.enabledLocations; changed !== 0; location++, changed >>= 1) {
      if ((changed & 1) === 0) continue;

      if (wanted & (1 << location)) gl.enableVertexAttribArray(location);
      else gl.disableVertexAttribArray(location);
    }
    this.enabledLocations = wanted;
    this.attributes = attributes;
  }

  private pointAttributes(state: DrawState<WebGl2>, attributes: readonly GlAttribute[], slots: number): void {
    const { gl } = this;
    let boundSlot = -1;

    for (let index = 0; index < attributes.length; index++) {
      const { slot, location, size, type, integer, normalized, stride, offset } = attributes[index];
      if ((slots & (1 << slot)) === 0) continue;

      if (slot !== boundSlot) gl.bindBuffer(gl.ARRAY_BUFFER, state.vertexBuffers[slot].native);
      boundSlot = slot;

      const start = state.vertexOffsets[slot] + offset;
      if (integer) gl.vertexAttribIPointer(location, size, type, stride, start);
      else gl.vertexAttribPointer(location, size, type, normalized, stride, start);
    }
  }
}
