// Finds the text of a level on disk, and the files that it names.

import { readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { visit } from 'jsonc-parser';
import { gltfLevelText, sidecarName } from '../level/gltf-file.ts';
import { loadModel } from '../model/load-model.ts';
import { isModelPath } from '../model/sources/file-set-source.ts';
import { spellingsOf } from '../model/sources/model-source.ts';
import { filesOfModel, isFile, likeliestFile } from './model-files.ts';

const WEB_ADDRESS = /^(https?|data):/i;
const ABSOLUTE = /^([a-z][a-z\d+.-]*:|[/\\])/i;

export interface LevelText {
  /** The JSON file. That of a glTF need not exist. */
  readonly path: string;
  readonly text: string;
}

export function levelPathOf(imported: string): string {
  return isModelPath(imported) ? sidecarName(imported) : imported;
}

/** `imported` is a JSON level or a glTF. */
export function readLevelText(imported: string): LevelText {
  const path = levelPathOf(imported);
  return { path, text: path === imported || isFile(path) ? readFileSync(path, 'utf8') : gltfLevelText(imported) };
}

/** Each glTF file in a field called `model` or `gltf`, with the first line that has it. */
function namedModels(text: string): Map<string, number> {
  const lines = new Map<string, number>();

  visit(text.replace(/^\uFEFF/, ''), {
    onLiteralValue(value, _offset, _length, line, _column, pathOf): void {
      if (typeof value !== 'string' || !isModelPath(value) || WEB_ADDRESS.test(value) || lines.has(value)) return;

      const field = pathOf().at(-1);
      if (field === 'model' || field === 'gltf') lines.set(value, line + 1);
    },
  });
  return lines;
}

/** The models that a level names and their side files, whether or not they exist. */
export function filesOfLevel({ path, text }: LevelText): string[] {
  const models = [...namedModels(text).keys()].map((named) => likeliestFile(dirname(path), spellingsOf(named)));
  return [...new Set(models.flatMap(filesOfModel))];
}

/** Loads each model as the game will, so that a missing or damaged one is an error here, with the level's line. */
export async function checkLevelFiles({ path, text }: LevelText): Promise<void> {
  for (const [named, line] of namedModels(text)) {
    try {
      if (ABSOLUTE.test(named)) throw new Error(`"${named}" cannot ship. Give its path relative to the level.`);
      await loadModel(named, { base: pathToFileURL(path).href });
    } catch (error) {
      const place = isFile(path) ? `${relative(process.cwd(), path)}, line ${line}: ` : '';
      throw new Error(place + (error as Error).message, { cause: error });
    }
  }
}
