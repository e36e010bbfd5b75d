// The package's public entries, read from the one table that names them: `paths` in tsconfig.json.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

export const projectRoot: string = fileURLToPath(new URL('../..', import.meta.url));

/** Import specifier to source file, relative to the project root. */
export function readEntries(): Map<string, string> {
  const config = JSON.parse(readFileSync(join(projectRoot, 'tsconfig.json'), 'utf8'));
  const paths: Record<string, string[]> = config.compilerOptions.paths;

  return new Map(Object.entries(paths).map(([specifier, [file]]) => [specifier, file.replace('./', '')]));
}

/** Lets code inside this repository import the engine by its package name and get the sources. */
export function sourceAliases(): Alias[] {
  return [...readEntries()].map(([specifier, file]) => ({
    find: new RegExp(`^${specifier}$`),
    replacement: join(projectRoot, file),
  }));
}
