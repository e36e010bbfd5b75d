// Runs a part of a benchmark as built code in a Node process of its own, so that no other part shares its heap or JIT.

import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { projectRoot, sourceAliases } from '../../engine/tooling/entries.ts';
import { levelPlugin } from '../../engine/vite/level-plugin.ts';

/** Within the project, where the bundle finds its packages. */
const CACHE = join(projectRoot, 'node_modules/.cache');

/** Returns what the module's `measure` returns for the argument. `measure` may call `gc`. */
export async function measureInSubprocess(module: URL, argument?: string) {
  mkdirSync(CACHE, { recursive: true });
  const outDir = mkdtempSync(join(CACHE, 'retake-bench-'));

  try {
    await build({
      configFile: false,
      root: projectRoot,
      logLevel: 'error',
      plugins: [levelPlugin()],
      resolve: { alias: sourceAliases() },
      build: { ssr: fileURLToPath(module), outDir, rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
    });

    const main = JSON.stringify(pathToFileURL(join(outDir, 'main.mjs')));
    const call = `measure(${JSON.stringify(argument)})`;
    const script = `import(${main}).then(async ({ measure }) => console.log(JSON.stringify(await ${call})))`;
    const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', '--eval', script]);
    return JSON.parse(stdout);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
