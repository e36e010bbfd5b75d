// Gathers the prefabs that a level can name: its own, the game's and the engine's.

import type * as v from 'valibot';
import { unknownName } from '../../ecs/unknown-name.ts';
import type { LevelFile } from '../../sim/rules/definition.ts';
import { player, SHAPES } from '../format/built-in.ts';
import { isModelFile } from '../format/prefab.ts';
import type { LevelFormat } from '../level.ts';
import type { Path, Prefab } from '../object.ts';
import { JsonFile } from './json-file.ts';
import type { Schemas } from './schemas.ts';

type Declarations = v.InferOutput<Schemas['prefabs']>;

/** Where its file declares a prefab. */
export function pathOfPrefab({ name, origin }: Prefab): Path {
  return origin === 'level' ? ['prefabs', name] : [name];
}

export function whyUnusable(
  { models }: LevelFormat,
  { model, generateCollider, mass }: Prefab,
): [string, string] | undefined {
  const known = models && [...models, ...SHAPES.flatMap((shape) => shape.model ?? [])];

  if (model && known && !isModelFile(model) && !known.includes(model)) {
    return ['model', `${unknownName('model', model, known).message} Or name a .glb file.`];
  }
  if (generateCollider && !isModelFile(model)) {
    return ['generateCollider', 'it needs a "model" that is a .glb or .gltf file.'];
  }
  if (generateCollider === 'mesh' && mass) {
    return ['generateCollider', 'a loose prop cannot be a "mesh". Use "hull" or "box".'];
  }
  return undefined;
}

function declaredIn(format: LevelFormat, file: LevelFile, origin: Prefab['origin'], all: Declarations): Prefab[] {
  return Object.entries(all).map(([name, { model, tint, colliders, generateCollider, mass, lights, ...traits }]) => {
    const prefab: Prefab = { name, origin, file, model, tint, colliders, generateCollider, mass, lights, traits };
    const [field, problem] = whyUnusable(format, prefab) ?? [];

    if (field && problem) throw new JsonFile(file).mistake([...pathOfPrefab(prefab), field], problem);
    return prefab;
  });
}

/** The same path in the level may lead to another file, so this one's model goes by another name. */
function withLibraryModel(prefab: Prefab): Prefab {
  const { model } = prefab;
  return isModelFile(model) ? { ...prefab, model: `library:${model}`, address: model } : prefab;
}

/** A prefab that is declared in code has the default of each trait. */
export function withTraits({ traits = {} }: LevelFormat, prefab: Prefab): Prefab {
  return {
    ...prefab,
    traits: Object.fromEntries(Object.entries(traits).map(([name, { initial }]) => [name, initial])),
  };
}

/**
 * Of two with one name, the level's wins, then the game's, the library's and the engine's. Version 1 knew no prefabs
 * declared in code, so there the library's wins over the game's.
 */
export function readPrefabs(
  format: LevelFormat,
  schemas: Schemas,
  file: LevelFile,
  { version, prefabs: own = {} }: { version?: number; prefabs?: Declarations },
): Map<string, Prefab> {
  const { library } = format;
  const listed = Object.values(format.lists).flat();
  const ofOrigin = (origin: Prefab['origin']): Prefab[] =>
    [...SHAPES, player, ...listed, ...format.prefabs]
      .filter((prefab) => prefab.origin === origin)
      .map((prefab) => withTraits(format, prefab));

  const shared = library ? declaredIn(format, library, 'library', new JsonFile(library).read(schemas.prefabs)) : [];
  const all = [
    ...ofOrigin('engine'),
    ...(version === 1 ? [...ofOrigin('game'), ...shared] : [...shared.map(withLibraryModel), ...ofOrigin('game')]),
    ...declaredIn(format, file, 'level', own),
  ];
  return new Map(all.map((prefab) => [prefab.name, prefab]));
}
