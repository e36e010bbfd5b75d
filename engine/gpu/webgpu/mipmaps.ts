// Fills mip levels by drawing each from the one above, since WebGPU has no call for it.

import type { Texture } from '../device.ts';

const FORMATS = ['r8unorm', 'rg8unorm', 'rgba8unorm', 'rgba8unorm-srgb', 'rgba16float'] as const;

const HALVE = `
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;
struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex fn vertexMain(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(f32((index << 1u) & 2u), f32(index & 2u));
  return Corner(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment fn fragmentMain(corner: Corner) -> @location(0) vec4f {
  return textureSample(source, bilinear, corner.uv);
}`;

export type MipmapEncoder = (encoder: GPUCommandEncoder, texture: Texture, native: GPUTexture) => void;

/** Builds its pipelines at once, so that a model loaded during play causes no hitch. */
export async function createMipmapEncoder(gpu: GPUDevice): Promise<MipmapEncoder> {
  const module = gpu.createShaderModule({ label: 'mipmaps', code: HALVE });
  const sampler = gpu.createSampler({ minFilter: 'linear', magFilter: 'linear' });
  const pipelines = await Promise.all(
    FORMATS.map((format) =>
      gpu.createRenderPipelineAsync({
        layout: 'auto',
        vertex: { module },
        fragment: { module, targets: [{ format }] },
      }),
    ),
  );

  return (encoder, texture, native) => {
    const pipeline = pipelines[FORMATS.indexOf(texture.format as (typeof FORMATS)[number])];

    for (let layer = 0; layer < texture.layers; layer++) {
      for (let level = 1; level < texture.mipLevels; level++) {
        const entries = [
          { binding: 0, resource: levelView(native, layer, level - 1) },
          { binding: 1, resource: sampler },
        ];
        const view = levelView(native, layer, level);
        const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] });

        pass.setPipeline(pipeline);
        pass.setBindGroup(0, gpu.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
        pass.draw(3);
        pass.end();
      }
    }
  };
}

export function levelView(texture: GPUTexture, baseArrayLayer: number, baseMipLevel: number): GPUTextureView {
  return texture.createView({ dimension: '2d', baseArrayLayer, baseMipLevel, mipLevelCount: 1 });
}
