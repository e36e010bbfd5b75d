// Opens and closes the overlay. Its code, and the game's own debug views, load when it is first asked for.

import type { Session } from '../../client/session.ts';
import type { Overlay } from './overlay.ts';

function isToggle(event: KeyboardEvent): boolean {
  if (event.repeat || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return false;

  const isTyping = (event.composedPath()[0] as Partial<Element>).matches?.('textarea, input:read-write');
  return event.code === 'F3' || (event.code === 'Backquote' && !isTyping);
}

/** Settles at once, or with `debug=1` once the overlay is open. */
export async function installOverlay(session: Session): Promise<void> {
  let loading: Promise<Overlay> | undefined;

  async function load(): Promise<Overlay> {
    const [{ Overlay }, debug] = await Promise.all([import('./overlay.ts'), session.game.view.debug?.()]);
    return new Overlay(session, debug ?? {});
  }

  async function toggle(): Promise<void> {
    try {
      loading ??= load();
      (await loading).toggle();
    } catch (error) {
      loading = undefined;
      session.notify(`The overlay could not be opened: ${(error as Error).message}`);
    }
  }

  window.addEventListener('keydown', (event) => {
    if (!isToggle(event) || session.runner.sideshow) return;

    event.preventDefault();
    void toggle();
  });

  if (session.url.debug) await toggle();
}
