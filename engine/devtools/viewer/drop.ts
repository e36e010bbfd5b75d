// Takes the files or folders that are dropped on the page to the model viewer. Its code loads on the first drop.

import type { ModelFile } from '../../model/sources/file-set-source.ts';
import { droppedFiles } from '../files/dropped-files.ts';
import type { ViewerHost } from './host.ts';

/** Sees each drop before the viewer does, and says whether it has taken it. */
export type DropTaker = (files: readonly ModelFile[], closeViewer: () => void) => Promise<boolean>;

/** Returns a function that stops listening. */
export function installModelDrop(host: ViewerHost, take?: DropTaker): () => void {
  const listening = new AbortController();
  let viewer: typeof import('./viewer.ts') | undefined;

  function accept(event: DragEvent): DataTransfer | undefined {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return undefined;

    event.preventDefault();
    return event.dataTransfer;
  }

  async function drop(event: DragEvent): Promise<void> {
    const transfer = accept(event);
    if (!transfer) return;

    // The viewer reports a folder that cannot be listed.
    const listing = droppedFiles(transfer);
    const files = await listing.catch(() => undefined);
    if (files && (await take?.(files, () => viewer?.closeViewer(host)))) return;

    viewer = await import('./viewer.ts');
    await viewer.openViewer(listing, host);
  }

  window.addEventListener('dragover', accept, { signal: listening.signal });
  window.addEventListener('drop', drop, { signal: listening.signal });
  return (): void => listening.abort();
}
