// Finds a model's clips and nodes by name, with a suggestion when the name is wrong.

import { closestMatch } from 'leven';
import type { ModelData } from '../model-data.ts';

/** A clip's or node's name, or its index in the model. */
export type NameOrIndex = string | number;

/** The index of a clip. An exporter's prefix, as in `Armature|Run`, may be left out, and case does not matter. */
export function findClip(model: ModelData, clip: string | number): number {
  return find(model.name, 'clip', model.clips, clip);
}

/** The index of a node or bone. A prefix, as in `mixamorig:Spine`, may be left out, and case does not matter. */
export function findNode(model: ModelData, node: NameOrIndex): number {
  return find(model.name, 'bone', model.nodes, node);
}

function find(modelName: string, kind: string, items: readonly { name: string }[], wanted: NameOrIndex): number {
  if (typeof wanted === 'number') {
    if (items[wanted]) return wanted;
    throw new Error(`"${modelName}" has no ${kind} number ${wanted}: it has ${items.length}.`);
  }

  for (let index = 0; index < items.length; index++) if (items[index].name === wanted) return index;
  return findLoosely(modelName, kind, items, wanted);
}

function findLoosely(modelName: string, kind: string, items: readonly { name: string }[], wanted: string): number {
  const shortNames = items.map(({ name }) => name.replace(/.*[|:]/, ''));
  const index = shortNames.findIndex((name) => name.toLowerCase() === wanted.toLowerCase());
  if (index >= 0) return index;

  const hint = items.length > 0 ? `Did you mean "${closestMatch(wanted, shortNames)}"?` : `It has no ${kind}s.`;
  throw new Error(`"${modelName}" has no ${kind} "${wanted}". ${hint}`);
}
