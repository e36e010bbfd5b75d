// The `retake-engine/client` entry: a game in a page.

export { Mixer } from './audio/mixer.ts';
export type { Sound, SoundLayer } from './audio/sound.ts';
export { type Client, defineView, type Game, type ModelUse, type ViewDefinition } from './client.ts';
export type { ConsoleHandle } from './console-handle.ts';
export type { DebugView, Pen, Wireframe } from './debug-view.ts';
export type { Quality } from './display.ts';
export { type FollowCameraOptions, followCamera } from './follow-camera.ts';
export { extraction, render } from './frame-systems.ts';
export { type Control, whyUnbindable } from './input/controls.ts';
export type { Input } from './input/input.ts';
export { loadControlLabels } from './input/labels.ts';
export { type Bindings, type InputSettings, MOVE_BINDINGS, rebind } from './input/settings.ts';
export type { ModelCatalog } from './model-catalog.ts';
export { element } from './shell/element.ts';
export { copyDiagnosticsButton, safeModeLink } from './shell/trouble.ts';
export { type ClientOptions, startClient } from './start-client.ts';
export {
  defineFrameSystem,
  defineViewState,
  type FrameContext,
  type FrameSystem,
  type Page,
  type ViewState,
} from './view.ts';
