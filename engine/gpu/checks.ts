// Refuses, with one message on every back end, descriptors that either API would reject or read differently.

import type { Binding, PassSetup, PipelineRecord, ResourceRecord, TextureRecord } from './backend.ts';
import {
  type BindGroupDescriptor,
  type BindingKind,
  type Capabilities,
  MAX_UNIFORM_BLOCK_BYTES,
  type PipelineDescriptor,
  type Resource,
  type Texture,
  type TextureDescriptor,
  type TextureFormat,
  type TextureRegion,
  UNIFORM_ALIGNMENT,
  type VertexFormat,
} from './device.ts';
import { isCompressed, isDataOnly, isDepth, isDrawable, mipSize, regionBytes, texelArrayOf } from './formats.ts';

export const MAX_BIND_GROUPS = 4;
export const MAX_VERTEX_BUFFERS = 8;
const MAX_VERTEX_ATTRIBUTES = 16;
const MAX_VERTEX_STRIDE = 252;
const MAX_LAYERS = 256;
const CUBE_FACES = 6;
/** WebGL2 rounds the size of a uniform block up to this. */
export const UNIFORM_BLOCK_STEP = 16;

export function refuse(thing: { readonly kind?: string; readonly label: string }, problem: string): never {
  throw new Error(`GPU ${thing.kind ?? 'resource'} "${thing.label}" ${problem}.`);
}

export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

export function checkLive(resource: Resource, device: object): void {
  const { owner } = resource as ResourceRecord;
  if (owner !== device) refuse(resource, owner ? 'belongs to another device' : 'was used after its release');
}

export function describeTexture(descriptor: TextureDescriptor, capabilities: Capabilities): Texture {
  const { label, format, width, height, dimension = '2d', renderTarget = false, samples = 1 } = descriptor;
  const allLevels = Math.floor(Math.log2(Math.max(width, height))) + 1;
  const mipLevels = descriptor.mipLevels === 'all' ? allLevels : (descriptor.mipLevels ?? 1);
  const layers = dimension === 'cube' ? CUBE_FACES : (descriptor.layers ?? 1);
  const texture: Texture = {
    kind: 'texture',
    label,
    format,
    dimension,
    width,
    height,
    layers,
    mipLevels,
    renderTarget,
    samples,
  };

  const within = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 1 && value <= limit;
  const { maxTextureSize } = capabilities;
  const maxLayers = dimension === '2d' ? 1 : MAX_LAYERS;

  if (!within(width, maxTextureSize) || !within(height, maxTextureSize)) {
    refuse(texture, `is ${width}×${height}; each side must be a whole number from 1 to ${maxTextureSize}`);
  }
  if (!within(layers, maxLayers))
    refuse(texture, `has ${layers} layers; a ${dimension} texture has up to ${maxLayers}`);
  if (!within(mipLevels, allLevels)) refuse(texture, `has ${mipLevels} mip levels; its size allows ${allLevels}`);
  if (dimension === 'cube' && width !== height) refuse(texture, 'is a cube, so it must be square');
  if (isCompressed(format)) {
    const isOffered = capabilities.compressions.some((family) => format.startsWith(family));
    if (!isOffered || width % 4 || height % 4) refuse(texture, `is ${format}; check its size and capabilities`);
  }
  if (renderTarget || format === 'rg11b10ufloat') checkDrawable(texture, format, capabilities);
  checkSamples(texture, samples, format, capabilities);
  if (samples > 1 && (!renderTarget || dimension !== '2d' || mipLevels > 1)) {
    refuse(texture, 'is multisampled, so it must be a 2d render target with one mip level');
  }

  return texture;
}

export function checkDrawable(thing: { label: string }, format: TextureFormat, capabilities: Capabilities): void {
  if (!isDrawable(format)) refuse(thing, `draws to ${format}, which is for data only`);
  if (format === 'rgba16float' && !capabilities.floatTargets) {
    refuse(thing, 'draws to rgba16float, which this GPU cannot; check capabilities.floatTargets');
  }
  if (format === 'rg11b10ufloat' && !capabilities.packedFloatTargets) {
    refuse(thing, 'draws to rg11b10ufloat, which this GPU cannot; check capabilities.packedFloatTargets');
  }
}

