// Draws the surfaces that the camera sees.

import type { Pass } from '../../gpu/device.ts';
import { type Batcher, CAMERA } from '../batching/batcher.ts';
import type { BlendOrder } from '../batching/blend-order.ts';
import type { Portion } from '../batching/piece-culler.ts';
import type { Batch } from '../models/resident-models.ts';
import { readsMaps, SURFACE_KINDS } from '../models/surface-kind.ts';
import type { CameraView } from '../view/camera-view.ts';
import type { SurfaceDrawer } from './surface-drawer.ts';
import type { SurfacePipelines } from './surface-pipelines.ts';

export class ForwardPass {
  private readonly pipelines: SurfacePipelines;
  private readonly drawer: SurfaceDrawer;
  private readonly view: CameraView;

  constructor(pipelines: SurfacePipelines, drawer: SurfaceDrawer, view: CameraView) {
    this.pipelines = pipelines;
    this.drawer = drawer;
    this.view = view;
  }

  /** Cheap kinds go first, so that their depth spares the dear ones some pixels. */
  drawSolid(pass: Pass, batches: readonly Batch[], batcher: Batcher, hdr: boolean, portion: Portion): void {
    for (let order = 0; SURFACE_KINDS[order] !== 'blend'; order++) {
      const kind = SURFACE_KINDS[order];

      for (let batch = 0; batch < batches.length; batch++) {
        const { geometry, level, cutout } = batches[batch];
        const count = batcher.count(batch, CAMERA);

        for (let number = 0; count > 0 && number < level.surfaces.length; number++) {
          const surface = level.surfaces[number];
          if (surface.kind === 'blend' || (cutout ? 'cutout' : surface.kind) !== kind) continue;
          if (portion === 'far' && !surface.pieces) continue;

          pass.setPipeline(this.pipelines.get(surface.custom, kind, geometry.poseVertices !== null, hdr));
          this.drawer.bind(pass, geometry, surface, readsMaps(kind));
          this.drawer.draw(pass, surface, batcher.first(batch, CAMERA), count, this.view.planes, portion);
        }
      }
    }
  }

  drawBlended(pass: Pass, order: BlendOrder, hdr: boolean): void {
    for (let place = 0, end = 1; place < order.count; place = end++) {
      const { geometry, surface } = order.at(place);
      while (end < order.count && order.at(end).surface === surface) end++;

      pass.setPipeline(this.pipelines.get(surface.custom, 'blend', geometry.poseVertices !== null, hdr));
      this.drawer.bind(pass, geometry, surface, true);
      this.drawer.draw(pass, surface, order.firstRecord + place, end - place, this.view.planes);
    }
  }
}
