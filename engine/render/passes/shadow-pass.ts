// Draws the shadow map: a layer for each of the sun's cascades, one for the scenery beyond them, and then the lamps'.
// A cascade keeps the scenery's shadows between frames, and is drawn again only around what else casts.

import { shadow } from '../../../shaders/generated/scene/shadow.ts';
import { shadowErase } from '../../../shaders/generated/scene/shadow-erase.ts';
import type { Pass, PassArea, Pipeline, Shader, Texture } from '../../gpu/device.ts';
import type { Batcher } from '../batching/batcher.ts';
import type { CullingContext } from '../batching/cull-instances.ts';
import type { LampDrawing } from '../batching/lamp-casters.ts';
import type { DepthRange } from '../batching/piece-culler.ts';
import { mostProminent } from '../batching/prominence.ts';
import type { Scenery } from '../batching/scenery.ts';
import { surfaceBindGroups, vertexLayouts } from '../models/layouts.ts';
import type { Geometry, Level } from '../models/upload-geometry.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { TierSettings } from '../tiers.ts';
import { touchesPlanes } from '../view/camera-view.ts';
import { MAX_CASCADES } from '../view/cascades.ts';
import type { PipelineBuilder } from './pipeline-builder.ts';
import { ShadowLayer } from './shadow-layer.ts';
import { SHADOW_BINDINGS, ShadowViews } from './shadow-views.ts';
import type { SurfaceDrawer } from './surface-drawer.ts';

export const SHADOW_DEPTH = { format: 'depth16unorm', write: true, compare: 'less', bias: 1, slopeBias: 1 } as const;
const SPHERE_FLOATS = 4;
const NO_PLANES = new Float32Array(0);

/** Where each pair of pipelines starts, with the rigid one before the posed one; and the one that erases. */
const PIPELINE = { bothSides: 0, frontOnly: 2, masked: 4, erase: 6 } as const;

/** In the order of `PIPELINE`. */
export function buildShadowPipelines(builder: PipelineBuilder): Promise<Pipeline[]> {
  function buildPair(shaders: Shader[], masked: boolean, cullMode: 'none' | 'back'): Promise<Pipeline>[] {
    return shaders.map((shader, variant) =>
      builder.build({
        label: cullMode === 'back' ? `${shader.name} solid` : shader.name,
        shader,
        bindGroups: surfaceBindGroups(SHADOW_BINDINGS),
        vertexBuffers: vertexLayouts(masked, variant === 1),
        cullMode,
        depth: SHADOW_DEPTH,
      }),
    );
  }

  return Promise.all([
    ...buildPair([shadow.rigid, shadow.posed], false, 'none'),
    ...buildPair([shadow.rigid, shadow.posed], false, 'back'),
    ...buildPair([shadow.rigidMasked, shadow.posedMasked], true, 'none'),
    builder.build({
      label: 'shadow erase',
      shader: shadowErase,
      bindGroups: [],
      depth: { format: SHADOW_DEPTH.format, write: true, compare: 'always' },
    }),
  ]);
}

export class ShadowPass {
  /** Replaced when the tier changes its size, or lamps begin or cease to cast. */
  map: Texture;

  private readonly owner: ResourceOwner;
  private readonly pipelines: Pipeline[];
  private readonly drawer: SurfaceDrawer;
  private readonly layers = Array.from({ length: MAX_CASCADES }, (_, cascade) => new ShadowLayer(cascade));
  private readonly views: ShadowViews;
  #pieces: DepthRange = 'all';

  constructor(owner: ResourceOwner, pipelines: Pipeline[], drawer: SurfaceDrawer, tier: TierSettings) {
    this.owner = owner;
    this.pipelines = pipelines;
    this.drawer = drawer;
    this.map = this.#createMap(tier.shadowMapSize, firstLampLayer(tier));
    this.views = new ShadowViews(owner);
  }

  fit({ tier, scenery, lamps }: CullingContext): void {
    const layers = firstLampLayer(tier) + lamps.layers;
    if (this.map.width === tier.shadowMapSize && this.map.layers === layers) return;

    scenery.stale = true;
    lamps.forget();
    this.owner.release(this.map);
    this.map = this.#createMap(tier.shadowMapSize, layers);
  }

  draw(context: CullingContext, batcher: Batcher): void {
    const { cascades, poses, scenery, lamps, tier } = context;
    const { lampDrawings } = batcher;
    if (cascades.count + lampDrawings.length === 0) return;

    this.#pieces = context.nearModels ? 'depth' : 'all';

    const lampMatrices = lampDrawings.map(({ face }) => face.matrix);
    this.views.upload([...cascades.matrices, ...lampMatrices], poses.texture);

    for (const drawing of lampDrawings) this.#drawLamp(drawing, firstLampLayer(tier));
    lamps.redraws.length = 0;

    for (let cascade = 0; cascade < cascades.count; cascade++) this.#drawCascade(cascade, context, batcher);

    if (scenery.stale && cascades.count > 0) {
      const pass = this.#begin(cascades.count, cascades.matrices[cascades.count], 'all');
      this.#drawScenery(pass, scenery, 0, NO_PLANES);
      pass.end();
      scenery.stale = false;
    }
  }

