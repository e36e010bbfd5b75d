// The starter game's JavaScript, gzipped, without Rapier and the developer tools.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'vite';
import { projectRoot, sourceAliases } from '../../engine/tooling/entries.ts';
import { retake } from '../../engine/vite/index.ts';
import { BACKENDS } from '../support/browser.ts';
import { serveFolders } from '../support/serve.ts';
import { atMost, type Measurement } from './benchmark.ts';
import { fetchedFiles } from './fetched-files.ts';

const TARGET_KB = 100;
const RAPIER_CHUNK = 'rapier';

/** The same as taking the tools out of the starter's `main.ts`. */
const withoutDevtools: Plugin = {
  name: 'without-devtools',
  load: (id) => (id.endsWith('engine/devtools/index.ts') ? 'export function installDevtools() {}' : null),
};

function weighScripts(files: Iterable<[string, Buffer]>): number {
  const scripts = [...files].filter(([name]) => name.endsWith('.js') && !name.includes(RAPIER_CHUNK));
  return scripts.reduce((sum, [, content]) => sum + gzipSync(content).length, 0) / 1000;
}

export async function run(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'retake-starter-'));
  const server = await serveFolders({ '/': folder });
  const measurements = [];

  try {
    await build({
      configFile: false,
      root: join(projectRoot, 'engine/cli/starter'),
      base: './',
      logLevel: 'error',
      plugins: [withoutDevtools, retake()],
      resolve: { alias: sourceAliases() },
      build: {
        outDir: folder,
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: RAPIER_CHUNK, test: /@dimforge/ }] } } },
      },
    });

    const assets = join(folder, 'assets');
    const everyScriptKB = weighScripts(readdirSync(assets).map((name) => [name, readFileSync(join(assets, name))]));

    for (const backend of BACKENDS) {
      const fetchedKB = weighScripts(await fetchedFiles({ url: server.url, folder }, [`?backend=${backend}`]));
      const description = `gzipped JavaScript that the starter game fetches, over ${TARGET_KB} kB`;
      const details = { fetchedKB, everyScriptKB };
      measurements.push(
        atMost({ name: `size/${backend}`, ratio: fetchedKB / TARGET_KB, target: 1, description, details }),
      );
    }
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
  return measurements;
}
