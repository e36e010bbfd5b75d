// Makes the least draw that a pipeline allows, with blank resources.

import {
  type BindingKind,
  type BindingResource,
  type Device,
  type GpuBuffer,
  MAX_UNIFORM_BLOCK_BYTES,
  type Pipeline,
  type PipelineDescriptor,
  type Resource,
  type Texture,
  type TextureDimension,
  type TextureFormat,
} from './device.ts';

/** Whole triangles and whole lines. */
const VERTICES = 6;

/** A frame of its own, on one pixel. The formats and vertex layouts are the real ones, since they select the build. */
export function drawOnce(device: Device, pipeline: Pipeline, descriptor: PipelineDescriptor, onScreen: boolean): void {
  const { label, bindGroups, vertexBuffers = [], colorFormat, depth, samples } = descriptor;
  const made: Resource[] = [];
  const blanks: Partial<Record<BindingKind, BindingResource>> = {};

  function keep<Kind extends Resource>(resource: Kind): Kind {
    made.push(resource);
    return resource;
  }

  const buffer = (usage: GpuBuffer['usage']): GpuBuffer =>
    keep(device.createBuffer({ label, usage, size: MAX_UNIFORM_BLOCK_BYTES }));
  const texture = (format: TextureFormat, dimension?: TextureDimension): Texture =>
    keep(device.createTexture({ label, format, dimension, width: 1, height: 1, renderTarget: true }));
  const data = (format: TextureFormat): Texture => keep(device.createTexture({ label, format, width: 1, height: 1 }));
  const target = (format: TextureFormat): Texture =>
    keep(device.createTexture({ label, format, samples, width: 1, height: 1, renderTarget: true }));

  function blank(kind: BindingKind): BindingResource {
    if (kind.endsWith('uniform')) return buffer('uniform');
    if (kind.endsWith('sampler')) return keep(device.createSampler(kind === 'sampler' ? {} : { compare: 'less' }));
    if (kind === 'uint-texture') return data('rgba32uint');
    if (kind === 'vertex-data-texture') return data('rgba32float');

    const dimension = kind.endsWith('array') ? '2d-array' : kind.endsWith('cube') ? 'cube' : '2d';
    return texture(kind.startsWith('depth') ? 'depth16unorm' : 'rgba8unorm', dimension);
  }

  const vertices = buffer('vertex');
  for (const kind of bindGroups.flat()) blanks[kind] ??= blank(kind);

  device.beginFrame();
  const pass = device.beginPass({
    label,
    color: colorFormat && { texture: onScreen ? device.screen : target(colorFormat) },
    depth: depth && { texture: (onScreen && device.screenDepth) || target(depth.format) },
  });

  pass.setViewport(0, 0, 1, 1);
  pass.setPipeline(pipeline);
  for (const [index, layout] of bindGroups.entries()) {
    const resources = layout.map((kind) => blanks[kind] as BindingResource);
    pass.setBindGroup(index, keep(device.createBindGroup({ label, layout, resources })));
  }
  for (const slot of vertexBuffers.keys()) pass.setVertexBuffer(slot, vertices);
  pass.draw(VERTICES);
  device.endFrame();

  for (const resource of made) device.release(resource);
}
