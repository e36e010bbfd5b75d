// Opens and closes the workbench. Its code, and the game's own debug views, load when it is first asked for.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { WorkbenchLayout } from './layout.ts';

function isToggle(event: KeyboardEvent): boolean {
  if (event.repeat || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return false;

  const isTyping = (event.composedPath()[0] as Partial<Element>).matches?.('textarea, input:read-write');
  return event.code === 'F3' || (event.code === 'Backquote' && !isTyping);
}

/** Settles at once, or with `debug=1` once the workbench is open. */
export async function installWorkbench(host: EngineHost): Promise<void> {
  let loading: Promise<WorkbenchLayout> | undefined;

  async function load(): Promise<WorkbenchLayout> {
    const [{ WorkbenchLayout }, debug] = await Promise.all([import('./layout.ts'), host.game.view.debug?.()]);
    return new WorkbenchLayout(host, debug ?? {});
  }

  async function toggle(): Promise<void> {
    try {
      loading ??= load();
      (await loading).toggle();
    } catch (error) {
      loading = undefined;
      host.client.notify(`The workbench could not be opened: ${(error as Error).message}`);
    }
  }

  window.addEventListener('keydown', (event) => {
    if (!isToggle(event) || host.matchLoop.overrideScene) return;

    event.preventDefault();
    void toggle();
  });

  if (host.client.url.debug) await toggle();
}