function checkSamples(
  thing: { label: string },
  samples: number,
  format: TextureFormat,
  capabilities: Capabilities,
): void {
  if (samples !== 1 && samples !== 4) refuse(thing, `has ${samples} samples; use 1 or 4`);
  if (samples > 1 && !capabilities.multisampledFormats.includes(format)) {
    refuse(thing, `multisamples ${format}, which this GPU cannot; check capabilities.multisampledFormats`);
  }
}

export function checkResolved(texture: TextureRecord): void {
  if (texture.isUnresolved) refuse(texture, 'is read before it is resolved; give the pass that draws it resolve: true');
}

/** The region with its defaults filled in. */
export function resolveRegion(texture: Texture, region: TextureRegion = {}): Required<TextureRegion> {
  const { x = 0, y = 0, layer = 0, mipLevel = 0 } = region;
  checkSubresource(texture, layer, mipLevel);

  const levelWidth = mipSize(texture.width, mipLevel);
  const levelHeight = mipSize(texture.height, mipLevel);
  const { width = levelWidth - x, height = levelHeight - y } = region;
  const resolved = { x, y, width, height, layer, mipLevel };

  if (x < 0 || y < 0 || x + width > levelWidth || y + height > levelHeight) {
    refuse(texture, `is ${levelWidth}×${levelHeight} at that level; the region ${JSON.stringify(resolved)} leaves it`);
  }
  return resolved;
}

export function checkSubresource(texture: Texture, layer: number, mipLevel: number): void {
  if (layer >= texture.layers) refuse(texture, `has no layer ${layer}`);
  if (mipLevel >= texture.mipLevels) refuse(texture, `has no mip level ${mipLevel}`);
}

export function checkArea(pass: { label: string }, setup: PassSetup): void {
  if (!setup.area) return;

  const { x, y, width, height } = setup.area;
  const isWhole = [x, y, width, height].every((value) => Number.isInteger(value) && value >= 0);
  if (!isWhole || x + width > setup.width || y + height > setup.height) {
    refuse(
      pass,
      `is ${setup.width}×${setup.height}; the area ${x}, ${y}, ${width}×${height} is not whole pixels in it`,
    );
  }
  // WebGL2 would clear the area alone, and WebGPU the whole target.
  if (setup.onScreen || setup.clearColor || setup.clearDepth !== undefined) {
    refuse(pass, 'has an area, so it can neither clear nor draw to the screen');
  }
  // Nor would they resolve the same pixels.
  if (setup.samples > 1) refuse(pass, 'has an area, so it cannot be multisampled');
}

export function checkTexels(texture: Texture, data: ArrayBufferView, region: Required<TextureRegion>): void {
  if (isDepth(texture.format)) refuse(texture, 'holds depth, which can only be drawn');
  if (texture.format === 'rg11b10ufloat') refuse(texture, 'is rg11b10ufloat, which can only be drawn');

  const wanted = texelArrayOf(texture.format);
  const bytes = regionBytes(texture.format, region.width, region.height);
  const given = data.byteLength;

  if (!(data instanceof wanted)) refuse(texture, `is ${texture.format}, so its data must be a ${wanted.name}`);
  if (given < bytes) refuse(texture, `needs ${bytes} bytes for that region and was given ${given}`);
}

export function resolveBindings({ label, layout, resources }: BindGroupDescriptor, device: object): Binding[] {
  const group = { kind: 'bind group', label };
  if (resources.length !== layout.length)
    refuse(group, `has ${resources.length} resources for ${layout.length} bindings`);
  if (layout.filter((kind) => kind === 'dynamic-uniform').length > 1) refuse(group, 'has two dynamic uniforms');

  return resources.map((given, index) => {
    const range = 'kind' in given ? undefined : given;
    const resource = ('kind' in given ? given : given.buffer) as Binding['resource'];
    checkLive(resource, device);

    if (!kindsOf(resource).includes(layout[index])) {
      refuse(group, `wants a ${layout[index]} at binding ${index}, which ${resource.kind} "${resource.label}" is not`);
    }
    if (resource.kind !== 'buffer') return { resource, offset: 0, size: 0, dynamic: false };

    const offset = range?.offset ?? 0;
    const size = roundUp(range?.size ?? resource.size, UNIFORM_BLOCK_STEP);
    if (offset % UNIFORM_ALIGNMENT !== 0) refuse(group, `has an offset that is not a multiple of ${UNIFORM_ALIGNMENT}`);
    if (size > MAX_UNIFORM_BLOCK_BYTES) refuse(group, `binds ${size} bytes; the limit is ${MAX_UNIFORM_BLOCK_BYTES}`);
    if (offset + size > resource.size) refuse(group, `reaches past the end of "${resource.label}"`);

    return { resource, offset, size, dynamic: layout[index] === 'dynamic-uniform' };
  });
}

