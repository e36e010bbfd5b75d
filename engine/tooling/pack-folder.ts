// Reads every model of a folder as a page would, and makes one pack of them.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel } from '../model/load-model.ts';
import type { ModelData } from '../model/model-data.ts';
import { isModelPath } from '../model/sources/file-set-source.ts';
import { writePack } from './write-pack.ts';

/** `onRead` is told each file that the pack depends on. A damaged model is an error here. */
export async function packFolder(folder: string, onRead: (file: string) => void): Promise<Uint8Array> {
  const models: Record<string, ModelData> = {};

  for (const name of readdirSync(folder).filter(isModelPath).sort()) {
    // Its own name would be a path on this machine.
    models[name] = { ...(await loadModel(join(folder, name), { onDiskRead: onRead })), name };
  }
  return writePack(models);
}
