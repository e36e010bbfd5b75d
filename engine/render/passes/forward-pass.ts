// Draws the surfaces that the camera sees.

import type { Pass, Pipeline } from '../../gpu/device.ts';
import { type Batcher, CAMERA } from '../batching/batcher.ts';
import type { BlendOrder } from '../batching/blend-order.ts';
import type { Portion } from '../batching/piece-culler.ts';
import type { Batch } from '../models/resident-models.ts';
import { type LowKind, readsMaps, SURFACE_KINDS, type SurfaceKind } from '../models/surface-kind.ts';
import type { Surface } from '../models/upload-geometry.ts';
import type { TierSettings } from '../tiers.ts';
import type { CameraView } from '../view/camera-view.ts';
import type { LowPipelines } from './low-pipelines.ts';
import type { SurfaceDrawer } from './surface-drawer.ts';
import type { SurfacePipelines } from './surface-pipelines.ts';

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
  prepare(tier: TierSettings, hdr: boolean, lightCount: number): void {
    const isLow = !hdr && tier.cascadeEnds.length === 1 && !tier.wideShadowFilter;

    this.#hdr = hdr;
    this.#low = isLow ? this.#lowPipelines[lightCount > 0 ? 'withLamps' : 'sunOnly'] : undefined;
  }

  /** Cheap kinds go first, so that their depth spares the dear ones some pixels. */
  drawSolid(pass: Pass, batches: readonly Batch[], batcher: Batcher, portion: Portion): void {
    for (let order = 0; SURFACE_KINDS[order] !== 'blend'; order++) {
      const kind = SURFACE_KINDS[order];

      for (let batch = 0; batch < batches.length; batch++) {
        const { level, cutout } = batches[batch];
        const count = batcher.count(batch, CAMERA);

        for (let number = 0; count > 0 && number < level.surfaces.length; number++) {
          const surface = level.surfaces[number];
          if (surface.kind === 'blend' || (cutout ? 'cutout' : surface.kind) !== kind) continue;
          if (portion === 'far' && !surface.pieces) continue;

          this.#bind(pass, batches[batch], surface, kind);
          this.#drawer.draw(pass, surface, batcher.first(batch, CAMERA), count, this.#view.planes, portion);
        }
      }
    }
  }

  drawBlended(pass: Pass, order: BlendOrder): void {
    for (let place = 0, end = 1; place < order.count; place = end++) {
      const { batch, surface } = order.at(place);
      while (end < order.count && order.at(end).surface === surface && order.at(end).batch === batch) end++;

      this.#bind(pass, batch, surface, 'blend');
      this.#drawer.draw(pass, surface, order.firstRecord + place, end - place, this.#view.planes);
    }
  }

  #bind(pass: Pass, { geometry, cutout }: Batch, surface: Surface, kind: SurfaceKind): void {
    const low = surface.lowKind && !cutout ? this.#low?.[surface.lowKind] : undefined;

    pass.setPipeline(low ?? this.#pipelines.get(surface.custom, kind, geometry.poseVertices !== null, this.#hdr));
    this.#drawer.bind(pass, geometry, surface, low ? surface.lowKind === 'textured' : readsMaps(kind));
  }
}
