// Finds the files on disk that a level's models are made of.

import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { visit } from 'jsonc-parser';
import { loadModel } from '../model/load-model.ts';
import { isModelPath } from '../model/sources/file-set-source.ts';

const WEB_ADDRESS = /^(https?|data):/i;
const ABSOLUTE = /^([a-z][a-z\d+.-]*:|[/\\])/i;

/** The value of each field called `model` that is a glTF file, with the first line that has it. */
function namedModels(text: string): Map<string, number> {
  const lines = new Map<string, number>();

  visit(text.replace(/^\uFEFF/, ''), {
    onLiteralValue(value, _offset, _length, line, _column, pathOf): void {
      const isModel = typeof value === 'string' && isModelPath(value) && pathOf().at(-1) === 'model';
      if (isModel && !WEB_ADDRESS.test(value) && !lines.has(value)) lines.set(value, line + 1);
    },
  });
  return lines;
}

/** Loads each model as the game will, so that a missing or damaged one is an error here, with the level's line. */
export async function filesOfModels(level: string, text: string): Promise<string[]> {
  const files = new Set<string>();

  for (const [path, line] of namedModels(text)) {
    try {
      if (ABSOLUTE.test(path)) throw new Error(`"${path}" cannot ship. Give its path relative to the level.`);
      await loadModel(path, { base: pathToFileURL(level).href, onDiskRead: (file) => files.add(file) });
    } catch (error) {
      const name = relative(process.cwd(), level);
      throw new Error(`${name}, line ${line}: ${(error as Error).message}`, { cause: error });
    }
  }
  return [...files];
}
