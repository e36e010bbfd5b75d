// The models that prefabs name: built-in ones, and files beside the file that declares the prefab.

import { type LevelFile, unknownName } from 'retake-engine';
import builtInPrefabs from '../../../assets/levels/prefabs.json?level';
import { baseOf, type LoadedLevel, type ModelBase } from './current-level.ts';
import { JsonFile } from './json-file.ts';

/** Vite gives the paths alone here, and imports nothing. */
const BUILT_IN_PATHS = Object.keys(import.meta.glob('../../../assets/models/*/*.glb'));
const FILE_OR_ADDRESS = /\.gl(b|tf)$|:/i;

function declaringFile({ file, ownPrefabs }: LoadedLevel, name: string): LevelFile {
  return ownPrefabs.includes(name) ? file : builtInPrefabs;
}

/** Names the file and the line where the prefab gives its model. */
function modelMistake(loaded: LoadedLevel, name: string, { message }: Error): Error {
  const source = declaringFile(loaded, name);
  return new JsonFile(source).mistake([...(source === loaded.file ? ['prefabs'] : []), name, 'model'], message);
}

export async function loadPrefabModel<Model>(
  loaded: LoadedLevel,
  name: string,
  load: (path: string, base: ModelBase) => Promise<Model>,
): Promise<Model> {
  try {
    return await load(loaded.level.prefabs[name].model ?? '', baseOf(declaringFile(loaded, name)));
  } catch (error) {
    throw modelMistake(loaded, name, error as Error);
  }
}

/** Only a page loads the built-in models, so without this a build would pass a level that misspells one. */
export function checkBuiltInModels(loaded: LoadedLevel): void {
  const known = BUILT_IN_PATHS.map((path) => path.slice(path.lastIndexOf('/') + 1, -'.glb'.length));
  const { objects, prefabs } = loaded.level;

  for (const name of new Set(objects.map(({ prefab }) => prefab))) {
    const { model } = prefabs[name];
    if (!model || known.includes(model) || FILE_OR_ADDRESS.test(model)) continue;

    throw modelMistake(loaded, name, unknownName('model', model, known));
  }
}
