// The renderer: draws a render scene through a Device.

import type { UserShader } from '../gpu/device.ts';
import type { ModelLibrary } from './models/model-library.ts';
import type { RenderScene } from './scene/render-scene.ts';
import type { Tier } from './tiers.ts';

export interface RendererOptions {
  models: ModelLibrary;
  /** Default `medium`. */
  tier?: Tier;
  /** Imported `.wgsl` files that define `surface`, by the names that `ModelOptions.materials` uses. */
  materials?: Readonly<Record<string, UserShader>>;
  /** Imported `.wgsl` files that define `post`, in the order they run. */
  postPasses?: readonly UserShader[];
  /** Called with 0 to 1 while pipelines are built and models uploaded. */
  onProgress?(share: number): void;
  /** Hears of an image that would not decode or a reloaded shader that would not build. Default `console.error`. */
  onError?(error: Error): void;
}

export interface Renderer {
  /** May change between any two frames. */
  tier: Tier;
  /** The share of the screen's width and height that the scene is drawn at, from 0.25 to 1. */
  renderScale: number;
  /** Draws one whole frame, from `beginFrame` to `endFrame`, at the device's current size. */
  render(scene: RenderScene): void;
  /** Settles once every model in the library can be drawn. One with textures is left out until they are decoded. */
  modelsReady(): Promise<void>;
  /** Releases everything that the renderer made. The device and the library stay. */
  dispose(): void;
}
