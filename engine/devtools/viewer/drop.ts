// Opens the model viewer when files or folders are dropped on the page. The viewer's code loads on the first drop.

import { droppedFiles } from '../dropped-files.ts';
import type { ViewerHost } from './host.ts';

/** Returns a function that stops listening. */
export function installModelDrop(host: ViewerHost): () => void {
  const listening = new AbortController();

  function accept(event: DragEvent): DataTransfer | undefined {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return undefined;

    event.preventDefault();
    return event.dataTransfer;
  }

  async function drop(event: DragEvent): Promise<void> {
    const transfer = accept(event);
    if (!transfer) return;

    const files = droppedFiles(transfer);
    const [{ openViewer }] = await Promise.all([import('./viewer.ts'), files.catch(() => {})]);
    await openViewer(files, host);
  }

  window.addEventListener('dragover', accept, { signal: listening.signal });
  window.addEventListener('drop', drop, { signal: listening.signal });
  return (): void => listening.abort();
}
