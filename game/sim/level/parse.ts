// Reads and checks a level file.

import { type LevelFile, unknownName } from 'retake-engine';
import builtInPrefabs from '../../../assets/levels/prefabs.json?level';
import { JsonFile } from './json-file.ts';
import { isFixed } from './scenery.ts';
import { LEVEL_VERSION, type Level, LIMITS, levelSchema, prefabsSchema } from './schema.ts';

/** Vite gives the paths alone here, and imports nothing. */
const BUILT_IN_PATHS = Object.keys(import.meta.glob('../../../assets/models/*/*.glb'));
const BUILT_IN_MODELS = new Set(BUILT_IN_PATHS.map((path) => path.replace(/.*\/|\.glb$/g, '')));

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

/** Only a page loads the built-in models, so without this check a build would pass with a misspelt one. */
export function readBuiltInPrefabs(file: LevelFile): Level['prefabs'] {
  const json = new JsonFile(file);
  const prefabs = json.read(prefabsSchema);

  for (const [name, { model }] of Object.entries(prefabs)) checkModel(json, [name, 'model'], model, BUILT_IN_MODELS);
  return prefabs;
}

function checkModel(json: JsonFile, path: string[], model: string | undefined, known: ReadonlySet<string>): void {
  if (!model || isModelFile(model) || known.has(model)) return;

  throw json.mistake(path, `${unknownName('model', model, known).message} Or name a .glb file.`);
}

function checkPrefabs(json: JsonFile, level: Level, builtIn: Level['prefabs']): void {
  const models = new Set(Object.values(builtIn).flatMap(({ model }) => model ?? []));

  for (const [name, { model = '', generateCollider, mass }] of Object.entries(level.prefabs)) {
    checkModel(json, ['prefabs', name, 'model'], model, models);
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

  const builtIn = readBuiltInPrefabs(builtInPrefabs);
  const own = json.read(levelSchema);
  checkPrefabs(json, own, builtIn);

  const level = { ...own, prefabs: { ...builtIn, ...own.prefabs } };
  checkObjects(json, level);
  return { level, ownPrefabs: Object.keys(own.prefabs) };
}
