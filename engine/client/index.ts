// The `retake-engine/client` entry: a game in a page.

export { type Client, defineView, type Game, type ModelUse } from './client.ts';
export type { ConsoleHandle } from './console-handle.ts';
export type { DebugView, Pen, Wireframe } from './debug-view.ts';
export type { Quality } from './display.ts';
export { type FollowCameraOptions, followCamera } from './follow-camera.ts';
export { extraction, render } from './frame-systems.ts';
export { whyUnbindable } from './input/controls.ts';
export { loadControlLabels } from './input/labels.ts';
export { type InputSettings, MOVE_BINDINGS, rebind } from './input/settings.ts';
export type { ModelCatalog } from './model-catalog.ts';
export { element } from './shell/element.ts';
export { copyDiagnosticsButton, safeModeLink } from './shell/trouble.ts';
export { startClient } from './start-client.ts';
export { defineFrameSystem, defineViewState, type FrameContext, type Page } from './view.ts';
