// What the model viewer needs from the page that it opens in.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { ModelData } from '../../model/model-data.ts';
import type { ModelLibrary } from '../../render/models/model-library.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';

/** A button that a game adds to the viewer, such as "Put in world". */
export interface ViewerAction {
  label: string;
  /** The viewer closes afterwards. If this throws, it stays open and shows the message. */
  run(model: ModelData): void | Promise<void>;
}

export interface ViewerHost {
  parent: HTMLElement;
  models: ModelLibrary;
  /** Until the returned function is called, each frame draws the scene that `frame` gives instead of the game's. */
  overrideScene(frame: (frameSeconds: number) => RenderScene): () => void;
  actions?: readonly ViewerAction[];
  /** The running game, in which a model can be played as a level. */
  game?: EngineHost;
}
