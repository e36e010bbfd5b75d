// Lends a running game's screen to the model viewer.

import type { Session } from '../../client/session.ts';
import type { ViewerHost } from './host.ts';

export function hostViewer(session: Session): ViewerHost {
  const { container, models, input, listeners, game } = session;

  return {
    parent: container,
    models: models.library,

    actions: game.view.modelUses?.map(({ label, run }) => ({
      label,
      async run(model): Promise<void> {
        await run(model, session, (change) => session.editor.edit(change));
        await session.display.modelsReady();
        session.redraw();
      },
    })),

    takeOver(frame): () => void {
      const wasPaused = session.paused;
      const wasEnabled = input.enabled;

      session.runner.sideshow = frame;
      listeners.emit('tool', true);
      input.enabled = false;
      input.unlock();
      container.classList.add('retake-sideshow');
      session.loop.resume();

      return (): void => {
        session.runner.sideshow = undefined;
        container.classList.remove('retake-sideshow');
        input.enabled = wasEnabled;
        if (wasPaused) session.loop.pause();
        listeners.emit('tool', false);
      };
    },
  };
}
