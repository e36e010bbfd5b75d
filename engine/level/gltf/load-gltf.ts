// Loads the glTF that a level names. This folder is itself loaded only for such a level.

import { loadModel } from '../../model/load-model.ts';
import { baseName } from '../../model/sources/model-source.ts';
import type { LevelFile } from '../../sim/rules/definition.ts';
import { describeLoadFailure } from '../building/prefab-models.ts';
import { isModelFile } from '../format/prefab.ts';
import { gltfLevelText } from '../gltf-file.ts';
import type { LevelFormat, LevelGltf } from '../level.ts';
import type { Prefab } from '../object.ts';
import type { JsonFile } from '../reading/json-file.ts';
import { MeshShapes } from './mesh-shapes.ts';
import { type ContentReader, type LoadedGltf, readGltf } from './read-gltf.ts';
import { gltfMistake } from './report.ts';

/** The last one is kept, so that a restart or the editor's Play is quick. Its key is all that it depends on. */
let kept: { readonly key: readonly unknown[]; readonly gltf: LevelGltf } | undefined;

async function load(file: LevelFile, json: JsonFile, path: string): Promise<LoadedGltf> {
  const mistake = (problem: string): Error =>
    file.text === gltfLevelText(path) ? new Error(problem) : json.mistake(['gltf'], problem);
  if (!isModelFile(path)) throw mistake('name a .glb or .gltf file. In Blender, use File > Export > glTF 2.0.');

  const model = await loadModel(path, { base: file.files ?? file.url }).catch((error: unknown) => {
    throw mistake(describeLoadFailure(file, error));
  });
  return { name: baseName(path), model, shapes: new MeshShapes(model) };
}

/** What the level's own prefabs say, which is all of its text that the glTF's objects depend on. */
function describeOwn(prefabs: ReadonlyMap<string, Prefab>): string {
  return JSON.stringify(
    [...prefabs.values()].flatMap(({ file, ...prefab }) => (prefab.origin === 'level' ? prefab : [])),
  );
}

function withReader(loaded: LoadedGltf, format: LevelFormat, path: string): LevelGltf {
  let last: { own: string; read: ContentReader } | undefined;

  return {
    path,
    mistake: (objectId, problem, field) => gltfMistake(loaded.name, objectId, problem, field),

    read(prefabs, start) {
      const own = describeOwn(prefabs);
      if (last?.own !== own) last = { own, read: readGltf(loaded, format, prefabs) };
      return last.read(start);
    },
  };
}

export async function loadGltf(format: LevelFormat, file: LevelFile, json: JsonFile, path: string): Promise<LevelGltf> {
  if ((json.value as { version: unknown }).version === 1) throw json.mistake(['gltf'], 'this needs "version": 2.');

  const { files, url, revision } = file;
  const key = [format, path, files, url, revision];
  if (kept?.key.every((part, index) => part === key[index])) return kept.gltf;

  const gltf = withReader(await load(file, json, path), format, path);

  // A file on disk may be exported again at any time, with nothing to say so.
  const isSteady = files || revision || url?.startsWith('http');
  kept = isSteady ? { key, gltf } : undefined;
  return gltf;
}
