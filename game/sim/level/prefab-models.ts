// Loads the model file that a prefab names, from beside the file that declares the prefab.

import builtInPrefabs from '../../../assets/levels/prefabs.json?level';
import { baseOf, type LoadedLevel, type ModelBase } from './current-level.ts';
import { JsonFile } from './json-file.ts';

/** A failure names the file and the line where the prefab gives its model. */
export async function loadPrefabModel<Model>(
  { level, file, ownPrefabs }: LoadedLevel,
  name: string,
  load: (path: string, base: ModelBase) => Promise<Model>,
): Promise<Model> {
  const isOwn = ownPrefabs.includes(name);
  const source = isOwn ? file : builtInPrefabs;

  try {
    return await load(level.prefabs[name].model ?? '', baseOf(source));
  } catch (error) {
    throw new JsonFile(source).mistake([...(isOwn ? ['prefabs'] : []), name, 'model'], (error as Error).message);
  }
}
