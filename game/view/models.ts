// Loads the models that a match needs, and merges its fixed scenery into one.

import { Appearance, labelText, type ReadonlyWorld } from 'retake-engine';
import type { ModelCatalog, Page } from 'retake-engine/client';
import { loadModel, type ModelData, mergeModels } from 'retake-engine/render';
import { rotationOf } from '../sim/level/colliders.ts';
import { CurrentLevel, type LoadedLevel } from '../sim/level/current-level.ts';
import { loadPrefabModel } from '../sim/level/prefab-models.ts';
import { isFixed } from '../sim/level/scenery.ts';
import type { Level, LevelObject } from '../sim/level/schema.ts';
import { linearColor } from './color.ts';
import { addExhibitModels } from './feedback/exhibit-models.ts';
import { addGlowModels } from './feedback/glow-models.ts';

export const SCENERY_MODEL = 'game.scenery';

const BUILT_IN = import.meta.glob<string>('../../assets/models/*/*.glb', {
  eager: true,
  query: '?packed',
  import: 'default',
});

/** Drawn by the game's own systems, whatever the level holds. */
const ALWAYS = /\/cast\/|\/(relay|extraction|crate|barrel|dropship)\.glb$/;

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1, -'.glb'.length);
const downloads = new Map<string, Promise<ModelData>>();

function loadFile(name: string, current: LoadedLevel): Promise<ModelData> {
  const { objects, prefabs } = current.level;
  const { prefab } = objects.find((object) => prefabs[object.prefab].model === name) as LevelObject;

  return loadPrefabModel(current, prefab, (path, base) => loadModel(path, { base: base ?? location.href }));
}

/** Built-in models never change, so each is fetched once. A user's file is read again for each match. */
function download(name: string, current: LoadedLevel): Promise<ModelData> {
  const path = Object.keys(BUILT_IN).find((each) => nameOf(each) === name);
  if (!path) return loadFile(name, current);

  const model = downloads.get(name) ?? loadModel(BUILT_IN[path]);
  downloads.set(name, model);
  model.catch(() => downloads.delete(name));
  return model;
}

function keep(models: ModelCatalog, name: string, model: ModelData): void {
  if (!models.has(name) || models.data(name) !== model) models.set(name, model);
}

function mergeScenery({ objects, prefabs }: Level, loaded: ReadonlyMap<string, ModelData>): ModelData {
  const placements = objects.flatMap((object) => {
    const prefab = prefabs[object.prefab];
    const model = isFixed(object, prefab) && loaded.get(prefab.model ?? '');
    const { at: position, scale, tint } = object;

    return model ? [{ model, position, scale, rotation: rotationOf(object), tint: linearColor(tint) }] : [];
  });
  return mergeModels(placements);
}

/** The models of the entities that exist, since a scenario may spawn some that its level does not list. */
function spawnedModels(world: ReadonlyWorld): Set<string> {
  const { model } = world.store(Appearance);
  return new Set(Array.from(world.query(Appearance), (entity) => labelText(model[entity])));
}

export async function loadModels(
  world: ReadonlyWorld,
  { models }: Page,
  report: (share: number) => void,
): Promise<void> {
  const current = world.resource(CurrentLevel);
  const { level } = current;
  const spawned = spawnedModels(world);
  const drawn = Object.keys(BUILT_IN).filter((path) => ALWAYS.test(path) || spawned.has(nameOf(path)));
  const separate = new Set(drawn.map(nameOf));
  const needed = new Set(separate);

  for (const object of level.objects) {
    const prefab = level.prefabs[object.prefab];
    if (prefab.model) needed.add(prefab.model);
    if (prefab.model && !isFixed(object, prefab)) separate.add(prefab.model);
  }

  const loaded = new Map<string, ModelData>();
  await Promise.all(
    Array.from(needed, async (name) => {
      loaded.set(name, await download(name, current));
      report(loaded.size / needed.size);
    }),
  );

  for (const name of separate) keep(models, name, loaded.get(name) as ModelData);
  addGlowModels(models);
  addExhibitModels(models);
  models.set(SCENERY_MODEL, mergeScenery(level, loaded));
}
