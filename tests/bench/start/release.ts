// Builds Overrun as it was released, with the engine and the Vite plugin of its time, from the git history.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { serveFolders } from '../../support/serve.ts';

export const RELEASE = 'cf35518';
/** Within the project, where the release finds its packages. */
const SCRATCH = join(projectRoot, 'test-output');
const VITE = join(projectRoot, 'node_modules/vite/bin/vite.js');

export async function serveRelease() {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, 'release-'));
  const remove = () => rmSync(folder, { recursive: true });

  try {
    execFileSync('git', ['archive', '-o', join(folder, 'release.tar'), RELEASE], { cwd: projectRoot });
    execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
    execFileSync(process.execPath, [VITE, 'build', '--logLevel', 'error'], { cwd: folder });
  } catch (error) {
    remove();
    throw new Error(`Release ${RELEASE} could not be built. A shallow clone lacks it: run "git fetch --unshallow".`, {
      cause: error,
    });
  }

  const server = await serveFolders({ '/': join(folder, 'dist/game') });
  return {
    url: server.url,
    close() {
      server.close();
      remove();
    },
  };
}
