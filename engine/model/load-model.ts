// Loads a glTF 2.0 model from an address, from disk or from a set of files.

import { ModelProblem } from './limits.ts';
import type { ModelData } from './model-data.ts';
import { diskSource } from './sources/disk-source.ts';
import { fileSetSource, type ModelFile } from './sources/file-set-source.ts';
import type { ModelSource } from './sources/model-source.ts';
import { urlSource } from './sources/url-source.ts';

export interface LoadModelOptions {
  /** How many coarser levels of detail to generate for a model that has none of its own. */
  generateLevels?: number;
}

/**
 * Reads a `.glb` or `.gltf` file. A string is an address in the browser, and a path or an `http` address in Node.
 * Rejects with a message that names the file and the cause.
 */
export async function loadModel(
  location: string | URL | readonly ModelFile[],
  options: LoadModelOptions = {},
): Promise<ModelData> {
  const source = openSource(location);

  try {
    const [bytes, { readGltf }] = await Promise.all([source.readModel(), import('./gltf/read-gltf.ts')]);
    const model = await readGltf(bytes, source);
    if (!options.generateLevels) return model;

    const { generateLevels } = await import('./generate-levels.ts');
    return await generateLevels(model, options.generateLevels);
  } catch (error) {
    const cause = error instanceof ModelProblem ? error.message : `${error}`;
    throw new Error(`Cannot load "${source.name}": ${cause}`, { cause: error });
  }
}

function openSource(location: string | URL | readonly ModelFile[]): ModelSource {
  if (typeof location !== 'string' && !(location instanceof URL)) return fileSetSource(location);

  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  const isAddress = page !== undefined || /^(https?|data|blob):/i.test(String(location));
  return isAddress ? urlSource(new URL(location, page)) : diskSource(location);
}
