// How objects relate: which belong to another, which name another, and what messages call them.

import { JOINTS } from '../../../level/format/built-in.ts';
import { isSamePrefab } from '../../../level/format/prefab.ts';
import { childrenOf } from '../../../level/list-objects.ts';
import type { LevelObject, Prefab, ValueShape } from '../../../level/object.ts';

export interface Reference {
  readonly from: LevelObject;
  readonly field: string;
  readonly name: string;
}

export function isJoint(prefab: Prefab): boolean {
  return JOINTS.some((joint) => isSamePrefab(joint, prefab));
}

export function withChildren(object: LevelObject): LevelObject[] {
  return [object, ...childrenOf(object).flatMap(withChildren)];
}

/** The names of an object's values of one kind. */
export function fieldsOfKind({ prefab }: LevelObject, kind: ValueShape['kind']): string[] {
  return Object.entries(prefab.values ?? {}).flatMap(([field, { shape }]) => (shape.kind === kind ? [field] : []));
}

export function referencesIn(objects: readonly LevelObject[]): Reference[] {
  return objects.flatMap((from) =>
    fieldsOfKind(from, 'name').flatMap((field) => {
      const name = from.values[field];
      return typeof name === 'string' ? [{ from, field, name }] : [];
    }),
  );
}

/** What a list or a heading calls an object. */
export function labelOf({ name, prefab }: LevelObject): string {
  return name || prefab.name;
}

/** What a message calls an object. */
export function titleOf({ name, prefab }: LevelObject): string {
  return name ? `"${name}"` : prefab.name;
}

/** The refusal of an edit that only the glTF's author can make. */
export function partOfGltf(objects: readonly LevelObject[]): Error {
  const [subject, it] = objects.length > 1 ? ['These objects are', 'them'] : [`${titleOf(objects[0])} is`, 'it'];
  return new Error(`${subject} part of the level's glTF. Change ${it} in Blender, and export again.`);
}
