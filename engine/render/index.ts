// The `retake-engine/render` entry: the scene that a frame shows, and the renderer that draws it.

export { type ModelId, ModelLibrary, type ModelOptions } from './models/model-library.ts';
export type { Renderer, RendererOptions } from './renderer.ts';
export { duskEnvironment, type Environment } from './scene/environment.ts';
export { type Camera, RenderScene } from './scene/render-scene.ts';
export type { Tier } from './tiers.ts';
