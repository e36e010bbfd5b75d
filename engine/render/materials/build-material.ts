// The pipelines of one of the user's materials: those that the camera draws with, and those that cast its shadow.

import type {
  BindGroupLayout,
  Device,
  MaterialInputs,
  Pipeline,
  SampleCount,
  Shader,
  UserShader,
} from '../../gpu/device.ts';
import { surfaceBindGroups, vertexLayouts } from '../models/layouts.ts';
import { readsMaps, SURFACE_KINDS } from '../models/surface-kind.ts';
import type { Surface } from '../models/upload-geometry.ts';
import { PipelineBuilder } from '../passes/pipeline-builder.ts';
import { SHADOW_DEPTH } from '../passes/shadow-pass.ts';
import { SHADOW_BINDINGS } from '../passes/shadow-views.ts';
import { buildSurfacePipelines, type SurfacePipelines } from '../passes/surface-pipelines.ts';
import { ResourceOwner } from '../resource-owner.ts';

export interface BuiltMaterial {
  readonly name: string;
  readonly owner: ResourceOwner;
  /** Undefined for a material that has only `surface`. It leaves shadows alone, and has no group of its own. */
  readonly inputs: MaterialInputs | undefined;
  /** The values, the instances' values, and each texture with its sampler: `shaders/scene/material-values.wgsl`. */
  readonly layout: BindGroupLayout;
  readonly surfaces: SurfacePipelines;
  /** Rigid, then posed. Each list is empty if the material has no use for it. */
  readonly movedShadows: readonly Pipeline[];
  readonly cutShadows: readonly Pipeline[];
}

export async function buildMaterial(
  device: Device,
  hdrSamples: SampleCount,
  name: string,
  shader: UserShader,
): Promise<BuiltMaterial> {
  const { variants, inputs } = shader;
  const owner = new ResourceOwner(device);
  const builder = new PipelineBuilder(owner, hdrSamples);
  const textures = inputs?.textures.flatMap((): BindGroupLayout => ['texture', 'sampler']) ?? [];
  const layout: BindGroupLayout = ['uniform', 'data-texture', ...textures];

  // A vertex function may turn a face over, so both sides cast.
  function buildShadows(...pair: (Shader | undefined)[]): Promise<Pipeline[]> {
    const builds = pair.map(
      (variant, posed) =>
        variant &&
        builder.build({
          label: `${variant.name} shadow`,
          shader: variant,
          bindGroups: [...surfaceBindGroups(SHADOW_BINDINGS), layout],
          vertexBuffers: vertexLayouts(true, posed === 1),
          depth: SHADOW_DEPTH,
        }),
    );
    return Promise.all(builds.filter((build) => build !== undefined));
  }

  try {
    const [surfaces, movedShadows, cutShadows] = await Promise.all([
      buildSurfacePipelines(builder, variants, SURFACE_KINDS.filter(readsMaps), inputs ? [layout] : []),
      buildShadows(variants.rigidShadow, variants.posedShadow),
      buildShadows(variants.rigidCutShadow, variants.posedCutShadow),
    ]);
    return { name, owner, inputs, layout, surfaces, movedShadows, cutShadows };
  } catch (error) {
    owner.releaseAll();
    throw error;
  }
}

/** What casts this surface's shadow: rigid, then posed. Empty where the engine's own pipelines do. */
export function shadowsOf(built: BuiltMaterial | undefined, { material: { alphaMode } }: Surface): readonly Pipeline[] {
  if (!built?.inputs || alphaMode === 'blend') return [];
  return alphaMode === 'mask' || built.inputs.discards ? built.cutShadows : built.movedShadows;
}
