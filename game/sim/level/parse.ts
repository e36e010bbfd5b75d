// Reads and checks a level file.

import { type LevelFile, unknownName } from 'retake-engine';
import builtInPrefabs from '../../../assets/levels/prefabs.json?level';
import { JsonFile } from './json-file.ts';
import { isFixed } from './scenery.ts';
import { LEVEL_VERSION, type Level, LIMITS, levelSchema, prefabsSchema } from './schema.ts';

/** Whether a prefab's `model` names a file of the user's and not a built-in model. */
function isModelFile(model: string): boolean {
  return /\.(glb|gltf)$/i.test(model);
}

function checkVersion(json: JsonFile): void {
  const { version, tuning } = (json.value ?? {}) as { version?: unknown; tuning?: unknown };

  if (tuning !== undefined) throw json.mistake([], 'this is a tuning file, not a level.');
  if (version === undefined) throw json.mistake([], `this is not a level: it has no "version": ${LEVEL_VERSION}.`);
  if (typeof version === 'number' && version > LEVEL_VERSION) {
    throw json.mistake(
      ['version'],
      `this game reads levels up to version ${LEVEL_VERSION}. Update it to open this one.`,
    );
  }
}

function checkPrefabs(json: JsonFile, level: Level, builtIn: Level['prefabs']): void {
  const models = new Set(Object.values(builtIn).flatMap(({ model }) => model ?? []));

  for (const [name, { model = '', generateCollider, mass }] of Object.entries(level.prefabs)) {
    if (model && !isModelFile(model) && !models.has(model)) {
      throw json.mistake(
        ['prefabs', name, 'model'],
        `${unknownName('model', model, models).message} Or name a .glb file.`,
      );
    }
    if (generateCollider && !isModelFile(model)) {
      throw json.mistake(['prefabs', name, 'generateCollider'], 'it needs a "model" that is a .glb or .gltf file.');
    }
    if (generateCollider === 'mesh' && mass) {
      throw json.mistake(
        ['prefabs', name, 'generateCollider'],
        'a loose prop cannot be a "mesh". Use "hull" or "box".',
      );
    }
  }
}

function checkObjects(json: JsonFile, { objects, prefabs }: Level): void {
  let colliders = 0;
  let movable = 0;

  for (const [index, object] of objects.entries()) {
    const path = ['objects', index, 'prefab'];
    if (!Object.hasOwn(prefabs, object.prefab)) {
      throw json.mistake(path, unknownName('prefab', object.prefab, Object.keys(prefabs)).message);
    }

    const prefab = prefabs[object.prefab];
    colliders += prefab.colliders.length;
    if (colliders > LIMITS.colliders) throw json.mistake(path, `a level holds at most ${LIMITS.colliders} colliders.`);
    if (isFixed(object, prefab)) continue;

    if (++movable > LIMITS.movable)
      throw json.mistake(path, `a level holds at most ${LIMITS.movable} things that move.`);
    if (prefab.colliders.length === 0 && !prefab.generateCollider) {
      throw json.mistake(path, `a thing that moves needs a collider. Give "${object.prefab}" one.`);
    }
  }
}

/** The level in a file, with the built-in prefabs added. Throws an error that names the file, the place and the fix. */
export function parseLevel(file: LevelFile): Level {
  return readLevel(file).level;
}

/** As `parseLevel`, and tells which prefabs are the file's own. */
export function readLevel(file: LevelFile): { level: Level; ownPrefabs: string[] } {
  if (file.text.length > LIMITS.characters) {
    throw new Error(`${file.name}: it has ${file.text.length} characters, and the limit is ${LIMITS.characters}.`);
  }

  const json = new JsonFile(file);
  checkVersion(json);

  const builtIn = new JsonFile(builtInPrefabs).read(prefabsSchema);
  const own = json.read(levelSchema);
  checkPrefabs(json, own, builtIn);

  const level = { ...own, prefabs: { ...builtIn, ...own.prefabs } };
  checkObjects(json, level);
  return { level, ownPrefabs: Object.keys(own.prefabs) };
}
