// Declares a prefab in code, with the checks that one in a file gets.

import * as v from 'valibot';
import { defineLevelFormat } from './format/format.ts';
import { OWN_FIELDS } from './format/prefab.ts';
import type { Path, Prefab, PrefabOptions, ValueTypes } from './object.ts';
import { describePath } from './reading/json-file.ts';
import { whyUnusable } from './reading/read-prefabs.ts';
import { readValue } from './reading/read-value.ts';
import { schemasOf } from './reading/schemas.ts';

const ADDRESS = /^[a-z][a-z\d+.-]+:\/\//i;

function check(prefab: Prefab): void {
  const blame = (path: Path, problem: string): Error =>
    new Error(`The prefab "${prefab.name}": ${describePath(path)}: ${problem}`);

  // The format that will hold it may have any reach.
  const format = defineLevelFormat({ limits: { reach: Infinity } });
  readValue(v.object(schemasOf(format).prefabs.value.entries), prefab, blame);

  const [field, problem] = whyUnusable(format, prefab) ?? [];
  if (field && problem) throw blame([field], problem);

  for (const [name, { shape }] of Object.entries(prefab.values ?? {})) {
    if (OWN_FIELDS.includes(name)) throw blame([name], 'every object has this. Rename the value.');
    if (shape.kind === 'objects' && !shape.prefabs.every(({ marker }) => marker)) {
      throw blame([name], 'it can hold only markers.');
    }
  }
}

/** Declares a kind of thing that levels can place. */
export function definePrefab<Types extends ValueTypes = Record<never, never>>(
  name: string,
  options: PrefabOptions<Types> = {},
): Prefab<Types> {
  // An address differs from machine to machine, and a model's name enters the world's hash.
  const file = ADDRESS.test(options.model ?? '') && { model: `game:${name}.glb`, address: options.model };
  const prefab: Prefab<Types> = { ...options, ...file, name, traits: {}, origin: 'game' };

  check(prefab);
  return prefab;
}
