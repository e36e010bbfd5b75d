// npm's `prepare` step: builds what is out of date, after an install in this checkout and before it is packed.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isBuildCurrent } from './build-stamp.ts';
import { projectRoot } from './entries.ts';

/** npm sets this when it prepares the package for somebody else: for a tarball, a git install or a link. */
const isForOthers = process.env.npm_package_resolved !== undefined && process.env.npm_command !== 'exec';

if (!isBuildCurrent(projectRoot)) {
  const script = join(projectRoot, 'engine/tooling/build.ts');
  const { status } = spawnSync(process.execPath, [...process.execArgv, script], { stdio: 'inherit' });

  // Whoever has to mend a broken build needs its tools installed, so here the failure only warns.
  if (status !== 0 && isForOthers) process.exitCode = 1;
  else if (status !== 0) console.error('The build failed. "npx retake" is out of date until "npm run build" passes.');
}
