// Overrun's own models: by name for levels and the editor, and those that its systems draw.

import { Appearance, labelText, type ReadonlyWorld } from 'retake-engine';
import type { Page } from 'retake-engine/client';
import { boxModel, loadModel, type ModelData, mergeModels } from 'retake-engine/render';
import { TRAIN_MODELS, Train } from '../sim/station/train.ts';
import { needsDarkModels } from './dark/needs.ts';
import { addExhibitModels } from './feedback/exhibit-models.ts';
import { addGlowModels } from './feedback/glow-models.ts';
import { prepareStation } from './station/load.ts';

/** Turns an objective's console towards +Z, the side from which the built-in levels approach it. */
export const ABOUT_FACE = [0, 1, 0, 0] as const;

const BUILT_IN = import.meta.glob<string>('../../assets/models/*/*.glb', {
  eager: true,
  query: '?packed',
  import: 'default',
});

/** Drawn by the game's own systems, whatever the level holds. */
const ALWAYS = /\/cast\/|\/(relay|extraction|crate|barrel|dropship)\.glb$/;
const IN_THE_DARK = /\/models\/dark\//;

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1, -'.glb'.length);
const ADDRESSES = new Map(Object.entries(BUILT_IN).map(([path, address]) => [nameOf(path), address]));
const downloads = new Map<string, Promise<ModelData>>();

/** Built-in models never change, so each is fetched once. */
function download(name: string): Promise<ModelData> | undefined {
  const address = ADDRESSES.get(name);
  if (!address) return undefined;

  const model = downloads.get(name) ?? loadModel(address);
  downloads.set(name, model);
  model.catch(() => downloads.delete(name));
  return model;
}

const STAND_INS: Record<string, [number, number, number, number]> = {
  breaker: [1.2, 2, 0.5, 1],
  signal: [0.5, 2.4, 0.5, 1.2],
  shutter: [4, 3, 0.2, 1.5],
  door: [2, 2.4, 0.15, 1.2],
  'lift-car': [3, 0.2, 3, -0.1],
  'lift-gate': [3, 2.8, 0.1, 1.4],
  'swing-door': [1.2, 2.2, 0.08, 1.1],
  turnstile: [1.8, 0.8, 0.06, 0.7],
  'hanging-sign': [2, 0.5, 0.08, -0.85],
  'train-car': [12, 0.8, 3, -0.4],
  'train-door': [0.9, 2.2, 0.06, 1.1],
};

/** A box for a mechanism that has no model yet. */
function standIn(name: string): Promise<ModelData> | undefined {
  if (!STAND_INS[name]) return undefined;

  const [x, y, z, middle] = STAND_INS[name];
  return Promise.resolve(mergeModels([{ model: boxModel([x, y, z]), position: [0, middle, 0] }]));
}

/** `objective-relay` is the relay as `beacons` draws it. */
export function loadNamedModel(name: string): Promise<ModelData> | undefined {
  const [, objective] = name.split(/^objective-/);
  if (!objective) return download(name) ?? standIn(name);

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
  const drawn = Object.keys(BUILT_IN).filter(
    (path) => folders.some((folder) => folder.test(path)) || spawned.has(nameOf(path)),
  );
  const names = drawn.map(nameOf);
  const station = prepareStation(world);
  let count = 0;

  const loaded = await Promise.all(names.map((name) => download(name)?.finally(() => report(++count / names.length))));

  for (const [index, name] of names.entries()) {
    const model = loaded[index] as ModelData;
    if (!models.has(name) || models.data(name) !== model) models.set(name, model);
  }
  for (const name of spawned)
    if (!models.has(name) && standIn(name)) models.set(name, (await standIn(name)) as ModelData);
  await station;
  addGlowModels(models);
  addExhibitModels(models);
}