function kindsOf(resource: Binding['resource']): BindingKind[] {
  if (resource.kind === 'buffer') return resource.usage === 'uniform' ? ['uniform', 'dynamic-uniform'] : [];
  if (resource.kind === 'sampler') return [resource.comparison ? 'comparison-sampler' : 'sampler'];

  const { format, dimension } = resource;
  if (dimension === '2d') {
    if (isDataOnly(format)) return format === 'rgba32uint' ? ['uint-texture'] : ['data-texture', 'vertex-data-texture'];
    // Resolved depth is a float texture in WebGPU, which cannot be compared.
    if (isDepth(format) && resource.samples > 1) return ['data-texture'];
    return [isDepth(format) ? 'depth-texture' : 'texture', 'data-texture'];
  }
  if (isDataOnly(format)) return [];
  if (dimension === 'cube') return isDepth(format) ? [] : ['texture-cube'];
  return [isDepth(format) ? 'depth-texture-array' : 'texture-array'];
}

export function layoutKey(layout: readonly string[]): string {
  return layout.join(', ');
}

export function vertexSlotsOf({ vertexBuffers = [] }: PipelineDescriptor): PipelineRecord['vertexSlots'] {
  return vertexBuffers.map(({ stride, stepMode, attributes }) => ({
    stride,
    perInstance: stepMode === 'instance',
    end: Math.max(0, ...attributes.map(({ offset, format }) => offset + vertexFormatBytes(format))),
  }));
}

function vertexFormatBytes(format: VertexFormat): number {
  const [, bits, count = '1'] = /(\d+)(?:x(\d))?$/.exec(format) as RegExpExecArray;
  return (Number(bits) / 8) * Number(count);
}

export function checkPipeline(descriptor: PipelineDescriptor, capabilities: Capabilities): void {
  const { label, shader, bindGroups, vertexBuffers = [], colorFormat, depth, samples = 1 } = descriptor;
  const pipeline = { kind: 'pipeline', label };

  if (!colorFormat && !depth) refuse(pipeline, 'has neither a colour format nor depth');
  if (colorFormat && !shader.hasFragment) refuse(pipeline, `draws colour, but ${shader.name} has no fragmentMain`);
  if (colorFormat) checkDrawable(pipeline, colorFormat, capabilities);
  for (const format of [colorFormat, depth?.format]) if (format) checkSamples(pipeline, samples, format, capabilities);
  if (bindGroups.length > MAX_BIND_GROUPS) refuse(pipeline, `has more than ${MAX_BIND_GROUPS} bind groups`);
  if (vertexBuffers.length > MAX_VERTEX_BUFFERS) refuse(pipeline, `has more than ${MAX_VERTEX_BUFFERS} vertex buffers`);

  for (const { stride, attributes } of vertexBuffers) {
    if (stride % 4 !== 0 || stride <= 0 || stride > MAX_VERTEX_STRIDE) {
      refuse(pipeline, `has a stride of ${stride}; use a multiple of 4 up to ${MAX_VERTEX_STRIDE}`);
    }
    for (const { location, format, offset } of attributes) {
      if (location >= MAX_VERTEX_ATTRIBUTES) refuse(pipeline, `has more than ${MAX_VERTEX_ATTRIBUTES} attributes`);
      if (offset % 4 !== 0 || offset + vertexFormatBytes(format) > stride) {
        refuse(pipeline, `has attribute ${location} at offset ${offset}; use a multiple of 4 inside the stride`);
      }
    }
  }
}
