// Brings a folder's generated shader modules up to date.

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generateBundles, generatedPaths, generateModules, listFiles, listShaders } from './shaders-generate.ts';
import { ShaderError } from './shaders-source.ts';

export interface ShaderUpdate {
  /** Generated files that were written or removed. */
  readonly changed: string[];
  /** One for each broken shader, whose last good output is kept. */
  readonly errors: ShaderError[];
}

/** With `filters`, only shaders whose path holds one of them are translated, and nothing is removed. */
export function updateShaders(folder: string, filters: readonly string[] = []): ShaderUpdate {
  const update: ShaderUpdate = { changed: [], errors: [] };
  const output = join(folder, 'generated');
  mkdirSync(output, { recursive: true });

  // Listed first, so that what a run alongside this one adds is not taken for an orphan.
  const existing = listFiles(output, '.ts');
  const shaders = listShaders(folder);

  for (const file of shaders) {
    if (filters.length > 0 && !filters.some((filter) => file.slice(folder.length).includes(filter))) continue;

    try {
      for (const [path, text] of generateModules(folder, file)) {
        if (replaceFile(path, text)) update.changed.push(path);
      }
    } catch (error) {
      if (!(error instanceof ShaderError)) throw error;
      update.errors.push(error);
    }
  }

  const translated = shaders.filter((file) => generatedPaths(folder, file).every(existsSync));
  const bundles = generateBundles(folder, translated);
  for (const [path, text] of bundles) if (replaceFile(path, text)) update.changed.push(path);

  const wanted = new Set([...bundles.keys(), ...shaders.flatMap((file) => generatedPaths(folder, file))]);
  for (const path of existing) {
    if (filters.length > 0 || wanted.has(path)) continue;
    rmSync(path, { force: true });
    update.changed.push(path);
  }
  return update;
}

/** A rename is atomic, so a dev server or a second run never reads half a file. */
function replaceFile(path: string, text: string): boolean {
  if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text) return false;

  const temporary = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(temporary, text);
  renameSync(temporary, path);
  return true;
}
