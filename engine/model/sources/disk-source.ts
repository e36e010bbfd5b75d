// Reads a model and its side files from disk, in Node.

import { ModelProblem } from '../limits.ts';
import { type Bytes, createFileBudget, MissingModel, type ModelSource, sideFilePaths } from './model-source.ts';

export function diskSource(location: string | URL, onRead?: (path: string) => void): ModelSource {
  // Taken without `import`, so that a browser bundle has nothing to resolve.
  const { readFile, stat } = process.getBuiltinModule('node:fs/promises');
  const { dirname, join } = process.getBuiltinModule('node:path');
  const { fileURLToPath } = process.getBuiltinModule('node:url');

  const file = String(location).startsWith('file:') ? fileURLToPath(location) : String(location);
  const countBytes = createFileBudget();

  async function read(path: string): Promise<Bytes | undefined> {
    const status = await stat(path).catch(() => undefined);
    if (!status?.isFile()) return undefined;

    countBytes(status.size);
    const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
      throw new ModelProblem(`"${path}" could not be read (${error.code}). Check its permissions.`);
    });
    onRead?.(path);
    return new Uint8Array(bytes);
  }

  return {
    name: file,

    async readModel(): Promise<Bytes> {
      const bytes = await read(file);
      if (!bytes) throw new MissingModel('there is no such file. Give the path of a .glb or .gltf file.');
      return bytes;
    },

    async readSideFile(uri: string): Promise<Bytes | undefined> {
      for (const path of sideFilePaths(uri)) {
        const bytes = await read(join(dirname(file), path));
        if (bytes) return bytes;
      }
      return undefined;
    },
  };
}
