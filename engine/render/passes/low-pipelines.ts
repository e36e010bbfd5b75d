// The low tier's short shaders for the commonest surfaces. Whatever they cannot draw takes the full ones.

import { forwardLow } from '../../../shaders/generated/scene/forward-low.ts';
import type { Pipeline, Shader } from '../../gpu/device.ts';
import { FRAME_BINDINGS, MATERIAL_BINDINGS, vertexLayouts } from '../models/layouts.ts';
import type { LowKind } from '../models/surface-kind.ts';
import { sceneFormats } from '../post/scene-formats.ts';
import type { PipelineBuilder } from './pipeline-builder.ts';

/** For a frame with point or spot lights in view, and for one without. */
export type LowPipelines = Record<'withLamps' | 'sunOnly', Record<LowKind, Pipeline>>;

export async function buildLowPipelines(builder: PipelineBuilder): Promise<LowPipelines> {
  function build(kind: LowKind, shader: Shader): Promise<Pipeline> {
    return builder.buildForTarget(
      {
        label: `${shader.name} ${kind}`,
        shader,
        bindGroups: [FRAME_BINDINGS, MATERIAL_BINDINGS],
        vertexBuffers: vertexLayouts(kind === 'textured', kind === 'posed'),
        cullMode: 'back',
        blend: kind === 'veil' ? 'alpha' : undefined,
        writesDepth: kind !== 'veil',
      },
      sceneFormats(builder.owner.device).ldr,
    );
  }

  const [plain, textured, veil, posed, sunPlain, sunTextured, sunVeil] = await Promise.all([
    build('plain', forwardLow.plain),
    build('textured', forwardLow.textured),
    build('veil', forwardLow.plain),
    build('posed', forwardLow.posed),
    build('plain', forwardLow.plainSunOnly),
    build('textured', forwardLow.texturedSunOnly),
    build('veil', forwardLow.plainSunOnly),
  ]);

  return {
    withLamps: { plain, textured, veil, posed },
    sunOnly: { plain: sunPlain, textured: sunTextured, veil: sunVeil, posed },
  };
}
