// Reads and checks a level file.

import type { LevelFile } from '../../sim/rules/definition.ts';
import { player } from '../format/built-in.ts';
import { LEVEL_VERSION } from '../format/format.ts';
import { isOneOf } from '../format/prefab.ts';
import type { Level, LevelFormat, LevelGltf } from '../level.ts';
import type { LevelObject, Prefab, ValuesOf, ValueTypes } from '../object.ts';
import { checkLevel } from './check-level.ts';
import { JsonFile } from './json-file.ts';
import { ObjectReader } from './read-objects.ts';
import { readPrefabs } from './read-prefabs.ts';
import { schemasOf } from './schemas.ts';

/** How far below the lowest object a level ends, in metres. */
const FALL_LIMIT = 30;

function openJson({ limits }: LevelFormat, file: LevelFile): JsonFile {
  if (file.text.length > limits.characters) {
    throw new Error(`${file.name}: it has ${file.text.length} characters, and the limit is ${limits.characters}.`);
  }

  const json = new JsonFile(file);
  const { version, tuning } = (json.value ?? {}) as { version?: unknown; tuning?: unknown };

  if (tuning !== undefined) throw json.mistake([], 'this is a tuning file, not a level.');
  if (version === undefined) throw json.mistake([], `this is not a level: it has no "version": ${LEVEL_VERSION}.`);
  if (typeof version === 'number' && version > LEVEL_VERSION) {
    throw json.mistake(
      ['version'],
      `this game reads levels up to version ${LEVEL_VERSION}. Update it to open this one.`,
    );
  }
  return json;
}

function readLevel(format: LevelFormat, file: LevelFile, json: JsonFile, loaded?: LevelGltf): Level {
  const schemas = schemasOf(format);
  const fields = json.read(schemas.level);
  const prefabs = readPrefabs(format, schemas, file, fields);
  const reader = new ObjectReader(format, schemas, json, prefabs);

  const gltf = fields.gltf === undefined ? undefined : loaded;
  if (fields.gltf !== gltf?.path) throw json.mistake(['gltf'], 'this file is not loaded. Open the level again.');

  const ownStart = fields.player && reader.read(['player'], player, fields.player);
  const content = gltf?.read(prefabs, ownStart);
  const start = content?.start ?? ownStart;
  if (!start) throw json.mistake(['player'], 'this is missing. Add it.');

  const placed = [
    ...reader.readList(['objects'], fields.objects),
    ...Object.entries(format.lists).flatMap(([list, held]) => reader.readList([list], Reflect.get(fields, list), held)),
  ];
  const objects = [...(content?.objects ?? []), ...placed];
  const heights = placed.flatMap(({ prefab, at }) => (prefab.marker ? [] : at[1]));

  const level: Level = {
    name: fields.name,
    format,
    file,
    prefabs,
    start,
    objects,
    abyssHeight: Math.min(start.at[1], content?.lowest ?? Infinity, ...heights) - FALL_LIMIT,
    warnings: content?.warnings ?? [],
    gltf,

    objectsOf: <Types extends ValueTypes>(...wanted: Prefab<Types>[]) =>
      objects.filter(({ prefab }) => isOneOf(wanted, prefab)) as LevelObject<ValuesOf<Types>>[],

    mistake({ id, path }, problem, field): Error {
      if (gltf && !path) return gltf.mistake(id, problem, field);
      return Object.assign(json.mistake([...(path ?? []), ...(field ? [field] : [])], problem), { objectId: id });
    },
  };
  checkLevel(level);
  return level;
}

/** Rejects with an error that names the file, the place and the fix. */
export async function loadLevel(format: LevelFormat, file: LevelFile): Promise<Level> {
  const json = openJson(format, file);
  const { gltf: path } = json.value as { gltf?: unknown };
  const gltf =
    typeof path === 'string'
      ? await (await import('../gltf/load-gltf.ts')).loadGltf(format, file, json, path)
      : undefined;

  return readLevel(format, file, json, gltf);
}

/** The level with another text, at once: it keeps the glTF that was loaded. Throws as `loadLevel` rejects. */
export function rereadLevel({ format, file: before, gltf }: Level, text: string): Level {
  const file = { ...before, text };
  return readLevel(format, file, openJson(format, file), gltf);
}
