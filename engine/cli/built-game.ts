// Where the package lies, and its built copy of Overrun.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { isBuildCurrent } from '../tooling/build-stamp.ts';

export function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve('retake-engine/package.json'));
}

/** A path in dist/. In a checkout whose sources have moved on, it says so: an edit would seem to have no effect. */
export function inDist(path: string): string {
  const root = packageRoot();
  const found = join(root, 'dist', path);
  if (!existsSync(found)) throw new Error(`${found} has not been built. Run "npm run build".`);

  if (existsSync(join(root, 'game')) && !isBuildCurrent(root)) {
    console.error(
      'retake: this is the last build of Overrun, and the sources have changed. "npm run build" renews it.',
    );
  }
  return found;
}
