// Links GLSL programs off the main thread where it can, and shares them between pipelines.

import type { BindGroupLayout, BindingSlot, PipelineDescriptor, Shader, VertexBufferLayout } from '../device.ts';
import { CANVAS_HEIGHT, withCanvasRows } from './canvas-rows.ts';
import { COMPONENT_TYPES, type Gl, TOPOLOGIES } from './enums.ts';
import type { GlAttribute, GlPipeline, GlProgram } from './natives.ts';

const LINK_POLL_MS = 4;

interface SharedProgram {
  readonly linked: Promise<GlProgram | null>;
  users: number;
}

export class Pipelines {
  private readonly gl: Gl;
  private readonly parallel: KHR_parallel_shader_compile | null;
  private readonly onProgramUsed: () => void;
  /** By shader, then by bind group layouts, which decide the binding points. */
  private readonly programs = new WeakMap<Shader, Map<string, SharedProgram>>();
  private readonly vertexLayouts = new Map<string, readonly GlAttribute[]>();

  /** `onProgramUsed` is called when linking has changed the context's current program. */
  constructor(gl: Gl, onProgramUsed: () => void) {
    this.gl = gl;
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
    this.onProgramUsed = onProgramUsed;
  }

  async build(descriptor: PipelineDescriptor): Promise<GlPipeline> {
    const { shader, bindGroups, vertexBuffers = [], topology = 'triangle-list' } = descriptor;
    const byLayouts = this.programs.get(shader) ?? new Map<string, SharedProgram>();
    const key = bindGroups.join(';');
    const shared = byLayouts.get(key) ?? { linked: this.#link(shader, bindGroups), users: 0 };
    this.programs.set(shader, byLayouts.set(key, shared));
    shared.users++;

    try {
      const attributes = this.#attributes(vertexBuffers);
      return { program: await shared.linked, descriptor, mode: this.gl[TOPOLOGIES[topology]], attributes };
    } catch (cause) {
      byLayouts.delete(key);
      const reason = (cause as Error).message;
      throw new Error(`WebGL2 refused the pipeline "${descriptor.label}" from ${shader.name}: ${reason}`, { cause });
    }
  }

  release({ program, descriptor }: GlPipeline): void {
    const byLayouts = this.programs.get(descriptor.shader);
    const key = descriptor.bindGroups.join(';');
    const shared = byLayouts?.get(key);
    if (!shared || --shared.users > 0) return;

    byLayouts?.delete(key);
    this.gl.deleteProgram(program?.program ?? null);
  }

  async #link(shader: Shader, layouts: readonly BindGroupLayout[]): Promise<GlProgram | null> {
    const { gl, parallel } = this;
    const glsl = await shader.glsl();
    if (gl.isContextLost()) return null;

    const program = gl.createProgram();
    const stages = [this.#compile(gl.VERTEX_SHADER, glsl.vertex), this.#compile(gl.FRAGMENT_SHADER, glsl.fragment)];
    for (const stage of stages) gl.attachShader(program, stage);
    gl.linkProgram(program);

    // Asking for the link status blocks, so every other program is given the chance to start first.
    do await new Promise((resume) => setTimeout(resume, LINK_POLL_MS));
    while (parallel && !gl.isContextLost() && !gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR));

    const linked = gl.getProgramParameter(program, gl.LINK_STATUS);
    const log = linked
      ? ''
      : stages.map((stage) => gl.getShaderInfoLog(stage)).join('') || gl.getProgramInfoLog(program);
    for (const stage of stages) gl.deleteShader(stage);
    if (gl.isContextLost()) return null;
    if (!linked) {
      gl.deleteProgram(program);
      throw new Error(log?.replaceAll('\0', '').trim());
    }

    gl.useProgram(program);
    this.onProgramUsed();

    const blocks = Object.entries(glsl.uniformBlocks).flatMap(([name, slot]) => {
      const index = gl.getUniformBlockIndex(program, name);
      if (index === gl.INVALID_INDEX) return [];

      const point = countEarlierBindings(layouts, slot, 'uniform');
      gl.uniformBlockBinding(program, index, point);
      return [{ point, slot }];
    });
    const textures = Object.entries(glsl.textures).map(([name, { texture: slot, sampler }]) => {
      const unit = countEarlierBindings(layouts, slot, 'texture');
      if (sampler) countEarlierBindings(layouts, sampler, 'sampler');

      gl.uniform1i(gl.getUniformLocation(program, name), unit);
      return { unit, slot, sampler };
    });
    const canvasHeight = { location: gl.getUniformLocation(program, CANVAS_HEIGHT), value: 0 };
    return { program, canvasHeight, blocks, textures };
  }

  #compile(type: GLenum, source: string): WebGLShader {
    const stage = this.gl.createShader(type) as WebGLShader;
    this.gl.shaderSource(stage, withCanvasRows(source));
    this.gl.compileShader(stage);
    return stage;
  }

  #attributes(buffers: readonly VertexBufferLayout[]): readonly GlAttribute[] {
    const attributes = buffers.flatMap(({ stride, stepMode, attributes }, slot) =>
      attributes.map(({ location, format, offset }): GlAttribute => {
        const [component, size = 1] = format.split('x');
        const type = this.gl[COMPONENT_TYPES[component]];
        const integer = component.startsWith('uint');
        const normalized = component.includes('norm');
        const divisor = stepMode === 'instance' ? 1 : 0;
        return { slot, location, size: Number(size), type, integer, normalized, stride, offset, divisor };
      }),
    );

    const key = JSON.stringify(attributes);
    if (!this.vertexLayouts.has(key)) this.vertexLayouts.set(key, attributes);
    return this.vertexLayouts.get(key) as GlAttribute[];
  }
}

/** How many bindings of the same sort come before `slot`. Pipelines that share leading groups thus share units. */
function countEarlierBindings(
  layouts: readonly BindGroupLayout[],
  [group, binding]: BindingSlot,
  sort: string,
): number {
  if (!layouts[group]?.[binding]?.includes(sort)) {
    throw new Error(`it uses a ${sort} at group ${group}, binding ${binding}, and the layout has none there`);
  }

  const before = [...layouts.slice(0, group).flat(), ...layouts[group].slice(0, binding)];
  return before.filter((kind) => kind.includes(sort)).length;
}
