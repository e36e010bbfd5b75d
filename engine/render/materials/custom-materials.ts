// The user's materials in one renderer, through hot reloads. Only a game that has some downloads this folder.

import type { Device, SampleCount, UserShader } from '../../gpu/device.ts';
import type { RenderCallbacks } from '../callbacks.ts';
import type { PipelineBuilder } from '../passes/pipeline-builder.ts';
import type { MaterialDrawer, SurfaceDrawer } from '../passes/surface-drawer.ts';
import { ResourceOwner } from '../resource-owner.ts';
import { type BuiltMaterial, buildMaterial } from './build-material.ts';
import { ModelFitter } from './fit-models.ts';
import { MaterialImages } from './material-images.ts';
import { type SharedMaterials, ViewMaterials } from './view-materials.ts';

export class CustomMaterials implements SharedMaterials {
  /** By name. Replaced, never changed, so that a view can tell when a material was saved. */
  built: ReadonlyMap<string | undefined, BuiltMaterial> = new Map();
  readonly fitter = new ModelFitter();
  readonly images: MaterialImages;

  readonly #owner: ResourceOwner;
  readonly #hdrSamples: SampleCount;
  readonly #callbacks: RenderCallbacks;
  readonly #stopListening: (() => void)[] = [];
  readonly #reported = new Set<string>();
  #isDisposed = false;

  constructor(device: Device, hdrSamples: SampleCount, callbacks: RenderCallbacks) {
    this.#owner = new ResourceOwner(device);
    this.#hdrSamples = hdrSamples;
    this.#callbacks = callbacks;
    this.images = new MaterialImages(this.#owner, callbacks);
  }

  async build(builder: PipelineBuilder, shaders: Readonly<Record<string, UserShader>>): Promise<void> {
    await Promise.all(Object.entries(shaders).map(([name, shader]) => builder.track(this.#add(name, shader))));
  }

  /** What it makes goes with `owner`. */
  forView(owner: ResourceOwner, drawer: SurfaceDrawer): MaterialDrawer {
    return new ViewMaterials(this, owner, drawer);
  }

  /** Says each thing once, since a frame system makes its mistake in every frame. */
  readonly report = (problem: string): void => {
    if (!this.#reported.has(problem)) this.#callbacks.onError(new Error(problem));
    this.#reported.add(problem);
  };

  dispose(): void {
    this.#isDisposed = true;
    for (const stop of this.#stopListening) stop();
    for (const { owner } of this.built.values()) owner.releaseAll();
    this.#owner.releaseAll();
  }

  async #add(name: string, shader: UserShader): Promise<void> {
    const { onChanged, onError } = this.#callbacks;
    if (shader.hook !== 'surface') {
      throw new Error(
        `The material "${name}" (${shader.name}.wgsl) defines \`${shader.hook}\`. Define \`fn surface\`.`,
      );
    }

    this.#stopListening.push(shader.onChange(() => void this.#build(name, shader).then(onChanged, onError)));
    await this.#build(name, shader);
  }

  /** The pipelines in use stay until all the new ones are built, and for good if that fails. */
  async #build(name: string, shader: UserShader): Promise<void> {
    const { variants } = shader;
    const material = await buildMaterial(this.#owner.device, this.#hdrSamples, name, shader);
    const old = this.built.get(name);
    if (this.#isDisposed || (old && shader.variants !== variants)) return material.owner.releaseAll();

    old?.owner.releaseAll();
    this.built = new Map(this.built).set(name, material);
    this.#reported.clear();
  }
}
