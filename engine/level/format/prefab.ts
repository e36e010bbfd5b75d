// Tells prefabs, and the kinds of their models, apart.

import type { Prefab } from '../object.ts';

/** What any object may have, in the order in which the editor writes it. No value may be called so. */
export const OWN_FIELDS = ['prefab', 'kind', 'name', 'at', 'turn', 'pitch', 'roll', 'scale', 'tint', 'move', 'mass'];

/** A swap declares a game's prefabs anew, so they are known by name. */
export function isSamePrefab(one: Prefab, other: Prefab): boolean {
  return one.name === other.name && one.origin === other.origin;
}

export function isOneOf(prefabs: readonly Prefab[], prefab: Prefab): boolean {
  return prefabs.some((each) => isSamePrefab(each, prefab));
}

/** Whether a prefab's `model` is a file's path and not a name. */
export function isModelFile(model = ''): boolean {
  return /\.(glb|gltf)$/i.test(model);
}
