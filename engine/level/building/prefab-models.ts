// Loads the model files that prefabs name, from beside the file that declares each.

import type { LoadModelOptions } from '../../model/load-model.ts';
import type { ModelTriangles } from '../../model/triangles.ts';
import type { LevelFile } from '../../sim/rules/definition.ts';
import type { Level } from '../level.ts';
import type { Prefab } from '../object.ts';
import { JsonFile } from '../reading/json-file.ts';
import { pathOfPrefab } from '../reading/read-prefabs.ts';
import type { PrefabTriangles } from './colliders.ts';

type Loaders = typeof import('./model-loaders.ts');

function prefabMistake(prefab: Prefab, field: string, problem: string): Error {
  return prefab.file
    ? new JsonFile(prefab.file).mistake([...pathOfPrefab(prefab), field], problem)
    : new Error(`The prefab "${prefab.name}": ${problem}`);
}

/** Why a file that a level names did not load. */
export function describeLoadFailure({ files, url }: Pick<LevelFile, 'files' | 'url'>, error: unknown): string {
  const hint = " Only the level's text is here: rooms and replays do not carry the files that it names.";
  return (error as Error).message + (files || url ? '' : hint);
}

/** A failure names the file and the line where the prefab gives its model. */
export async function loadPrefabModel<Model>(
  level: Level,
  prefab: Prefab,
  load: (loaders: Loaders, path: string, base?: LoadModelOptions['base']) => Promise<Model>,
): Promise<Model> {
  const { address, model = '', file = address ? undefined : level.file } = prefab;

  try {
    const loaders = await import('./model-loaders.ts');
    return await load(loaders, address ?? model, file?.files ?? file?.url);
  } catch (error) {
    throw prefabMistake(prefab, 'model', describeLoadFailure(file ?? { url: address }, error));
  }
}

function loadTriangles(level: Level, prefab: Prefab): Promise<ModelTriangles> {
  return loadPrefabModel(level, prefab, ({ loadModelTriangles }, path, base) => loadModelTriangles(path, base));
}

export async function loadPrefabTriangles(level: Level): Promise<PrefabTriangles> {
  const most = level.format.limits.colliderTriangles;
  const models = new Map<string, ModelTriangles>();
  let count = 0;

  for (const { prefab } of level.objects) {
    if (!prefab.generateCollider || prefab.marker || prefab.solids) continue;

    const model = models.get(prefab.name) ?? (await loadTriangles(level, prefab));
    models.set(prefab.name, model);

    if (prefab.generateCollider === 'mesh') count += model.indices.length / 3;
    if (count > most) {
      const problem = `mesh colliders may have ${most} triangles in all. Use "hull" or "box", or a simpler model.`;
      throw prefabMistake(prefab, 'generateCollider', problem);
    }
  }
  return models;
}
