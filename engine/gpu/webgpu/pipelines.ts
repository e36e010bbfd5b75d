// Builds WebGPU's layouts and pipelines, sharing layouts and shader modules between them.

import type { BindGroupLayout, BindingKind, BlendMode, PipelineDescriptor, Shader } from '../device.ts';

const ENTRIES: Record<BindingKind, Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'>> = {
  uniform: { buffer: {} },
  'dynamic-uniform': { buffer: { hasDynamicOffset: true } },
  texture: { texture: {} },
  'texture-array': { texture: { viewDimension: '2d-array' } },
  'texture-cube': { texture: { viewDimension: 'cube' } },
  'data-texture': { texture: { sampleType: 'unfilterable-float' } },
  'vertex-data-texture': { texture: { sampleType: 'unfilterable-float' } },
  'uint-texture': { texture: { sampleType: 'uint' } },
  'depth-texture': { texture: { sampleType: 'depth' } },
  'depth-texture-array': { texture: { sampleType: 'depth', viewDimension: '2d-array' } },
  sampler: { sampler: {} },
  'comparison-sampler': { sampler: { type: 'comparison' } },
};

const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
const KEEP: GPUBlendComponent = { srcFactor: 'zero', dstFactor: 'one' };
const BLENDS: Record<BlendMode, GPUBlendState> = {
  alpha: { color: { srcFactor: 'src-alpha', dstFactor: 'one-minus-src-alpha' }, alpha: OVER },
  premultiplied: { color: OVER, alpha: OVER },
  additive: { color: { srcFactor: 'one', dstFactor: 'one' }, alpha: KEEP },
  multiply: { color: { srcFactor: 'dst', dstFactor: 'zero' }, alpha: KEEP },
};

function stagesOf(kind: BindingKind): number {
  if (kind === 'vertex-data-texture') return GPUShaderStage.VERTEX;
  return kind.endsWith('-array') ? GPUShaderStage.FRAGMENT : GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
}

export class Pipelines {
  private readonly gpu: GPUDevice;
  private readonly layouts = new Map<string, GPUBindGroupLayout>();
  private readonly modules = new WeakMap<Shader, GPUShaderModule>();

  constructor(gpu: GPUDevice) {
    this.gpu = gpu;
  }

  layout(kinds: BindGroupLayout): GPUBindGroupLayout {
    const key = kinds.join();
    const layout =
      this.layouts.get(key) ??
      this.gpu.createBindGroupLayout({
        entries: kinds.map((kind, binding) => ({ binding, visibility: stagesOf(kind), ...ENTRIES[kind] })),
      });

    this.layouts.set(key, layout);
    return layout;
  }

  async build(descriptor: PipelineDescriptor): Promise<GPURenderPipeline> {
    const { label, shader, colorFormat, blend, depth, topology, cullMode, frontFace, samples } = descriptor;
    const code = typeof shader.wgsl === 'string' ? shader.wgsl : await shader.wgsl();
    const module = this.modules.get(shader) ?? this.compile(shader.name, code);
    this.modules.set(shader, module);

    const buffers = (descriptor.vertexBuffers ?? []).map(({ stride, stepMode, attributes }) => ({
      arrayStride: stride,
      stepMode,
      attributes: attributes.map(({ location, format, offset }) => ({ shaderLocation: location, format, offset })),
    }));
    const targets = colorFormat ? [{ format: colorFormat, blend: blend && BLENDS[blend] }] : [];
    const bindGroupLayouts = descriptor.bindGroups.map((kinds) => this.layout(kinds));

    try {
      return await this.gpu.createRenderPipelineAsync({
        label,
        layout: this.gpu.createPipelineLayout({ bindGroupLayouts }),
        vertex: { module, entryPoint: 'vertexMain', buffers },
        fragment: shader.hasFragment ? { module, entryPoint: 'fragmentMain', targets } : undefined,
        primitive: { topology, cullMode, frontFace },
        multisample: { count: samples },
        depthStencil: depth && {
          format: depth.format,
          depthWriteEnabled: depth.write,
          depthCompare: depth.compare,
          depthBias: depth.bias,
          depthBiasSlopeScale: depth.slopeBias,
        },
      });
    } catch (cause) {
      const { messages } = await module.getCompilationInfo();
      const problem = messages.find(({ type }) => type === 'error');
      const reason = problem
        ? `${problem.message}\n    ${code.split('\n')[problem.lineNum - 1]}`
        : (cause as Error).message;
      throw new Error(`WebGPU refused the pipeline "${label}" from ${shader.name}: ${reason}`, { cause });
    }
  }

  /** A bad shader fails its pipeline, which is reported. Left uncaptured, its error would also end the device. */
  private compile(label: string, code: string): GPUShaderModule {
    this.gpu.pushErrorScope('validation');
    const module = this.gpu.createShaderModule({ label, code });

    this.gpu.popErrorScope().catch(() => {});
    return module;
  }
}
