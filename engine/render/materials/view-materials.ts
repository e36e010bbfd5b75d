// Draws with the user's materials in one view. Each view has its own values, since its records are its own.

import type { Pass } from '../../gpu/device.ts';
import type { Batcher } from '../batching/batcher.ts';
import type { CullingContext } from '../batching/cull-instances.ts';
import type { Geometry, Surface } from '../models/upload-geometry.ts';
import type { MaterialDrawer, SurfaceDrawer } from '../passes/surface-drawer.ts';
import type { SurfacePipelines } from '../passes/surface-pipelines.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { RenderScene } from '../scene/render-scene.ts';
import { type BuiltMaterial, shadowsOf } from './build-material.ts';
import { unknownNames } from './check-names.ts';
import type { ModelFitter } from './fit-models.ts';
import { MaterialGroup } from './material-group.ts';
import type { MaterialImages } from './material-images.ts';

const MATERIAL_GROUP = 3;

/** What all of a renderer's views share. */
export interface SharedMaterials {
  readonly built: ReadonlyMap<string | undefined, BuiltMaterial>;
  readonly fitter: ModelFitter;
  readonly images: MaterialImages;
  report(problem: string): void;
}

export class ViewMaterials implements MaterialDrawer {
  readonly #shared: SharedMaterials;
  readonly #owner: ResourceOwner;
  readonly #drawer: SurfaceDrawer;
  readonly #groups = new Map<string | undefined, MaterialGroup>();
  #built: SharedMaterials['built'] = new Map();

  constructor(shared: SharedMaterials, owner: ResourceOwner, drawer: SurfaceDrawer) {
    this.#shared = shared;
    this.#owner = owner;
    this.#drawer = drawer;
  }

  cull(scene: RenderScene, batcher: Batcher, context: CullingContext): void {
    const { instances, materialValues } = scene;
    const { built, images, report } = this.#shared;

    if (built !== this.#built) {
      this.#replaceGroups(built);
      context.scenery.stale = true;
      context.lamps.forget();
    }
    for (const problem of materialValues ? unknownNames(materialValues, built) : []) report(problem);

    batcher.records.sources = materialValues && [];
    this.#fitModels(context);
    batcher.build(instances, context);
    // Culling makes a rigid model posable when it first meets it in a pose.
    this.#fitModels(context);

    const culled = { instances, sources: batcher.records.sources ?? [], rowCount: batcher.entities?.rowCount ?? 0 };
    for (const group of this.#groups.values()) group.upload(scene, culled, images);
    images.releaseUnused();
  }

  bind(pass: Pass, { custom }: Surface): SurfacePipelines | undefined {
    const own = this.#groups.get(custom);

    if (own) pass.setBindGroup(MATERIAL_GROUP, own.group);
    return this.#built.get(custom)?.surfaces;
  }

  drawShadow(
    pass: Pass,
    geometry: Geometry,
    caster: Surface,
    first: number,
    count: number,
    planes: Float32Array,
  ): boolean {
    const material = this.#built.get(caster.custom);
    const pipeline = shadowsOf(material, caster)[geometry.poseVertices ? 1 : 0];
    if (!pipeline) return false;

    // The distant layer, which has no planes, is kept. A surface that had moved on would lie in its own old shadow.
    if (planes.length === 0 && material?.inputs?.reach && material.inputs.varies) return true;

    pass.setPipeline(pipeline);
    this.bind(pass, caster);
    this.#drawer.bind(pass, geometry, caster, true);
    this.#drawer.draw(pass, caster, first, count, planes);
    return true;
  }

  #fitModels({ models }: CullingContext): void {
    for (const model of models.byId) if (model?.entry.options.materials) this.#shared.fitter.fit(model, this.#built);
  }

  #replaceGroups(built: SharedMaterials['built']): void {
    for (const group of this.#groups.values()) group.release();
    this.#groups.clear();
    this.#built = built;

    for (const [name, material] of built) {
      if (material.inputs)
        this.#groups.set(name, new MaterialGroup(this.#owner, material, material.inputs, this.#shared.report));
    }
  }
}
