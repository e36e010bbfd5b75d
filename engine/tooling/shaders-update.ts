// Brings a folder's generated shader modules up to date.

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generateModules, listFiles, translateFolder } from './shaders-generate.ts';
import type { ShaderError } from './shaders-source.ts';

export interface ShaderUpdate {
  /** Generated files that were written or removed. */
  readonly changed: string[];
  /** One for each broken shader. With any, the last good output is kept. */
  readonly errors: ShaderError[];
}

export function updateShaders(folder: string): ShaderUpdate {
  const { translations, errors } = translateFolder(folder);
  if (errors.length > 0) return { changed: [], errors };

  const output = join(folder, 'generated');
  mkdirSync(output, { recursive: true });

  const wanted = generateModules(folder, translations);
  const changed = listFiles(output, '.ts').filter((path) => !wanted.has(path));

  for (const path of changed) rmSync(path, { force: true });
  for (const [path, text] of wanted) if (replaceFile(path, text)) changed.push(path);
  return { changed, errors };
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
