// Lends a running game's screen to the model viewer.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { ViewerHost } from './host.ts';

/** Games' style sheets hide their HUD by this released name. */
const SCENE_OVERRIDDEN = 'retake-sideshow';

export function hostViewer(host: EngineHost): ViewerHost {
  const { client, controller, display, matchLoop } = host;
  const { container, models, input } = client;

  return {
    game: host,
    parent: container,
    models: models.library,

    actions: host.game.view.modelUses?.map(({ label, run }) => ({
      label,
      async run(model): Promise<void> {
        await run(model, client, (edit) => controller.edit(edit));
        await display.modelsReady();
        client.redraw();
      },
    })),

    overrideScene(frame): () => void {
      const wasEnabled = input.enabled;

      matchLoop.overrideScene = frame;
      host.announceTool(true);
      input.enabled = false;
      input.unlock();
      container.classList.add(SCENE_OVERRIDDEN);

      return (): void => {
        matchLoop.overrideScene = undefined;
        container.classList.remove(SCENE_OVERRIDDEN);
        input.enabled = wasEnabled;
        host.announceTool(false);
      };
    },
  };
}
