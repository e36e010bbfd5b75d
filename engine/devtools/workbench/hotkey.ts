// Opens and closes the workbench and the level editor. Their code, and the game's own debug views, load at first use.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { WorkbenchLayout } from './layout.ts';

function isToggle(event: KeyboardEvent): boolean {
  const isTyping = (event.composedPath()[0] as Partial<Element>).matches?.('textarea, input:read-write');
  return event.code === 'F3' || (event.code === 'Backquote' && !isTyping);
}

/** Settles at once, or with `debug=1` or `edit=1` once that tool is open. */
export async function installWorkbench(host: EngineHost): Promise<void> {
  let loading: Promise<WorkbenchLayout> | undefined;

  async function load(): Promise<WorkbenchLayout> {
    const [{ WorkbenchLayout }, debug] = await Promise.all([import('./layout.ts'), host.game.view.debug?.()]);
    return new WorkbenchLayout(host, debug ?? {}, edit);
  }

  function edit(fromStart?: boolean): Promise<void> {
    return import('../editor/switch-editor.ts').then(
      ({ switchEditor }) => switchEditor(host, fromStart),
      (error) => host.client.notify(`The editor could not be opened: ${error.message}`),
    );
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
    if (event.repeat || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;

    if (event.code === 'F4') void edit(event.shiftKey);
    else if (isToggle(event) && !host.matchLoop.overrideScene) void toggle();
    else return;
    event.preventDefault();
  });

  if (host.client.url.debug) await toggle();
  if (host.client.url.edit) await edit();
}
