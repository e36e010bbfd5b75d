// The renderer: draws a render scene through a Device.

import { forward } from '../../shaders/generated/scene/forward.ts';
import type { Device, UserShader } from '../gpu/device.ts';
import { createEffectsDrawer, type EffectsDrawer } from './effects/effects-drawer.ts';
import { FrameDrawer, type ScenePipelines } from './frame-drawer.ts';
import type { ModelLibrary } from './models/model-library.ts';
import { ResidentModels } from './models/resident-models.ts';
import { buildLinePipeline } from './passes/line-pass.ts';
import { buildLowPipelines } from './passes/low-pipelines.ts';
import { PipelineBuilder } from './passes/pipeline-builder.ts';
import { buildShadowPipelines } from './passes/shadow-pass.ts';
import { buildSkyPipelines } from './passes/sky-pass.ts';
import { buildSurfacePipelines } from './passes/surface-pipelines.ts';
import { createPostChain, type PostChain } from './post/post-chain.ts';
import { hdrSamples } from './post/scene-formats.ts';
import { ResourceOwner } from './resource-owner.ts';
import type { RenderScene } from './scene/render-scene.ts';
import { installed } from './sprites/quad-support.ts';
import { clampRenderScale, type Tier, tierSettings } from './tiers.ts';

export interface RendererOptions {
  models: ModelLibrary;
  /** Default `medium`. */
  tier?: Tier;
  /** Imported `.wgsl` files that define `surface`, by the names that `ModelOptions.materials` uses. */
  materials?: Readonly<Record<string, UserShader>>;
  /** Imported `.wgsl` files that define `post`, in the order they run. */
  postPasses?: readonly UserShader[];
  /** With false, no tier smooths its edges. */
  antialias?: boolean;
  /** The most that the screen is likely to have, which decides on multisampling. By default, those that it has now. */
  mostPixels?: number;
  /** Called with 0 to 1 while pipelines are built and models uploaded. */
  onProgress?(share: number): void;
  /** Hears of an image that would not decode or a reloaded shader that would not build. Default `console.error`. */
  onError?(error: Error): void;
  /** Called when a reloaded shader or newly decoded textures change the picture, so that a paused game can redraw. */
  onChanged?(): void;
}

/** @internal What the views of a split screen are drawn with. */
export interface RendererParts {
  readonly device: Device;
  readonly models: ResidentModels;
  readonly pipelines: ScenePipelines;
  readonly post: PostChain;
  readonly effects: EffectsDrawer;
  readonly drawer: FrameDrawer;
  onError(error: Error): void;
}

export interface Renderer {
  /** May change between any two frames. */
  tier: Tier;
  /** The share of the screen's width and height that the scene is drawn at, from 0.25 to 1. */
  renderScale: number;
  /** The player's, for every view: it multiplies the `brightness` of the scene's grade. */
  brightness: number;
  /** @internal */
  readonly parts: RendererParts;
  /** Draws one whole frame, from `beginFrame` to `endFrame`, at the device's current size. */
  render(scene: RenderScene): void;
  /** Settles once every model in the library can be drawn. One with textures is left out until they are decoded. */
  modelsReady(): Promise<void>;
  /** Releases everything that the renderer made. The device and the library stay. */
  dispose(): void;
}

/** Builds every pipeline of every tier, so that none is built during play, and uploads the library's models. */
export async function createRenderer(device: Device, options: RendererOptions): Promise<Renderer> {
  const { materials = {}, postPasses = [], tier = 'medium', onError = console.error, onChanged = () => {} } = options;
  const { antialias = true, mostPixels = device.screen.width * device.screen.height } = options;
  const firstTier = tierSettings(tier);
  const samples = antialias ? hdrSamples(device, mostPixels) : 1;

  const callbacks = { onError, onChanged };
  const names = Object.keys(materials);
  const custom =
    names.length > 0
      ? new (await import('./materials/custom-materials.ts')).CustomMaterials(device, samples, callbacks)
      : undefined;
  const owner = new ResourceOwner(device);
  const builder = new PipelineBuilder(owner, samples, options.onProgress);
  const models = new ResidentModels(owner, options.models, names, callbacks);
  const post = createPostChain(device, onChanged, { antialias, hdrSamples: samples });
  const effects = createEffectsDrawer(device, samples);
  const quadHost = { builder, callbacks };

  const building = Promise.all([
    buildShadowPipelines(builder),
    buildSkyPipelines(builder),
    buildLinePipeline(builder),
    buildLowPipelines(builder),
    buildSurfacePipelines(builder, forward),
    builder.track(post),
    builder.track(effects),
    builder.track(post.then((chain) => chain.setPasses(postPasses))),
    custom?.build(builder, materials),
    builder.track(models.whenLoaded()),
    installed.quads?.build(quadHost),
  ]);

  function releaseOwn(): void {
    models.dispose();
    custom?.dispose();
    owner.releaseAll();
  }

  const [shadows, sky, lines, low, surfaces, postChain, effectsDrawer] = await building.catch(
    async (error: unknown) => {
      releaseOwn();
      for (const part of await Promise.allSettled([post, effects])) {
        if (part.status === 'fulfilled') part.value.destroy();
      }
      throw error;
    },
  );

  const pipelines = { shadows, sky, lines, low, surfaces, quadHost, materials: custom };
  const drawer = new FrameDrawer(owner, models, pipelines, postChain, effectsDrawer, firstTier);

  const renderer: Renderer = {
    tier,
    renderScale: 1,
    parts: { device, models, pipelines, post: postChain, effects: effectsDrawer, drawer, onError },

    get brightness(): number {
      return postChain.resources.options.brightness;
    },

    set brightness(brightness: number) {
      postChain.resources.options.brightness = brightness;
    },

    render(scene: RenderScene): void {
      // A fault in the scene throws here, before the device has a frame open.
      const blendOrder = drawer.prepare(scene, tierSettings(renderer.tier), device.screen);

      device.beginFrame();
      drawer.draw(scene, blendOrder, clampRenderScale(renderer.renderScale), device);
      device.endFrame();
    },

    modelsReady: () => models.whenLoaded().then(() => custom?.images.whenLoaded()),

    dispose(): void {
      releaseOwn();
      postChain.destroy();
      effectsDrawer.destroy();
    },
  };
  return renderer;
}
