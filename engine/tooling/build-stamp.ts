// Tells whether a checkout's dist/ was built from the sources as they are now.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

export const STAMP_FILE = 'dist/sources.sha1';

const SOURCE_FOLDERS = ['engine', 'game', 'shaders', 'assets'];
const SOURCE_FILES = ['package.json', 'tsconfig.json', 'vite.config.ts'];

/** By content, since neither git nor a copy keeps files' times. */
export function hashSources(root: string): string {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name))),
  );
  const hash = createHash('sha1');

  for (const file of [...SOURCE_FILES, ...inFolders.sort()]) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

export function isBuildCurrent(root: string): boolean {
  const stamp = join(root, STAMP_FILE);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === hashSources(root);
}
