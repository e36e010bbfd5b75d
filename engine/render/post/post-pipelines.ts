// Builds the pipelines of every post pass, for every tier at once.

import { antialias } from '../../../shaders/generated/post/antialias.ts';
import { bloom } from '../../../shaders/generated/post/bloom.ts';
import { composite } from '../../../shaders/generated/post/composite.ts';
import { occlusion } from '../../../shaders/generated/post/occlusion.ts';
import { upscale } from '../../../shaders/generated/post/upscale.ts';
import type {
  BindGroupLayout,
  ColorFormat,
  Device,
  Pipeline,
  PipelineDescriptor,
  SampleCount,
  Shader,
} from '../../gpu/device.ts';
import { sceneFormats } from './scene-formats.ts';

/** Every pass binds the frame's uniforms, a source and a sampler. Some add a second picture, or the scene's depth. */
const ONE_SOURCE: BindGroupLayout = ['uniform', 'texture', 'sampler'];
const TWO_SOURCES: BindGroupLayout = [...ONE_SOURCE, 'texture'];
export const WITH_DEPTH: BindGroupLayout = [...ONE_SOURCE, 'data-texture'];

export const OCCLUSION_FORMAT = 'rgba8unorm';

export interface PostPipeline {
  readonly pipeline: Pipeline;
  readonly layout: BindGroupLayout;
  readonly blends: boolean;
}

type PassState = Pick<PipelineDescriptor, 'blend' | 'depth' | 'samples'>;
type PassSpec = readonly [Shader, ColorFormat, BindGroupLayout, PassState?];
type Built<Specs> = { readonly [Name in keyof Specs]: PostPipeline };
export type PostPipelines = Awaited<ReturnType<typeof buildPostPipelines>>;

export async function buildPostPipeline(device: Device, spec: PassSpec): Promise<PostPipeline> {
  const [shader, colorFormat, layout, state] = spec;
  const pipeline = await device.createPipeline({
    label: shader.name,
    shader,
    bindGroups: [layout],
    colorFormat,
    ...state,
  });
  return { pipeline, layout, blends: state?.blend !== undefined };
}

export async function buildPostPipelines(
  device: Device,
  samples: SampleCount,
): Promise<{
  readonly ldr: Built<ReturnType<typeof ldrSpecs>>;
  readonly hdr: Built<ReturnType<typeof hdrSpecs>> | null;
}> {
  const formats = sceneFormats(device);
  // Where there are several samples, occlusion is applied within the scene's pass.
  const depth = samples > 1 ? ({ format: formats.depth, write: false, compare: 'always' } as const) : undefined;
  const [ldr, hdr] = await Promise.all([
    buildAll(device, ldrSpecs(formats.ldr, samples > 1)),
    formats.hdr && buildAll(device, hdrSpecs(formats.ldr, formats.hdr, { depth, samples })),
  ]);
  return { ldr, hdr };
}

/** A multisampled scene still needs a filter, for edges too bright to average. The search would fray its other edges. */
function ldrSpecs(
  ldr: ColorFormat,
  isMultisampled: boolean,
): Record<
  'upscale' | 'quickAntialias' | 'antialias' | 'antialiasAndUpscale' | `${'measure' | 'blur' | 'apply'}Occlusion`,
  PassSpec
> {
  return {
    upscale: [upscale, ldr, ONE_SOURCE],
    quickAntialias: [antialias.quick, ldr, ONE_SOURCE],
    antialias: [isMultisampled ? antialias.quick : antialias.sameSize, ldr, ONE_SOURCE],
    antialiasAndUpscale: [isMultisampled ? antialias.quickEnlarging : antialias.enlarging, ldr, ONE_SOURCE],
    measureOcclusion: [occlusion.measure, OCCLUSION_FORMAT, WITH_DEPTH],
    blurOcclusion: [occlusion.blur, OCCLUSION_FORMAT, ONE_SOURCE],
    applyOcclusion: [occlusion.apply, ldr, WITH_DEPTH, { blend: 'multiply' }],
  };
}

function hdrSpecs(
  ldr: ColorFormat,
  hdr: ColorFormat,
  onScene: PassState,
): Record<'applyOcclusion' | `bloom${'Extract' | 'Down' | 'Up'}` | 'toneMap' | 'toneMapWithBloom', PassSpec> {
  return {
    applyOcclusion: [occlusion.apply, hdr, WITH_DEPTH, { ...onScene, blend: 'multiply' }],
    bloomExtract: [bloom.extract, hdr, ONE_SOURCE],
    bloomDown: [bloom.down, hdr, ONE_SOURCE],
    bloomUp: [bloom.up, hdr, TWO_SOURCES],
    toneMap: [composite.plain, ldr, ONE_SOURCE],
    toneMapWithBloom: [composite.withBloom, ldr, TWO_SOURCES],
  };
}

async function buildAll<Specs extends Record<string, PassSpec>>(device: Device, specs: Specs): Promise<Built<Specs>> {
  const building = Object.entries(specs).map(async ([name, spec]) => [name, await buildPostPipeline(device, spec)]);
  return Object.fromEntries(await Promise.all(building));
}
