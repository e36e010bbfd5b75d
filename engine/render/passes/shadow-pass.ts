// Draws the sun's shadow map: one layer for each cascade, and one for the scenery beyond them.

import { shadow } from '../../../shaders/generated/scene/shadow.ts';
import {
  type BindGroup,
  type BindGroupLayout,
  type GpuBuffer,
  type Pass,
  type Pipeline,
  type Texture,
  UNIFORM_ALIGNMENT,
} from '../../gpu/device.ts';
import type { Batcher } from '../batching/batcher.ts';
import type { CullingContext } from '../batching/cull-instances.ts';
import type { Scenery } from '../batching/scenery.ts';
import { surfaceBindGroups, vertexLayouts } from '../models/layouts.ts';
import type { Geometry, Level } from '../models/upload-geometry.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { TierSettings } from '../tiers.ts';
import { MAX_LAYERS } from '../view/cascades.ts';
import type { PipelineBuilder } from './pipeline-builder.ts';
import type { SurfaceDrawer } from './surface-drawer.ts';

const BINDINGS: BindGroupLayout = ['data-texture', 'dynamic-uniform'];
const DEPTH = { format: 'depth16unorm', write: true, compare: 'less', bias: 1, slopeBias: 1 } as const;
const MATRIX_BYTES = 64;
const NO_PLANES = new Float32Array(0);

/** Rigid, posed, rigid and masked, posed and masked. */
export function buildShadowPipelines(builder: PipelineBuilder): Promise<Pipeline[]> {
  const shaders = [shadow.rigid, shadow.posed, shadow.rigidMasked, shadow.posedMasked];

  return Promise.all(
    shaders.map((shader, variant) =>
      builder.build({
        label: shader.name,
        shader,
        bindGroups: surfaceBindGroups(BINDINGS),
        vertexBuffers: vertexLayouts(variant >= 2, variant % 2 === 1),
        depth: DEPTH,
      }),
    ),
  );
}

export class ShadowPass {
  /** Replaced when the tier changes its size. */
  map: Texture;

  private readonly owner: ResourceOwner;
  private readonly pipelines: Pipeline[];
  private readonly drawer: SurfaceDrawer;
  private readonly matrices = new Float32Array((MAX_LAYERS * UNIFORM_ALIGNMENT) / 4);
  private readonly buffer: GpuBuffer;
  private bound: { poses: Texture; group: BindGroup } | null = null;

  constructor(owner: ResourceOwner, pipelines: Pipeline[], drawer: SurfaceDrawer, tier: TierSettings) {
    this.owner = owner;
    this.pipelines = pipelines;
    this.drawer = drawer;
    this.map = this.#createMap(tier);
    this.buffer = owner.own(
      owner.device.createBuffer({ label: 'cascades', usage: 'uniform', size: this.matrices.byteLength }),
    );
  }

  fit(tier: TierSettings, scenery: Scenery): void {
    if (this.map.width === tier.shadowMapSize && this.map.layers === tier.cascadeEnds.length + 1) return;

    scenery.stale = true;
    this.owner.release(this.map);
    this.map = this.#createMap(tier);
  }

  draw({ cascades, models, scenery, tier }: CullingContext, batcher: Batcher): void {
    if (cascades.count === 0) return;

    for (let layer = 0; layer <= cascades.count; layer++) {
      this.matrices.set(cascades.matrices[layer], (layer * UNIFORM_ALIGNMENT) / 4);
    }
    this.owner.device.writeBuffer(this.buffer, 0, this.matrices);

    for (let cascade = 0; cascade < cascades.count; cascade++) {
      const pass = this.#begin(cascade, models.poses.texture);

      for (let batch = 0; batch < models.batches.length; batch++) {
        const { geometry, level } = models.batches[batch];
        const count = batcher.count(batch, cascade);
        if (count === 0) continue;

        const { levels } = geometry;
        const coarser = levels[Math.min(levels.indexOf(level) + tier.coarserShadowLevels, levels.length - 1)];
        this.#drawCasters(pass, geometry, coarser, batcher.first(batch, cascade), count, cascades.planes[cascade]);
      }
      pass.end();
    }

    if (scenery.stale) this.#drawScenery(this.#begin(cascades.count, models.poses.texture), scenery);
  }

  #drawScenery(pass: Pass, scenery: Scenery): void {
    const { geometries, firstRecord } = scenery;

    for (let first = 0, end = 1; first < geometries.length; first = end++) {
      const geometry = geometries[first];
      while (geometries[end] === geometry) end++;
      this.#drawCasters(pass, geometry, geometry.levels[0], firstRecord + first, end - first, NO_PLANES);
    }
    pass.end();
    scenery.stale = false;
  }

  #begin(layer: number, poses: Texture): Pass {
    const group = this.#bindings(poses);
    const pass = this.owner.device.beginPass({ label: 'shadow', depth: { texture: this.map, layer, clear: 1 } });

    pass.setBindGroup(0, group, layer * UNIFORM_ALIGNMENT);
    return pass;
  }

  #drawCasters(pass: Pass, geometry: Geometry, level: Level, first: number, count: number, planes: Float32Array): void {
    for (const surface of level.casters) {
      const masked = surface.material.alphaMode === 'mask';

      pass.setPipeline(this.pipelines[(masked ? 2 : 0) + (geometry.poseVertices ? 1 : 0)]);
      this.drawer.bind(pass, geometry, surface, masked);
      this.drawer.draw(pass, surface, first, count, planes);
    }
  }

  #bindings(poses: Texture): BindGroup {
    if (this.bound?.poses !== poses) {
      const { owner } = this;
      const resources = [poses, { buffer: this.buffer, size: MATRIX_BYTES }];

      owner.release(this.bound?.group);
      this.bound = {
        poses,
        group: owner.own(owner.device.createBindGroup({ label: 'shadow', layout: BINDINGS, resources })),
      };
    }
    return this.bound.group;
  }

  #createMap({ shadowMapSize, cascadeEnds }: TierSettings): Texture {
    return this.owner.own(
      this.owner.device.createTexture({
        label: 'shadow map',
        format: DEPTH.format,
        dimension: '2d-array',
        width: shadowMapSize,
        height: shadowMapSize,
        layers: cascadeEnds.length + 1,
        renderTarget: true,
      }),
    );
  }
}
