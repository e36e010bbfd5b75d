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
import type { Measurement } from './benchmark.ts';
import { fetchedFiles } from './fetched-files.ts';

const RAPIER_CHUNK = 'rapier';

/** The same as taking the tools out of the starter's `main.ts`. */
const withoutDevtools: Plugin = {
  name: 'without-devtools',
  load: (id) => (id.endsWith('engine/devtools/index.ts') ? 'export function installDevtools() {}' : null),
};

function gzippedKB(files: Iterable<[string, Buffer]>, part: 'own' | 'rapier'): number {
  const scripts = [...files].filter(
    ([name]) => name.endsWith('.js') && name.includes(RAPIER_CHUNK) === (part === 'rapier'),
  );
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
    const everyScriptKB = gzippedKB(
      readdirSync(assets).map((name) => [name, readFileSync(join(assets, name))]),
      'own',
    );

    for (const backend of BACKENDS) {
      const files = await fetchedFiles({ url: server.url, folder }, [`?backend=${backend}`]);
      const fetchedKB = gzippedKB(files, 'own');
      const rapierKB = gzippedKB(files, 'rapier');

      measurements.push({
        name: `size/${backend}`,
        ratio: fetchedKB / rapierKB,
        description: "gzipped JavaScript that the starter game fetches besides Rapier, over Rapier's",
        details: { fetchedKB, rapierKB, everyScriptKB },
      });
    }
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
  return measurements;
}
