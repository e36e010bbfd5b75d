// Builds Overrun as it was released, with the engine, the Vite plugin and the packages of its time, from the git history.

import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { serveFolders } from '../../support/serve.ts';

export const RELEASE = 'cf35518';
const NEEDS = 'It needs the npm registry, and the whole history: in a shallow clone, run "git fetch --unshallow".';
const VITE = 'node_modules/vite/bin/vite.js';

export async function serveRelease() {
  const folder = mkdtempSync(join(tmpdir(), 'retake-release-'));
  const remove = () => rmSync(folder, { recursive: true });

  try {
    execFileSync('git', ['archive', '-o', join(folder, 'release.tar'), RELEASE], { cwd: projectRoot });
    execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: folder });
    execFileSync(process.execPath, [VITE, 'build', '--logLevel', 'error'], { cwd: folder });
  } catch (error) {
    remove();
    throw new Error(`Release ${RELEASE} could not be built. ${NEEDS}`, { cause: error });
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
