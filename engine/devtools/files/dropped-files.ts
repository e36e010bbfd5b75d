// Lists what was dropped on the page, with the files inside folders.

import type { ModelFile } from '../../model/sources/file-set-source.ts';

const MOST_FILES = 10_000;

/** A transfer empties once its event ends, so call this before anything is awaited. */
export async function droppedFiles(transfer: DataTransfer): Promise<ModelFile[]> {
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
