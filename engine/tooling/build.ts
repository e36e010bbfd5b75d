// `npm run build`: checks the architecture, then builds the static game, the library and the headless game.

import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { checkArchitecture } from './architecture.ts';
import { projectRoot, readEntries } from './entries.ts';

const inProject = (path: string): string => join(projectRoot, path);

/** Packages stay outside a library: bitecs's licence asks for that, and users' bundlers share them. */
function library(entry: Record<string, string>, outDir: string): InlineConfig {
  return {
    configFile: false,
    root: projectRoot,
    logLevel: 'warn',
    build: {
      outDir: inProject(outDir),
      lib: { entry, formats: ['es'] },
      target: 'es2023',
      minify: false,
      sourcemap: true,
      rolldownOptions: { external: (id) => !/^[.\0]/.test(id) && !isAbsolute(id) },
    },
  };
}

async function buildEngine(): Promise<void> {
  const files = [...readEntries().values(), 'engine/cli/main.ts'];
  const entry = Object.fromEntries(files.map((file) => [file.slice('engine/'.length, -'.ts'.length), inProject(file)]));

  await build(library(entry, 'dist/engine'));
  chmodSync(inProject('dist/engine/cli/main.js'), 0o755);

  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const declare = ['--project', inProject('engine/tooling/tsconfig.declarations.json')];
  execFileSync(process.execPath, [tsc, ...declare], { stdio: 'inherit' });
}

const violations = checkArchitecture(projectRoot);
if (violations.length > 0) {
  console.error(violations.join('\n'));
  process.exit(1);
}

await build({ configFile: inProject('vite.config.ts'), logLevel: 'warn' });
await buildEngine();
await build(library({ overrun: inProject('game/overrun.ts') }, 'dist/headless'));
console.error('Built dist/game, dist/engine and dist/headless.');
