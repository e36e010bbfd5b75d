// The low tier's short shaders for the commonest surfaces. Whatever they cannot draw takes the full ones.

import { forwardLow } from '../../../shaders/generated/scene/forward-low.ts';
import type { Pipeline, Shader } from '../../gpu/device.ts';
import { FRAME_BINDINGS, surfaceBindGroups, vertexLayouts } from '../models/layouts.ts';
import type { LowKind } from '../models/surface-kind.ts';
import { sceneFormats } from '../post/scene-formats.ts';
import type { PipelineBuilder } from './pipeline-builder.ts';

/** What lights a frame: the sun and sky; lamps and contact shadows too; or also baked light, lamps' shadows and beams. */
export type Lighting = 'sunOnly' | 'withLights' | 'indoors';
export type LowPipelines = Record<Lighting, Record<LowKind, Pipeline>>;

export async function buildLowPipelines(builder: PipelineBuilder): Promise<LowPipelines> {
  function build(kind: LowKind, shader: Shader): Promise<Pipeline> {
    const blends = kind === 'blended' || kind === 'blendedUnlit';

    return builder.buildForTarget(
      {
        label: `${shader.name} ${kind}`,
        shader,
        bindGroups: surfaceBindGroups(FRAME_BINDINGS),
        vertexBuffers: vertexLayouts(kind === 'textured', kind === 'posed'),
        cullMode: 'back',
        blend: blends ? 'alpha' : undefined,
        writesDepth: !blends,
      },
      sceneFormats(builder.owner.device).ldr,
    );
  }

  async function buildAll(shaders: Partial<Record<LowKind, Shader>>): Promise<Record<LowKind, Pipeline>> {
    const builds = Object.entries(shaders).map(async ([kind, shader]) => [kind, await build(kind as LowKind, shader)]);
    return Object.fromEntries(await Promise.all(builds));
  }

  const { plain, textured, posed, unlit, plainSunOnly, texturedSunOnly } = forwardLow;
  const { plainIndoors, texturedIndoors, posedIndoors, unlitIndoors } = forwardLow;
  const [withLights, sunOnly, indoors] = await Promise.all([
    buildAll({ plain, textured, blended: plain, blendedUnlit: unlit, posed }),
    buildAll({ plain: plainSunOnly, textured: texturedSunOnly, blended: plainSunOnly }),
    buildAll({
      plain: plainIndoors,
      textured: texturedIndoors,
      blended: plainIndoors,
      blendedUnlit: unlitIndoors,
      posed: posedIndoors,
    }),
  ]);

  return { withLights, sunOnly: { ...withLights, ...sunOnly }, indoors };
}
