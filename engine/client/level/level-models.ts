// Finds the model of a level's prefab.

import { loadPrefabModel } from '../../level/building/prefab-models.ts';
import { isModelFile } from '../../level/format/prefab.ts';
import type { Level } from '../../level/level.ts';
import type { Prefab } from '../../level/object.ts';
import type { ModelData } from '../../model/model-data.ts';
import type { ViewDefinition } from '../client.ts';
import type { ModelCatalog } from '../presentation/model-catalog.ts';
import { shapeModel } from './shape-models.ts';

export interface ModelSources {
  readonly view: Pick<ViewDefinition, 'loadModel'>;
  /** For the names that the game's `prepare` has set. */
  readonly models?: ModelCatalog;
}

/** Undefined if the prefab has no model, or no source knows its name. A file is read again each time. */
export async function loadModelOf(
  level: Level,
  prefab: Prefab,
  { view, models }: ModelSources,
): Promise<ModelData | undefined> {
  const { model: name, mesh } = prefab;

  if (mesh || !name) return mesh;
  if (isModelFile(name)) {
    return loadPrefabModel(level, prefab, ({ loadModel }, path, base = globalThis.location?.href) =>
      loadModel(path, { base }),
    );
  }
  return shapeModel(name) ?? (await view.loadModel?.(name)) ?? (models?.has(name) ? models.data(name) : undefined);
}
