// Overrun's own models: by name for levels and the editor, and those that its systems draw.

import { Appearance, labelText, type ReadonlyWorld } from 'retake-engine';
import type { Page } from 'retake-engine/client';
import { loadModel, type ModelData, mergeModels } from 'retake-engine/render';
import { TRAIN_MODELS, Train } from '../sim/station/train.ts';
import { needsDarkModels } from './dark/needs.ts';
import { addExhibitModels } from './feedback/exhibit-models.ts';
import { addGlowModels } from './feedback/glow-models.ts';
import { prepareStation } from './station/load.ts';

/** Turns an objective's console towards +Z, the side from which the built-in levels approach it. */
export const ABOUT_FACE = [0, 1, 0, 0] as const;

/** Vite gives the paths alone here, and imports nothing. */
const BUILT_IN = Object.keys(import.meta.glob('../../assets/models/*/*.glb'));

const FIRST_MODELS = import.meta.glob<string>(
  ['../../assets/models/*/*.glb', '!../../assets/models/{dark,station}/*.glb'],
  {
    eager: true,
    query: '?packed',
    import: 'default',
  },
);

/** Drawn by the game's own systems, whatever the level holds. */
const ALWAYS = /\/cast\/|\/(relay|extraction|crate|barrel|dropship)\.glb$/;
const IN_THE_DARK = /\/models\/dark\//;

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1, -'.glb'.length);
const PATHS = new Map(BUILT_IN.map((path) => [nameOf(path), path]));
const downloads = new Map<string, Promise<ModelData>>();

async function addressOf(path: string): Promise<string> {
  return FIRST_MODELS[path] ?? (await import('./later-models.ts')).LATER_MODELS[path];
}

/** Built-in models never change, so each is fetched once. */
function download(name: string): Promise<ModelData> | undefined {
  const path = PATHS.get(name);
  if (!path) return undefined;

  const model = downloads.get(name) ?? addressOf(path).then((address) => loadModel(address));
  downloads.set(name, model);
  model.catch(() => downloads.delete(name));
  return model;
}

/** `objective-relay` is the relay as `beacons` draws it. */
export function loadNamedModel(name: string): Promise<ModelData> | undefined {
  const [, objective] = name.split(/^objective-/);
  if (!objective) return download(name);

  return download(objective)?.then((model) => mergeModels([{ model, rotation: ABOUT_FACE }]));
}

/** The models of the entities that exist, since a scenario may spawn some that its level does not list. */
function spawnedModels(world: ReadonlyWorld): Set<string> {
  const { model } = world.store(Appearance);
  const present = Array.from(world.query(Appearance), (entity) => labelText(model[entity]));

  return new Set([...present, ...(world.first(Train) ? TRAIN_MODELS : [])]);
}

export async function loadModels(
  world: ReadonlyWorld,
  { models }: Page,
  report: (share: number) => void,
): Promise<void> {
  const spawned = spawnedModels(world);
  const folders = needsDarkModels(world) ? [ALWAYS, IN_THE_DARK] : [ALWAYS];
  const drawn = BUILT_IN.filter((path) => folders.some((folder) => folder.test(path)) || spawned.has(nameOf(path)));
  const names = drawn.map(nameOf);
  let count = 0;

  const pending = names.map((name) => download(name)?.finally(() => report(++count / names.length)));
  const [loaded] = await Promise.all([Promise.all(pending), prepareStation(world)]);

  for (const [index, name] of names.entries()) {
    const model = loaded[index] as ModelData;
    if (!models.has(name) || models.data(name) !== model) models.set(name, model);
  }
  addGlowModels(models);
  addExhibitModels(models);
}
