// The paths of the package and of its built files.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { isBuildCurrent } from '../tooling/build-stamp.ts';

export function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve('retake-engine/package.json'));
}

export function inDist(path: string): string {
  const found = join(packageRoot(), 'dist', path);
  if (!existsSync(found)) throw new Error(`${found} has not been built. Run "npm run build".`);
  return found;
}

/** Whether this is a checkout that has been edited since its last build, so that an edit would seem to do nothing. */
export function isBuildStale(): boolean {
  return existsSync(join(packageRoot(), 'engine/tooling')) && !isBuildCurrent(packageRoot());
}