  #drawLamp({ map, face, runs }: LampDrawing, firstLayer: number): void {
    const { area, matrix, planes } = face;
    const pass = this.#begin(map.layer(firstLayer), matrix, area);

    pass.setViewport(area.x, area.y, area.width, area.height);
    for (const { geometry, level, mayCull, first, end } of runs) {
      this.#drawCasters(pass, geometry, level, mayCull, first, end - first, planes);
    }
    pass.end();
  }

  #drawCascade(cascade: number, context: CullingContext, batcher: Batcher): void {
    const { cascades, models, scenery, tier } = context;
    const layer = this.layers[cascade];
    const area = layer.update(cascades, tier.shadowMapSize, scenery.stale);
    if (area === 'none') return;

    const pass = this.#begin(cascade, cascades.matrices[cascade], area);
    this.#drawScenery(pass, scenery, tier.coarserShadowLevels, layer.planes);

    for (const batch of castingBatches(cascade, context, batcher)) {
      const { geometry, level, cutout } = models.batches[batch];
      const count = batcher.count(batch, cascade);

      // A batch that cuts out may hold mirrored instances, whose faces wind the other way.
      const coarser = levelOrLast(geometry, geometry.levels.indexOf(level) + tier.coarserShadowLevels);
      this.#drawCasters(
        pass,
        geometry,
        coarser,
        !cutout,
        batcher.first(batch, cascade),
        count,
        cascades.planes[cascade],
      );
    }
    pass.end();
  }

  /** Neighbours of one model that are within `planes` share their draws. */
  #drawScenery(pass: Pass, scenery: Scenery, level: number, planes: Float32Array): void {
    const { geometries, spheres, firstPlace } = scenery;

    for (let first = 0, end = 1; first < geometries.length; first = end++) {
      const geometry = geometries[first];
      if (!touches(planes, spheres, first)) continue;

      while (geometries[end] === geometry && touches(planes, spheres, end)) end++;
      this.#drawCasters(pass, geometry, levelOrLast(geometry, level), false, firstPlace + first, end - first, planes);
    }
  }

  /** Starts a pass on an empty `area`. */
  #begin(layer: number, matrix: Float32Array, area: PassArea | 'all'): Pass {
    const depth = { texture: this.map, layer };
    const pass = this.owner.device.beginPass(
      area === 'all' ? { label: 'shadow', depth: { ...depth, clear: 1 } } : { label: 'shadow', depth, area },
    );

    if (area !== 'all') {
      pass.setPipeline(this.pipelines[PIPELINE.erase]);
      pass.draw(3);
    }
    this.views.bind(pass, matrix);
    return pass;
  }

  #drawCasters(
    pass: Pass,
    geometry: Geometry,
    level: Level,
    mayCull: boolean,
    first: number,
    count: number,
    planes: Float32Array,
  ): void {
    for (const caster of level.casters) {
      if (this.drawer.materials?.drawShadow(pass, geometry, caster, first, count, planes)) continue;

      const masked = caster.material.alphaMode === 'mask';
      const solid = mayCull && !masked ? level.solid : null;
      const pair = masked ? PIPELINE.masked : solid ? PIPELINE.frontOnly : PIPELINE.bothSides;

      pass.setPipeline(this.pipelines[pair + (geometry.poseVertices ? 1 : 0)]);
      this.drawer.bind(pass, geometry, caster, masked);
      this.drawer.draw(pass, solid ?? caster, first, count, planes, this.#pieces);
    }
  }

  #createMap(size: number, layers: number): Texture {
    return this.owner.own(
      this.owner.device.createTexture({
        label: 'shadow map',
        format: SHADOW_DEPTH.format,
        dimension: '2d-array',
        width: size,
        height: size,
        layers,
        renderTarget: true,
      }),
    );
  }
}

export function firstLampLayer({ cascadeEnds }: TierSettings): number {
  return cascadeEnds.length + 1;
}

function castingBatches(cascade: number, { models, nearModels, tier }: CullingContext, batcher: Batcher): number[] {
  const casting = [...models.batches.keys()].filter((batch) => batcher.count(batch, cascade) > 0);
  if (!nearModels) return casting;

  // A model's later batches hold its further instances.
  return mostProminent(casting, tier.shadowModels, (batch) => {
    const { geometry, level } = models.batches[batch];
    return (nearModels.prominence.get(geometry) ?? 0) / (1 + geometry.levels.indexOf(level));
  });
}

function levelOrLast({ levels }: Geometry, level: number): Level {
  return levels[Math.min(level, levels.length - 1)];
}

function touches(planes: Float32Array, spheres: readonly number[], member: number): boolean {
  const at = member * SPHERE_FLOATS;
  return touchesPlanes(planes, spheres[at], spheres[at + 1], spheres[at + 2], spheres[at + 3]);
}
