// Draws the surfaces that the camera sees.

import type { Pass, Pipeline } from '../../gpu/device.ts';
import { type Batcher, CAMERA } from '../batching/batcher.ts';
import type { BlendOrder } from '../batching/blend-order.ts';
import type { DepthRange } from '../batching/piece-culler.ts';
import type { Batch } from '../models/resident-models.ts';
import { type LowKind, readsMaps, SURFACE_KINDS, type SurfaceKind } from '../models/surface-kind.ts';
import type { Surface } from '../models/upload-geometry.ts';
import type { TierSettings } from '../tiers.ts';
import type { CameraView } from '../view/camera-view.ts';
import type { Lighting, LowPipelines } from './low-pipelines.ts';
import { forTarget } from './pipeline-builder.ts';
import type { SurfaceDrawer } from './surface-drawer.ts';
import type { SurfacePipelines } from './surface-pipelines.ts';

const SOLID_KINDS = SURFACE_KINDS.filter((kind) => kind !== 'blend');

export class ForwardPass {
  readonly #pipelines: SurfacePipelines;
  readonly #lowPipelines: LowPipelines;
  readonly #drawer: SurfaceDrawer;
  readonly #view: CameraView;
  #hdr = false;
  #low: Record<LowKind, Pipeline> | undefined;

  constructor(pipelines: SurfacePipelines, lowPipelines: LowPipelines, drawer: SurfaceDrawer, view: CameraView) {
    this.#pipelines = pipelines;
    this.#lowPipelines = lowPipelines;
    this.#drawer = drawer;
    this.#view = view;
  }

  /** Chooses the frame's shaders. */
  prepare(tier: TierSettings, hdr: boolean, lighting: Lighting): void {
    const isLow = !hdr && tier.cascadeEnds.length === 1 && !tier.wideShadowFilter;

    this.#hdr = hdr;
    this.#low = isLow ? this.#lowPipelines[lighting] : undefined;
  }

  /** Cheap kinds go first, so that their depth saves the costly ones some pixels. */
  drawSolid(pass: Pass, batches: readonly Batch[], batcher: Batcher, depthRange: DepthRange): void {
    for (const kind of SOLID_KINDS) {
      for (let batch = 0; batch < batches.length; batch++) {
        const { level, cutout } = batches[batch];
        const count = batcher.count(batch, CAMERA);
        if (count === 0) continue;

        for (const surface of level.surfaces) {
          if (surface.kind === 'blend' || (cutout ? 'cutout' : surface.kind) !== kind) continue;
          if (depthRange === 'far' && !surface.pieces) continue;

          this.#bind(pass, batches[batch], surface, kind);
          this.#drawer.draw(pass, surface, batcher.first(batch, CAMERA), count, this.#view.planes, depthRange);
        }
      }
    }
  }

  drawBlended(pass: Pass, { items, firstPlace }: BlendOrder): void {
    for (let start = 0, end = 1; start < items.length; start = end++) {
      const { batch, surface } = items[start];
      while (items[end]?.surface === surface && items[end].batch === batch) end++;

      this.#bind(pass, batch, surface, 'blend');
      this.#drawer.draw(pass, surface, firstPlace + start, end - start, this.#view.planes);
    }
  }

  #bind(pass: Pass, { geometry, cutout }: Batch, surface: Surface, kind: SurfaceKind): void {
    const low = surface.lowKind && !cutout ? this.#low?.[surface.lowKind] : undefined;
    const pipelines = this.#drawer.materials?.bind(pass, surface) ?? this.#pipelines;

    pass.setPipeline(low ?? forTarget(pipelines[kind][geometry.poseVertices ? 1 : 0], this.#hdr));
    this.#drawer.bind(pass, geometry, surface, low ? surface.lowKind === 'textured' : readsMaps(kind));
  }
}
