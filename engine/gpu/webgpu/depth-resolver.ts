// Copies the first sample of a multisampled depth target to a float texture, since WebGPU resolves only colour.

/** A colour format, because no shader may write depth. It is read as a depth target is, in the red channel. */
export const RESOLVED_DEPTH_FORMAT = 'r32float';

const FIRST_SAMPLE = `
@group(0) @binding(0) var depth: texture_depth_multisampled_2d;

@vertex fn vertexMain(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment fn fragmentMain(@builtin(position) pixel: vec4f) -> @location(0) f32 {
  return textureLoad(depth, vec2i(pixel.xy), 0);
}`;

export type DepthResolver = (encoder: GPUCommandEncoder, samples: GPUTextureView, resolved: GPUTextureView) => void;

export function createDepthResolver(gpu: GPUDevice): DepthResolver {
  const label = 'depth resolve';
  const module = gpu.createShaderModule({ label, code: FIRST_SAMPLE });
  const pipeline = gpu.createRenderPipeline({
    label,
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: [{ format: RESOLVED_DEPTH_FORMAT }] },
  });
  const layout = pipeline.getBindGroupLayout(0);
  const groups = new WeakMap<GPUTextureView, GPUBindGroup>();

  return (encoder, samples, view) => {
    const group = groups.get(samples) ?? gpu.createBindGroup({ layout, entries: [{ binding: 0, resource: samples }] });
    const pass = encoder.beginRenderPass({ label, colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });

    groups.set(samples, group);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.draw(3);
    pass.end();
  };
}
