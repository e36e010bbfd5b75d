// The `retake` command, built from the source into a temporary package. It starts several times faster than the source.

import { copyFileSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { build } from 'vite';
import { projectRoot } from '../../../engine/tooling/entries.ts';

/** Returns the package's folder, and the script to give to Node. */
export async function buildCommand() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'retake-command-')));
  const engine = join(projectRoot, 'engine');

  copyFileSync(join(projectRoot, 'package.json'), join(folder, 'package.json'));
  symlinkSync(join(projectRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');

  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      outDir: join(folder, 'dist/engine'),
      lib: {
        entry: {
          index: join(engine, 'index.ts'),
          'physics/index': join(engine, 'physics/index.ts'),
          'level/index': join(engine, 'level/index.ts'),
          'cli/main': join(engine, 'cli/main.ts'),
        },
        formats: ['es'],
      },
      target: 'es2023',
      minify: false,
      rolldownOptions: {
        external: (id) => !/^[.\0]/.test(id) && !isAbsolute(id),
        output: { preserveModules: true, preserveModulesRoot: engine },
      },
    },
  });
  return { folder, script: join(folder, 'dist/engine/cli/main.js') };
}
