// Makes production builds of the engines' pages and serves them. The peers are installed when first needed.

import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { projectRoot, sourceAliases } from '../../../engine/tooling/entries.ts';
import { retake } from '../../../engine/vite/index.ts';
import { levelPlugin } from '../../../engine/vite/level-plugin.ts';
import { serveFolders } from '../../support/serve.ts';

const PEERS = join(projectRoot, 'tests/bench/peers');

const MODULES = {
  retake: join(projectRoot, 'tests/bench/scenes/retake.ts'),
  three: join(PEERS, 'three.ts'),
  playcanvas: join(PEERS, 'playcanvas.ts'),
};

export type Engine = keyof typeof MODULES;

function installPeers(): void {
  const read = (file: string) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const wanted = Object.entries(read(join(PEERS, 'package.json')).dependencies);

  if (wanted.every(([name, version]) => read(join(PEERS, 'node_modules', name, 'package.json')).version === version)) {
    return;
  }
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PEERS, stdio: 'inherit' });
}

function pageOf(engine: Engine): string {
  return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <style>main { position: fixed; inset: 0 } canvas { display: block } .retake-notices { display: none !important }</style>
    <main></main>
    <script type="module">
      import { installHarness } from ${JSON.stringify(join(projectRoot, 'tests/bench/scenes/harness.ts'))};
      import { start } from ${JSON.stringify(MODULES[engine])};
      installHarness(start);
    </script>`;
}

/** Each engine is built alone, as a game would build it, and served as `ENGINE/`. `files` go in its `files/`. */
export async function servePages(engines: readonly Engine[], files: Record<string, Uint8Array> = {}) {
  if (engines.some((engine) => engine !== 'retake')) installPeers();

  const scratch = mkdtempSync(join(tmpdir(), 'retake-bench-'));
  const folders: Record<string, string> = {};
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(scratch, name), bytes);

  for (const engine of engines) {
    const root = join(scratch, engine);
    mkdirSync(root);
    writeFileSync(join(root, 'index.html'), pageOf(engine));
    const plugins = engine === 'retake' ? retake() : [levelPlugin()];
    await build({
      configFile: false,
      root,
      base: './',
      logLevel: 'error',
      plugins,
      resolve: { alias: sourceAliases() },
    });

    folders[`/${engine}/`] = join(root, 'dist');
    folders[`/${engine}/files/`] = scratch;
    folders[`/${engine}/city/`] = join(projectRoot, 'assets/models/city');
  }

  const server = await serveFolders(folders);
  return {
    url: server.url,
    close() {
      server.close();
      rmSync(scratch, { recursive: true });
    },
  };
}
