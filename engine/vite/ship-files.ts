// Copies files that name one another into a build.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Rollup } from 'vite';
import { isFile } from '../tooling/model-files.ts';
import { isInside } from './source-line.ts';

const HASH_LENGTH = 8;

/** The content of each file by its path. */
export type Files = ReadonlyMap<string, string | Buffer>;

/** Leaves out those that do not exist. */
export function readFiles(paths: readonly string[]): Files {
  return new Map(paths.filter(isFile).map((path) => [path, readFileSync(path)]));
}

export function hashFiles(files: Files): string {
  const hash = createHash('sha1');

  for (const [path, content] of files) hash.update(basename(path)).update(content);
  return hash.digest('hex').slice(0, HASH_LENGTH);
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0]);

  while (!paths.every((path) => isInside(folder, path)) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/**
 * Returns code for the address of the first file. They name each other by relative paths, so they keep their names and
 * layout, and the hash that outdates a cached copy goes on their folder, after `label`.
 */
export function shipFiles(context: Rollup.PluginContext, label: string, files: Files): string {
  const folder = join(context.environment.config.build.assetsDir, `${label}-${hashFiles(files)}`);
  const root = commonFolder([...files.keys()]);

  const [reference] = Array.from(files, ([path, source]) => {
    const fileName = join(folder, relative(root, path)).replaceAll(sep, '/');
    return context.emitFile({ type: 'asset', fileName, source });
  });
  return `import.meta.ROLLUP_FILE_URL_${reference}`;
}
