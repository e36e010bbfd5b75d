// The low tier's short shaders for the commonest surfaces. Whatever they cannot draw takes the full ones.

import { forwardLow } from '../../../shaders/generated/scene/forward-low.ts';
import type { Pipeline, Shader } from '../../gpu/device.ts';
import { FRAME_BINDINGS, surfaceBindGroups, vertexLayouts } from '../models/layouts.ts';
import type { LowKind } from '../models/surface-kind.ts';
import { sceneFormats } from '../post/scene-formats.ts';
import type { PipelineBuilder } from './pipeline-builder.ts';

/** For a frame with point or spot lights in view, and for one without. */
export type LowPipelines = Record<'withLights' | 'sunOnly', Record<LowKind, Pipeline>>;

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

  const [plain, textured, blended, blendedUnlit, posed, sunPlain, sunTextured, sunBlended] = await Promise.all([
    build('plain', forwardLow.plain),
    build('textured', forwardLow.textured),
    build('blended', forwardLow.plain),
    build('blendedUnlit', forwardLow.unlit),
    build('posed', forwardLow.posed),
    build('plain', forwardLow.plainSunOnly),
    build('textured', forwardLow.texturedSunOnly),
    build('blended', forwardLow.plainSunOnly),
  ]);

  return {
    withLights: { plain, textured, blended, blendedUnlit, posed },
    sunOnly: { plain: sunPlain, textured: sunTextured, blended: sunBlended, blendedUnlit, posed },
  };
}
