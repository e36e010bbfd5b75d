// Opens the model viewer when files or folders are dropped on the page. The viewer's code loads on the first drop.

import type { ModelFile } from '../../model/sources/file-set-source.ts';
import type { ViewerHost } from './host.ts';

const MOST_FILES = 10_000;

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

    // A transfer empties once the event ends, so the reading starts before anything is awaited.
    const files = droppedFiles(transfer);
    const [{ openViewer }] = await Promise.all([import('./viewer.ts'), files.catch(() => {})]);
    await openViewer(files, host);
  }

  window.addEventListener('dragover', accept, { signal: listening.signal });
  window.addEventListener('drop', drop, { signal: listening.signal });
  return (): void => listening.abort();
}

async function droppedFiles(transfer: DataTransfer): Promise<ModelFile[]> {
  const files: ModelFile[] = [];
  const entries: FileSystemEntry[] = [];

  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();

    if (entry?.isDirectory) entries.push(entry);
    else if (file) files.push({ path: file.name, blob: file });
  }

  for (const entry of entries) {
    if (entries.length > MOST_FILES) {
      throw new Error(`"${entries[0].name}" holds more than ${MOST_FILES} files. Drop only the model's own folder.`);
    }

    if (entry.isDirectory) {
      await listFolder(entry as FileSystemDirectoryEntry, entries);
    } else {
      const blob = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      files.push({ path: entry.fullPath.slice(1), blob });
    }
  }
  return files;
}

async function listFolder(folder: FileSystemDirectoryEntry, entries: FileSystemEntry[]): Promise<void> {
  const reader = folder.createReader();

  // Browsers hand over a folder in batches, and an empty one ends it.
  while (entries.length <= MOST_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    entries.push(...batch);
  }
}
