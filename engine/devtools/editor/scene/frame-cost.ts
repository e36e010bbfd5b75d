// Counts what the low tier would draw of a level from a camera, by running the renderer's own culling on its boxes.

import type { Pass } from '../../../gpu/device.ts';
import { groupBy } from '../../../level/group-by.ts';
import { Vec3 } from '../../../math/vector.ts';
import { countTriangles } from '../../../model/detail-levels.ts';
import type { ModelData } from '../../../model/model-data.ts';
import { type DepthRange, PieceCuller } from '../../../render/batching/piece-culler.ts';
import { CULLED, FIRST_SEEN_BAND, levelAt, SphereCuller } from '../../../render/batching/sphere-culler.ts';
import type { Environment } from '../../../render/scene/environment.ts';
import type { Camera } from '../../../render/scene/render-scene.ts';
import { tierSettings } from '../../../render/tiers.ts';
import { CameraView } from '../../../render/view/camera-view.ts';
import { Cascades } from '../../../render/view/cascades.ts';
import type { DrawCount } from '../../profile/draw-tally.ts';
import type { Figure } from './figure.ts';
import { countDraws, type MergedSurface, mergeScenery } from './scenery-pieces.ts';

const TIER = tierSettings('low');
const ASPECT = 16 / 9;
/** The sky, and erasing a part of the shadow map. */
const FIXED_DRAWS = 2;
const UNMOVED = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export class FrameCost {
  private readonly scenery: readonly MergedSurface[];
  private readonly instances: ReadonlyMap<ModelData, readonly Figure[]>;
  private readonly sun: Environment['sun'];
  private readonly culling = { view: new CameraView(), cascades: new Cascades(), tier: TIER };
  private readonly pieces = new PieceCuller();
  private readonly spheres = new SphereCuller();

  /** All figures have a model. Those of `merged` are drawn as one, and the rest as instances. */
  constructor(merged: readonly Figure[], apart: readonly Figure[], sun: Environment['sun']) {
    this.scenery = mergeScenery(merged);
    this.instances = groupBy(apart, ({ model }) => model as ModelData);
    this.sun = sun;
  }

  /** Of a frame in which the shadows near the camera are all drawn again, as they are when it walks or turns. */
  from(camera: Camera): DrawCount {
    const { view, cascades } = this.culling;
    const count = { draws: FIXED_DRAWS, triangles: 0 };

    view.update(camera, ASPECT);
    cascades.update(view, this.sun, TIER);

    for (const surface of this.scenery) {
      const ranges: DepthRange[] = surface.isBlended ? ['all'] : ['near', 'far'];

      for (const range of ranges) this.addPieces(count, surface, view.planes, range);
      if (!surface.isBlended && cascades.count > 0) this.addPieces(count, surface, cascades.planes[0], 'all');
    }
    for (const [model, figures] of this.instances) this.addInstances(count, model, figures);
    return count;
  }

  private addPieces(
    count: DrawCount,
    { pieces, indexCount }: MergedSurface,
    planes: Float32Array,
    range: DepthRange,
  ): void {
    const drawIndexed = (indices: number): void => {
      count.draws++;
      count.triangles += indices / 3;
    };

    this.pieces.setPlanes(planes, UNMOVED);
    this.pieces.draw({ drawIndexed } as Pass, pieces, indexCount, range);
  }

  private addInstances(count: DrawCount, model: ModelData, figures: readonly Figure[]): void {
    const spheres = this.spheres;
    const triangles = model.levels.map(({ parts }) => countTriangles(model, parts));
    const seenLevels = new Set<number>();
    const castingLevels = new Set<number>();

    spheres.begin(figures.length);
    for (const { frames } of figures) spheres.add(...frames[0].center, Vec3.length(frames[0].size) / 2, 0);
    spheres.cull(this.culling);

    for (let index = 0; index < figures.length; index++) {
      const band = spheres.bands[index];
      if (band === CULLED) continue;

      const level = levelAt(model.levels, spheres.radiusOf(index) * spheres.detail, spheres.distances[index]);
      if (band >= FIRST_SEEN_BAND) {
        seenLevels.add(level);
        count.triangles += triangles[level];
      }
      if (band === FIRST_SEEN_BAND || band === FIRST_SEEN_BAND - 1) {
        castingLevels.add(level);
        count.triangles += triangles[Math.min(level + TIER.coarserShadowLevels, triangles.length - 1)];
      }
    }
    count.draws += seenLevels.size * countDraws(model) + castingLevels.size;
  }
}
