// Draws the sun's shadow map, one layer for each cascade.

import { shadow } from '../../../shaders/generated/scene/shadow.ts';
import {
  type BindGroup,
  type BindGroupLayout,
  type GpuBuffer,
  type PassDescriptor,
  type Pipeline,
  type Texture,
  UNIFORM_ALIGNMENT,
} from '../../gpu/device.ts';
import type { Batcher } from '../batching/batcher.ts';
import { MATERIAL_BINDINGS, vertexLayouts } from '../models/layouts.ts';
import type { Batch } from '../models/resident-models.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { TierSettings } from '../tiers.ts';
import { type Cascades, MAX_CASCADES } from '../view/cascades.ts';
import type { PipelineBuilder } from './pipeline-builder.ts';
import type { SurfaceDrawer } from './surface-drawer.ts';

const BINDINGS: BindGroupLayout = ['data-texture', 'dynamic-uniform'];
const DEPTH = { format: 'depth16unorm', write: true, compare: 'less', bias: 2, slopeBias: 1 } as const;
const MATRIX_BYTES = 64;

/** Rigid, posed, rigid and masked, posed and masked. */
export function buildShadowPipelines(builder: PipelineBuilder): Promise<Pipeline[]> {
  const shaders = [shadow.rigid, shadow.posed, shadow.rigidMasked, shadow.posedMasked];

  return Promise.all(
    shaders.map((shader, variant) =>
      builder.build({
        label: shader.name,
        shader,
        bindGroups: [BINDINGS, MATERIAL_BINDINGS],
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
  private readonly matrices = new Float32Array((MAX_CASCADES * UNIFORM_ALIGNMENT) / 4);
  private readonly buffer: GpuBuffer;
  private readonly target: PassDescriptor & { depth: { texture: Texture; layer: number } };
  private bound: { poses: Texture; group: BindGroup } | null = null;

  constructor(owner: ResourceOwner, pipelines: Pipeline[], tier: TierSettings) {
    this.owner = owner;
    this.pipelines = pipelines;
    this.map = this.createMap(tier);
    this.buffer = owner.own(owner.device.createBuffer({ label: 'cascades', usage: 'uniform', data: this.matrices }));
    this.target = { label: 'shadow', depth: { texture: this.map, layer: 0, clear: 1 } };
  }

  fit(tier: TierSettings): void {
    if (this.map.width === tier.shadowMapSize && this.map.layers === tier.cascadeEnds.length) return;

    this.owner.release(this.map);
    this.map = this.target.depth.texture = this.createMap(tier);
  }

  draw(cascades: Cascades, batches: readonly Batch[], batcher: Batcher, drawer: SurfaceDrawer, poses: Texture): void {
    const { device } = this.owner;
    const group = this.bindings(poses);

    for (let cascade = 0; cascade < cascades.count; cascade++) {
      this.matrices.set(cascades.matrices[cascade], (cascade * UNIFORM_ALIGNMENT) / 4);
    }
    device.writeBuffer(this.buffer, 0, this.matrices);

    for (let cascade = 0; cascade < cascades.count; cascade++) {
      this.target.depth.layer = cascade;
      const pass = device.beginPass(this.target);
      pass.setBindGroup(0, group, cascade * UNIFORM_ALIGNMENT);

      for (let batch = 0; batch < batches.length; batch++) {
        const { geometry, level } = batches[batch];
        const count = batcher.count(batch, cascade);

        for (let caster = 0; count > 0 && caster < level.casters.length; caster++) {
          const surface = level.casters[caster];
          const masked = surface.material.alphaMode === 'mask';

          pass.setPipeline(this.pipelines[(masked ? 2 : 0) + (geometry.poseVertices ? 1 : 0)]);
          drawer.bind(pass, geometry, surface, masked);
          drawer.draw(pass, surface, batcher.first(batch, cascade), count, cascades.planes[cascade]);
        }
      }
      pass.end();
    }
  }

  private bindings(poses: Texture): BindGroup {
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

  private createMap({ shadowMapSize, cascadeEnds }: TierSettings): Texture {
    return this.owner.own(
      this.owner.device.createTexture({
        label: 'shadow map',
        format: DEPTH.format,
        dimension: '2d-array',
        width: shadowMapSize,
        height: shadowMapSize,
        layers: cascadeEnds.length,
        renderTarget: true,
      }),
    );
  }
}
